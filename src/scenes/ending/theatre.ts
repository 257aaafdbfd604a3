import Phaser from 'phaser';
import { t, type TextKey } from '../../platform/language';
import { looks, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import type { Campaign } from '../../rules/campaign/campaign';
import { at } from '../../rules/common/lists';
import { addIcon, addSprite, show, type Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { say } from '../../ui/dialogue';
import type { Pace } from '../../ui/pace';
import type { Look } from '../../views/battle/assets';
import type { GameScene } from '../../views/scene/game-scene';
import { hover, moveTo } from '../../views/stagecraft';

type Sprite = Phaser.GameObjects.Sprite;

/** One picture of an ending, told from its start. */
export type Shot = (theatre: Theatre) => Promise<void>;

export interface Story {
  atlases: readonly string[];
  shots: readonly Shot[];
  /** Sets the last picture as it is left, to lie behind the closing words. */
  tableau: (theatre: Theatre) => void;
}

const VOICES = {
  king: { speaker: 'morning.king', voice: 'kingTalk' },
  ghost: { speaker: 'kingdom.ghost', voice: 'kingTalk' },
  baker: { speaker: 'morning.baker', voice: 'bakerTalk' },
  beggar: { speaker: 'kingdom.beggar', voice: 'talk' },
  executioner: { speaker: 'morning.executioner', voice: 'talk' },
} as const;

export function companionOf({ player }: Campaign): Look {
  return player.team.find(({ id }) => id === player.companion) ?? at(player.team, 0);
}

/** What a shot is staged with. */
export class Theatre {
  readonly pace: Pace;
  readonly companion: Look;

  constructor(readonly scene: GameScene) {
    this.pace = scene.pace;
    this.companion = companionOf(scene.app.game.campaign);
  }

  hang(painting: string): Sprite {
    return this.put(artFor(`ending-${painting}:room`), ROOM.centreX, ROOM.height);
  }

  put(art: Art, x: number, y: number): Sprite {
    return addSprite(this.scene, x, y, art);
  }

  /** Action without words, which a press hurries. */
  act(sequence: () => Promise<unknown>): Promise<void> {
    return this.pace.skippable(sequence);
  }

  narrate(words: TextKey): Promise<void> {
    return say(this.scene, { words: t(words) });
  }

  /** With a `mouth`, the speaker moves it and then goes back to what he was doing. */
  speak(who: keyof typeof VOICES, words: TextKey, mouth?: [Sprite, Art]): Promise<void> {
    const { speaker, voice } = VOICES[who];
    const resting = mouth?.[0].name as Art;
    if (mouth) show(...mouth);
    return say(this.scene, {
      speaker: t(speaker),
      words: t(words),
      voice,
      onSaid: () => mouth && show(mouth[0], resting),
    });
  }

  move(
    sprite: Sprite,
    x: number,
    y: number,
    milliseconds: number,
    way?: { arc?: number; ease?: string },
  ): Promise<void> {
    return moveTo(this.pace, sprite, x, y, milliseconds, way);
  }

  hover(sprite: Sprite): void {
    hover(sprite);
  }

  /** Repeats something that is only for show. */
  every(milliseconds: number, callback: () => void): Phaser.Time.TimerEvent {
    return this.scene.time.addEvent({ delay: milliseconds, loop: true, callback, paused: looks.reducedMotion });
  }

  /** Petals or confetti, already in the air. */
  sprinkle(art: Art, count: number, tints: readonly number[]): void {
    const { Between } = Phaser.Math;
    for (let piece = 0; piece < (looks.reducedMotion ? 0 : count); piece++) {
      const x = Between(view.left - 40, view.right);
      const sprite = addIcon(this.scene, x, view.top - 8, art).setTint(tints[piece % tints.length]);
      const duration = Between(5000, 8000);
      this.scene.tweens
        .add({ targets: sprite, x: x + Between(10, 70), y: view.bottom + 8, duration, repeat: -1 })
        .seek(Between(0, duration), 200);
    }
  }
}
