// The props of a duel, and the marks on the floor that say where they will come down.
import type Phaser from 'phaser';
import { mixer, type Sound } from '../../../platform/mixer';
import { sideOf, type Arena } from '../../../rules/road/duels/arena';
import { inPhase } from '../../../rules/road/duels/bout';
import { areGeysersUp } from '../../../rules/road/duels/cucaldeira';
import { phaseOf, PHASES, type Duel, type Prop, type PropName } from '../../../rules/road/duels/duel';
import type { DuelEvent } from '../../../rules/road/duels/events';
import { KNEADS } from '../../../rules/road/duels/fornalhao';
import { landingOf, propsOf } from '../../../rules/road/duels/props';
import { CHEESE_BOUNCE } from '../../../rules/road/duels/ratazao';
import { addSprite, show, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Glide, pixels } from '../../glide';
import { DEPTH } from '../depth';
import { burst, type Sight } from '../sight';

type Sprite = Phaser.GameObjects.Sprite;

interface PropShow {
  art: Art | ((prop: Prop, duel: Duel) => Art);
  /** Behind the boss and the knight, unless it flies. */
  depth?: number;
  mark?: Art;
  /** What it leaves when it breaks, and the sound of that. */
  bits?: Art;
  breaks?: Sound;
}

const SQUASH_TICKS = 20;
const DOUGH_STAGES = 4;
const LOAF = {
  art: 'duel-ratazao:loaf',
  depth: DEPTH.loose,
  bits: 'hazards:bread/crumbs',
  breaks: 'breadBreak',
} as const;
const CHEESE = { depth: DEPTH.loose, bits: 'duel-ratazao:rinds', breaks: 'crate' } as const;
const BREW = { depth: DEPTH.loose, bits: 'duel-cucaldeira:splash', breaks: 'witchSplat' } as const;
const FIRE = { depth: DEPTH.loose, bits: 'duel-fornalhao:sparks' } as const;

const SHOWS: Record<PropName, PropShow> = {
  haystack: {
    art: ({ ticks }) => `hazards:spring/haystack/${ticks < SQUASH_TICKS ? 'bounce2' : 'idle2'}`,
    depth: DEPTH.pursuer,
    bits: 'hazards:spring/wisps',
  },
  ripple: { art: 'duel-touraco:ripple', depth: DEPTH.loose, bits: 'duel-touraco:clods' },
  loaf: { ...LOAF, mark: 'duel:mark/chance' },
  hoppingLoaf: LOAF,
  battedLoaf: LOAF,
  baguette: { ...LOAF, art: 'duel-ratazao:baguette' },
  cheese: { ...CHEESE, art: 'duel-ratazao:cheese' },
  bouncingCheese: { ...CHEESE, art: 'duel-ratazao:bouncingCheese', mark: 'duel:mark/danger' },
  brew: { ...BREW, art: 'duel-cucaldeira:brew', mark: 'duel:mark/danger' },
  vent: {
    art: (_, duel) => `duel-cucaldeira:${areGeysersUp(duel) ? 'geyser' : 'vent'}`,
    depth: DEPTH.companion,
    mark: 'duel:mark/chance',
  },
  double: {
    art: (_, duel) =>
      `duel-cucaldeira:${phaseOf(duel) === PHASES - 1 ? 'twin' : 'double'}/${areGeysersUp(duel) ? 'taste' : 'fly'}`,
    depth: DEPTH.people - 1,
    breaks: 'hex',
  },
  bubble: { ...BREW, art: 'duel-cucaldeira:bubble' },
  lump: { art: 'duel-fornalhao:lump', depth: DEPTH.loose, mark: 'duel:mark/chance' },
  dough: {
    art({ count, ticks }, duel) {
      const stage = Math.floor((DOUGH_STAGES * count) / inPhase({ duel }, KNEADS));
      return artFor(
        `duel-fornalhao:dough/${Math.min(DOUGH_STAGES, count > 0 ? stage || 1 : 0)}/${ticks < SQUASH_TICKS ? 'bounce' : 'idle'}`,
      );
    },
    depth: DEPTH.pursuer,
  },
  flame: { ...FIRE, art: 'duel-fornalhao:flame' },
  ember: { ...FIRE, art: 'duel-fornalhao:ember', mark: 'duel:mark/danger', breaks: 'witchSplat' },
  grate: { ...FIRE, art: 'duel-fornalhao:grate', mark: 'duel:mark/danger' },
  pillar: { ...FIRE, art: 'duel-fornalhao:pillar' },
  rollingPin: { art: 'duel-fornalhao:rollingPin', depth: DEPTH.loose, breaks: 'crumbleBack' },
};

function nextLandingOf(prop: Prop): number {
  if (prop.kind !== 'bouncingCheese') return landingOf(prop);
  return prop.x + prop.vx * (CHEESE_BOUNCE.ticks - (prop.ticks % CHEESE_BOUNCE.ticks));
}

export class PropViews {
  private readonly views = new Map<number, { sprite: Sprite; mark: Sprite; glide: Glide }>();

  constructor(
    private readonly sight: Sight,
    private readonly duel: Duel,
    private readonly arena: Arena,
  ) {}

  beforeTick(): void {
    for (const prop of this.duel.props) this.views.get(prop.serial)?.glide.remember(prop);
  }

  draw(share: number): void {
    const { sight, duel, arena, views } = this;
    for (const serial of views.keys()) if (!duel.props.some((prop) => prop.serial === serial)) this.remove(serial);
    for (const prop of duel.props) {
      const { art: drawn, depth = DEPTH.things, mark } = SHOWS[prop.kind];
      const art = typeof drawn === 'string' ? drawn : drawn(prop, duel);
      const view = views.get(prop.serial) ?? {
        sprite: addSprite(sight.scene, 0, 0, art),
        mark: addSprite(sight.scene, 0, 0, 'duel:mark/danger').setDepth(DEPTH.companion - 1),
        glide: new Glide(),
      };
      views.set(prop.serial, view);
      const { x, y } = view.glide.at(prop, share);
      const way = prop.kind !== 'double' ? prop.vx : areGeysersUp(duel) ? -sideOf(arena, prop.x) : duel.facing;
      show(view.sprite, art)
        .setPosition(x, y)
        .setDepth(depth)
        .setFlipX(way < 0);
      const landing = { x: nextLandingOf(prop), y: arena.floor };
      view.mark.setVisible(mark !== undefined && landing.x > arena.left && landing.x < arena.right);
      if (mark) show(view.mark, mark).setPosition(pixels(landing).x, pixels(landing).y + 4);
    }
  }

  react({ prop, did, at }: Extract<DuelEvent, { type: 'duelProp' }>): void {
    const { sight, duel } = this;
    const { x, y } = pixels(at);
    const { bits, breaks } = SHOWS[prop];
    if (did === 'broke') {
      if (breaks) mixer.play(breaks, { vary: 0.1, volume: 0.7 });
      if (prop === 'double') puffs(sight, x, y);
      else burst(sight, x, y - 8, bits ?? 'effects:fx/poof');
    } else if (did === 'batted') {
      // Each stroke of a rally is a note higher.
      mixer.play('breadBat', { rate: 1 + duel.returns / 8 });
      burst(sight, x, y - 6, 'effects:fx/hit');
      sight.scene.pace.shake(2, 90);
    } else if (prop === 'haystack') {
      mixer.play('spring', { vary: 0.05 });
      burst(sight, x, y - 16, 'hazards:spring/wisps');
    } else if (prop === 'dough' || prop === 'lump') {
      mixer.play(did === 'rose' ? 'doughRisen' : 'doughKnead', {
        rate: did === 'rose' ? 1 : 1 + (propsOf(duel, 'dough')[0]?.count ?? 0) / 8,
      });
      for (const aside of [-18, 18])
        burst(sight, x + aside, y - 16, did === 'rose' ? 'effects:fx/sparkle' : 'effects:fx/poof');
    } else {
      mixer.play('bounce', { vary: 0.1, volume: 0.6 });
      burst(sight, x, y, 'effects:fx/dustLand').setOrigin(0.5, 1);
    }
  }

  destroy(): void {
    for (const serial of this.views.keys()) this.remove(serial);
  }

  private remove(serial: number): void {
    const view = this.views.get(serial);
    view?.sprite.destroy();
    view?.mark.destroy();
    this.views.delete(serial);
  }
}

/** Covers something the size of a boss. */
export function puffs(sight: Sight, x: number, y: number): void {
  for (let index = 0; index < 9; index++)
    burst(sight, x + ((index % 3) - 1) * 24, y - 14 - Math.floor(index / 3) * 24, 'effects:fx/poof');
}
