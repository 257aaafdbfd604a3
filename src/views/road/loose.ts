import type Phaser from 'phaser';
import type { Loose } from '../../rules/road/world';
import { addSprite, show, type Art } from '../../ui/art';
import { Glide } from '../glide';
import { DEPTH } from './depth';
import { burst, type Frame, type Sight } from './sight';

const ART = {
  coin: 'things:coin/flying',
  scattered: 'things:coin/spin',
  spell: 'things:spell/fly',
  returnedSpell: 'things:spell/fly',
  droppedSpell: 'marsh-folk:witch/spell',
  battedSpell: 'marsh-folk:witch/spell',
  loaf: 'hazards:bread/loaf',
  battedLoaf: 'hazards:bread/loaf',
  baguette: 'hazards:bread/baguette',
  battedBaguette: 'hazards:bread/baguette',
} as const;
const SENT_BACK: readonly Loose['kind'][] = ['returnedSpell', 'battedSpell', 'battedLoaf', 'battedBaguette'];
const LOBBED: readonly Loose['kind'][] = ['loaf', 'droppedSpell'];
/** Scattered coins blink for their last second. */
const BLINKING_TICKS = 60;

function artOf({ kind, vx, ageTicks, serial }: Loose): Art {
  if (kind !== 'frog') return ART[kind];
  if (vx !== 0) return 'people:frog/hop';
  return (ageTicks + serial * 7) % 48 < 24 ? 'people:frog/croak' : 'people:frog/idle';
}

/** Coins in flight, frogs, spells and bread. */
export class LooseViews {
  private readonly shown = new Map<Loose, { sprite: Phaser.GameObjects.Sprite; glide: Glide }>();

  constructor(private readonly sight: Sight) {}

  beforeTick(): void {
    for (const [loose, { glide, sprite }] of this.shown) {
      glide.remember(loose);
      const trailEvery = SENT_BACK.includes(loose.kind) ? 2 : LOBBED.includes(loose.kind) ? 7 : Infinity;
      if (loose.ageTicks % trailEvery === 1) burst(this.sight, sprite.x, sprite.y, 'effects:fx/twinkle');
    }
  }

  draw({ share }: Frame): void {
    const { road, scene } = this.sight;
    for (const [loose, { sprite }] of this.shown) {
      if (road.loose.includes(loose)) continue;
      if (loose.kind === 'frog') burst(this.sight, sprite.x, sprite.y - 5, 'effects:fx/poof');
      sprite.destroy();
      this.shown.delete(loose);
    }
    for (const loose of road.loose) {
      const view = this.shown.get(loose) ?? {
        sprite: addSprite(scene, 0, 0, artOf(loose)).setDepth(DEPTH.loose),
        glide: new Glide(),
      };
      this.shown.set(loose, view);
      const { x, y } = view.glide.at(loose, share);
      show(view.sprite, artOf(loose))
        .setPosition(x, y)
        .setFlipX(loose.facing < 0);
      view.sprite.setOrigin(0.5, loose.kind === 'frog' || loose.kind === 'scattered' ? 1 : 0.5);
      const left = loose.lifeTicks - loose.ageTicks;
      view.sprite.setAlpha(loose.kind === 'scattered' && left < BLINKING_TICKS && left % 12 < 5 ? 0.3 : 1);
    }
  }
}
