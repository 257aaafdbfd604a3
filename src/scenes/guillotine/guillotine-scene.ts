import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import { partsHeard } from '../../rules/campaign/seen';
import { addSprite, show } from '../../ui/art';
import { say } from '../../ui/dialogue';
import { offerAssists } from '../../views/settings/assists-offer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { playParts } from '../../views/court/parts';

type Cast = Record<'blade' | 'executioner' | 'crow' | 'hero' | 'plume' | 'crowd', Phaser.GameObjects.Sprite>;

const BLADE = { up: 110, down: 268, fallMs: 300 };
/** Where the knight's feet are. When he kneels, only his plume shows over the fence. */
const FEET = { standing: 235, kneeling: 275, hidden: 300 };
const PLUME = { highest: 112, onHelmet: 194 };
const DRUM_ROLL_MS = 1620;
const TUG_MS = 250;

/** A cartoon: the blade falls out of sight and takes only the plume, which floats back onto the knight's helmet. */
export class GuillotineScene extends GameScene {
  needs(): Needs {
    return { atlases: ['guillotine', 'throne'], sounds: ['court'], music: null };
  }

  protected build(): void {
    this.addRoom('guillotine:room');
    const cast = {
      blade: addSprite(this, ROOM.centreX, BLADE.up, 'guillotine:blade'),
      executioner: addSprite(this, 379, 236, 'guillotine:executioner/idle'),
      crow: addSprite(this, 270, 151, 'guillotine:crow'),
      hero: addSprite(this, ROOM.centreX, FEET.standing, 'throne:hero/walk'),
      plume: addSprite(this, ROOM.centreX, BLADE.down, 'guillotine:plume'),
      crowd: addSprite(this, ROOM.centreX, ROOM.height, 'guillotine:crowd/watch'),
    };
    void this.play(cast);
  }

  private async play(cast: Cast): Promise<void> {
    const { game } = this.app;
    const cartoon = async (): Promise<void> => {
      await this.behead(cast);
      await this.recover(cast);
      this.showSpared(cast);
    };
    if (partsHeard(game.campaign) > 0) this.showSpared(cast);
    await playParts(this, [
      () => this.pace.skippable(cartoon),
      () => say(this, { speaker: t('morning.executioner'), words: t('morning.onlyPlume') }),
    ]);
    await offerAssists(this);
    game.dispatch({ type: 'goOn' });
  }

  private showSpared({ plume, blade, hero }: Cast): void {
    plume.destroy();
    blade.setY(BLADE.down);
    show(hero, 'throne:hero/stand');
  }

  private async behead({ blade, executioner, crow, hero, crowd }: Cast): Promise<void> {
    const { pace } = this;
    await pace.tween({ targets: hero.setX(250), x: ROOM.centreX, duration: 800 });
    show(hero, 'throne:hero/tremble');
    mixer.play('drumRoll');
    await pace.tween({ targets: hero, y: FEET.kneeling, delay: 500, duration: 400, ease: 'Quad.InOut' });
    await pace.wait(DRUM_ROLL_MS - 900 - TUG_MS);
    show(executioner, 'guillotine:executioner/pull');
    await pace.wait(TUG_MS);
    mixer.play('blade');
    await pace.tween({ targets: blade, y: BLADE.down, duration: BLADE.fallMs, ease: 'Quad.In' });
    show(hero, 'guillotine:hero/shorn').setY(FEET.hidden);
    pace.shake(4, 260);
    mixer.play('gasp');
    show(crowd, 'guillotine:crowd/wince');
    this.tweens.add({ targets: crow, y: crow.y - 14, duration: 160, yoyo: true, ease: 'Quad.Out' });
  }

  private async recover({ executioner, hero, plume, crowd }: Cast): Promise<void> {
    const { pace } = this;
    await pace.tween({ targets: plume, y: PLUME.highest, duration: 520, ease: 'Cubic.Out' });
    mixer.play('caw');
    const floating = pace.run(2200, (share) =>
      plume.setPosition(
        Math.round(ROOM.centreX - 6 * share + Math.sin(share * Math.PI * 3) * 20),
        Math.round(PLUME.highest + share * (PLUME.onHelmet - PLUME.highest)),
      ),
    );
    await pace.tween({ targets: hero, y: FEET.standing, delay: 700, duration: 400, ease: 'Back.Out' });
    show(crowd, 'guillotine:crowd/watch');
    show(executioner, 'guillotine:executioner/idle');
    await floating;
    mixer.play('star', { volume: 0.5 });
  }
}
