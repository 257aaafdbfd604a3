import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import { addSprite, show } from '../../ui/art';
import { say } from '../../ui/dialogue';
import { GameScene, type Needs } from '../scene/game-scene';

type Sprite = Phaser.GameObjects.Sprite;
export type KingMood = 'idle' | 'talk' | 'point' | 'eat' | 'delighted' | 'content' | 'meh' | 'furious';

export const FLOOR = 236;
export const BEFORE_THE_THRONE = 286;
const TORCHES = [
  [200, 182],
  [472, 200],
  [560, 200],
] as const;
const STEP_MS = 190;

export function furnishThroneRoom(scene: Phaser.Scene): { king: Sprite; hero: Sprite } {
  addSprite(scene, ROOM.centreX, ROOM.height, 'throne:room');
  for (const [x, y] of TORCHES) addSprite(scene, x, y, 'throne:torch');
  addSprite(scene, 502, FLOOR, 'throne:guard/idle').setFlipX(true);
  return {
    king: addSprite(scene, 410, 226, 'throne:king/idle'),
    hero: addSprite(scene, BEFORE_THE_THRONE, FLOOR, 'throne:hero/kneel'),
  };
}

/** What the king's order and his verdict share. */
export abstract class ThroneRoom extends GameScene {
  protected king!: Sprite;
  protected hero!: Sprite;

  needs(): Needs {
    return { atlases: ['throne', 'food', 'effects', 'things'], sounds: ['road'], music: 'court' };
  }

  protected furnish(): void {
    ({ king: this.king, hero: this.hero } = furnishThroneRoom(this));
  }

  protected async walk(fromX: number, toX: number, gait: 'walk' | 'carry', milliseconds: number): Promise<void> {
    show(this.hero, `throne:hero/${gait}`).setFlipX(toX < fromX);
    const steps = this.time.addEvent({ delay: STEP_MS, loop: true, callback: () => mixer.play('step', { vary: 0.1 }) });
    await this.pace.run(milliseconds, (share) => this.hero.setX(Math.round(fromX + (toX - fromX) * share)));
    steps.remove();
  }

  /** He keeps the mood once his line is out; `talk` goes back to rest. */
  protected kingSays(words: string, mood: KingMood = 'talk'): Promise<void> {
    show(this.king, `throne:king/${mood}`);
    const onSaid = (): void => void (mood === 'talk' && show(this.king, 'throne:king/idle'));
    return say(this, { speaker: t('morning.king'), words, voice: 'kingTalk', onSaid });
  }
}
