import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import { addSprite, show } from '../../ui/art';
import { say } from '../../ui/dialogue';
import { offerAssists } from '../settings/assists-offer';
import { Stage, type Needs } from '../stage';

const BLADE = { up: 110, down: 268, fallMs: 300 };
const DRUM_ROLL_MS = 1620;
const TUG_MS = 250;

/** A cartoon: the blade falls out of sight, and only a plume comes floating down. */
export class GuillotineScene extends Stage {
  needs(): Needs {
    return { atlases: ['guillotine'], sounds: ['court'], music: null };
  }

  protected build(): void {
    void this.play();
  }

  private async play(): Promise<void> {
    const { pace } = this;
    this.addRoom('guillotine:room');
    const blade = addSprite(this, ROOM.centreX, BLADE.up, 'guillotine:blade');
    const executioner = addSprite(this, 379, 236, 'guillotine:executioner/idle');
    const crow = addSprite(this, 270, 151, 'guillotine:crow');
    const plume = addSprite(this, ROOM.centreX, BLADE.down, 'guillotine:plume');
    const crowd = addSprite(this, ROOM.centreX, ROOM.height, 'guillotine:crowd/watch');

    await pace.skippable(async () => {
      await pace.wait(600);
      mixer.play('drumRoll');
      await pace.wait(DRUM_ROLL_MS - TUG_MS);
      show(executioner, 'guillotine:executioner/pull');
      await pace.wait(TUG_MS);
      mixer.play('blade');
      await pace.tween({ targets: blade, y: BLADE.down, duration: BLADE.fallMs, ease: 'Quad.In' });
      pace.shake(4, 260);
      mixer.play('gasp');
      show(crowd, 'guillotine:crowd/wince');
      this.tweens.add({ targets: crow, y: crow.y - 14, duration: 160, yoyo: true, ease: 'Quad.Out' });
      await pace.tween({ targets: plume, y: 112, duration: 520, ease: 'Cubic.Out' });
      mixer.play('caw');
      await pace.run(2400, (share) =>
        plume.setPosition(Math.round(ROOM.centreX + Math.sin(share * 11) * 20), Math.round(112 + share * 104)),
      );
    });
    plume.setY(216);
    show(crowd, 'guillotine:crowd/watch');
    show(executioner, 'guillotine:executioner/idle');
    await say(this, { speaker: t('morning.executioner'), words: t('morning.onlyPlume') });
    await offerAssists(this);
    this.app.game.dispatch({ type: 'goOn' });
  }
}
