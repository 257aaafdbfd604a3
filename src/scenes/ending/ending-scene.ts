import { ROOM } from '../../platform/view';
import type { Ending } from '../../rules/morning/record';
import { COLOURS } from '../../ui/colours';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { ACCEPTED } from './accepted';
import { BANISHED } from './banished';
import { closingWords, march } from './credits';
import { HONOURS } from './honours';
import { companionOf, Theatre, type Shot, type Story } from './theatre';
import { troupesOf } from './troupes';

const STORIES: Readonly<Record<Ending, Story>> = { honours: HONOURS, accepted: ACCEPTED, banished: BANISHED };
const SHARED_ATLASES = ['endings', 'throne', 'bakery', 'people', 'things', 'food', 'effects'];
const FADE_MS = 450;
const UNDER_THE_WORDS = 999;

/** The story's shots, the credits, and the ranking. A rebuild takes up the shot that was showing, from its start. */
export class EndingScene extends GameScene {
  private ending: Ending = 'accepted';
  private shot = 0;
  private troupe = 0;

  needs(): Needs {
    const { game } = this.app;
    const { ending } = game.phase('ending');
    const companion = `species-${companionOf(game.campaign).monsterId}`;
    return {
      atlases: [...SHARED_ATLASES, ...STORIES[ending].atlases, 'ending-orchard', companion],
      sounds: ['finale', 'court', 'road'],
      music: ending,
    };
  }

  protected build(again: boolean): void {
    if (!again) {
      this.ending = this.app.game.phase('ending').ending;
      this.shot = this.troupe = 0;
    }
    const theatre = new Theatre(this);
    const { shots, tableau } = STORIES[this.ending];
    const shot = [...shots, () => this.credits(theatre)][this.shot];
    if (shot) return void this.play(theatre, shot);
    tableau(theatre);
    void this.fade(1, 0);
    // A rebuild can follow the ranking's closing, when the campaign has already gone on.
    if (this.app.game.campaign.phase.name === 'ending') void this.close(theatre);
  }

  private async play(theatre: Theatre, shot: Shot): Promise<void> {
    void this.fade(1, 0);
    await shot(theatre);
    await theatre.act(() => this.fade(0, 1));
    this.shot++;
    this.scene.restart({ again: true });
  }

  private async credits(theatre: Theatre): Promise<void> {
    theatre.hang('orchard');
    theatre.sprinkle('effects:fx/confetti', 26, [COLOURS.rose, COLOURS.white, COLOURS.gold]);
    const troupes = troupesOf(this.ending, this.app.game.campaign.player);
    for (const troupe of troupes.slice(this.troupe)) {
      await march(theatre, troupe, troupes[this.troupe + 1]);
      this.troupe++;
    }
  }

  private async close(theatre: Theatre): Promise<void> {
    await closingWords(theatre, this.ending, this.app.game.campaign);
    await this.app.open('ranking');
    this.app.game.dispatch({ type: 'goOn' });
  }

  private fade(from: number, alpha: number): Promise<void> {
    const veil = this.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.ink).setOrigin(0);
    return this.pace.tween({ targets: veil.setDepth(UNDER_THE_WORDS).setAlpha(from), alpha, duration: FADE_MS });
  }
}
