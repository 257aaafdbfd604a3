import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { at } from '../../../rules/common/lists';
import {
  asLastSeen,
  captureLines,
  countOf,
  type Field,
  foeSlot,
  type Monster,
  monsterAt,
  seatSlot,
  type Slot,
  standing,
} from '../../../rules/monstrinhomon';
import { addIcon, addSprite, type Art, show } from '../../../ui/art';
import { box, inset } from '../../../ui/box';
import { COLOURS, type ColourName } from '../../../ui/colours';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { addPanel } from '../../../ui/panel';
import { fieldArt, type Pose } from '../assets';
import type { Flair } from '../flair';
import { type BattleSource, fieldOf, type Sitter, type TrainerPose } from '../source';
import { type Layout, type Side, SIDES } from '../layout';
import { fitName, playerName, skillName, storyName } from '../words';
import { Card } from './card';
import { Figure } from './figure';
import { IntentSigns } from './intent-signs';

const SEAT_COLOURS: readonly ColourName[] = ['gold', 'blue', 'rose', 'lime', 'salmon', 'plum'];
const INWARD = { players: 1, foes: -1 } as const;
const BEHIND = 66;

/** The field and everyone on it. It lags behind the state while events are told, and `sync` catches it up. */
export class Arena {
  readonly figures: Record<Side, Figure>;
  readonly signs: IntentSigns;
  private readonly cards: Record<Side, Card[]>;
  private readonly front: Record<Side, number> = { players: 0, foes: 0 };
  private readonly turnSign: Phaser.GameObjects.Container;
  private readonly threat: Phaser.GameObjects.Container;
  private readonly reserves: Phaser.GameObjects.Sprite[];
  private readonly knight: Phaser.GameObjects.Sprite | undefined;
  private readonly trainer: Phaser.GameObjects.Sprite | undefined;
  private lastSitter = '';

  constructor(
    private readonly flair: Flair,
    private readonly layout: Layout,
    private readonly source: BattleSource,
  ) {
    const { scene } = flair;
    const { ground, pad } = fieldArt(source.battle.region);
    const [ours, theirs] = [layout.feet('players'), layout.feet('foes')];
    addSprite(scene, ROOM.centreX, ROOM.height, ground);
    for (const { x, y } of [ours, theirs]) addIcon(scene, x, y - 2, pad);
    if (source.knight) this.knight = addSprite(scene, ours.x - BEHIND, ours.y - 4, 'people:knight/idle');
    const inTurn = source.battle.kind === 'trainer' && !layout.isCrowded('foes');
    if (inTurn)
      this.trainer = addSprite(scene, theirs.x + BEHIND, theirs.y - 4, this.trainerArt('idle')).setFlipX(true);
    this.figures = { players: new Figure(flair, ours, 1), foes: new Figure(flair, theirs, -1) };

    const layer = new Layer(scene, { passive: true });
    this.cards = { players: this.addCards(layer, 'players'), foes: this.addCards(layer, 'foes') };
    this.turnSign = layer.add(scene.add.container());
    this.threat = layer.add(scene.add.container());
    this.signs = new IntentSigns(flair, layout, layer, () => ({
      index: this.front.foes,
      spot: this.figures.foes.bubbleSpot,
    }));
    const { x, y, width, height } = layout.card(foeSlot(0));
    this.reserves = (inTurn ? source.battle.foes : []).map((_, index) =>
      layer.icon(x + width - 8 - index * 11, y + height + 7, 'icons:caught'),
    );
    const { monsterId } = monsterAt(this.field, foeSlot(0));
    const isNew = source.battle.kind === 'wild' && !at(source.players, 0).album.caught.includes(monsterId);
    if (isNew && source.knight) this.card(foeSlot(0)).tagAsNew();
  }

  get field(): Field {
    return fieldOf(this.source);
  }

  /** The HP at or under which the choosing player's plainest orb catches. */
  get captureLine(): number | null {
    const lines = captureLines(this.field);
    const player = at(this.source.players, this.front.players);
    return (lines.find(({ item }) => countOf(player, item) > 0) ?? lines[0])?.hp ?? null;
  }

  card({ side, index }: Slot): Card {
    return at(this.cards[side], this.layout.isCrowded(side) ? index : 0);
  }

  outFront(side: Side): Slot {
    return { side, index: this.front[side] };
  }

  nameOf(slot: Slot): string {
    return storyName(this.source, slot, this.card(slot).monster);
  }

  /** Puts a fighter out front, if it is not there yet. */
  bring(slot: Slot): Figure {
    const figure = this.figures[slot.side];
    if (this.front[slot.side] === slot.index) return figure;
    this.setFront(slot);
    figure.become(this.card(slot).monster);
    this.signs.draw();
    void figure.stepUp();
    return figure;
  }

  /** Sends in a fighter that was not on the field. */
  enter(slot: Slot, monster: Card['monster']): Promise<void> {
    const card = this.card(slot);
    card.set(monster);
    void card.slideIn(this.flair.pace);
    this.setFront(slot);
    this.figures[slot.side].hide();
    return this.figures[slot.side].appear(monster);
  }

  leave(slot: Slot): void {
    this.card(slot).setEffects([]);
    this.card(slot).setPresence('gone');
    if (slot.side === 'players') return;
    this.reserves[slot.index]?.setTint(COLOURS.night);
    this.signs.set(slot.index, undefined);
  }

  /** Empties the field for the opening. */
  clear(): void {
    this.showTurn(null);
    this.signs.clear();
    for (const side of SIDES) {
      this.figures[side].hide();
      for (const card of this.cards[side]) card.setPresence('waiting');
    }
  }

  sync(): void {
    const { battle } = this.source;
    for (const side of SIDES) {
      const members = side === 'players' ? battle.seats : battle.foes;
      const front = this.wantedFront(side);
      members.forEach(({ state }, index) => {
        const slot = { side, index };
        if (state === 'out' || state === 'fled') this.leave(slot);
        if (!this.layout.isCrowded(side) && index !== front.index) return;
        this.card(slot).set(this.shownAt(slot));
        this.card(slot).setPresence(state === 'fighting' ? 'here' : state === 'waiting' ? state : 'gone');
      });
      this.setFront(front);
      const pose = this.poseOf(front);
      if (pose) this.figures[side].become(this.shownAt(front), pose);
      else this.figures[side].hide();
    }
    this.card(foeSlot(0)).hp.markLine(battle.result ? null : this.captureLine);
    this.showThreat(battle.result ? null : at(battle.foes, 0).windUp);
    battle.foes.forEach(({ pattern, state }, index) => {
      const isShowing = pattern && state === 'fighting' && !battle.result;
      this.signs.set(index, isShowing ? { intent: pattern.shown, answered: pattern.answered } : undefined);
    });
    this.showTurn(this.askedSeat());
  }

  showTurn(seat: number | null): void {
    const { players, sitters, friends } = this.source;
    // While events are told the state has moved on, and its next child is not this turn's.
    const isAsked = seat === this.askedSeat();
    const name = seat === null ? '' : playerName(players, seat);
    if (seat === null || !name) this.turnSign.removeAll(true);
    else
      this.showSitter(
        { name, colour: this.colourOf(seat), face: sitters?.[seat]?.face },
        isAsked ? friends?.next : undefined,
      );
  }

  /** Says whose turn it is, with a chime when that is somebody new. */
  showSitter({ name, colour, face }: Omit<Sitter, 'face'> & Partial<Sitter>, next?: Art): void {
    const { scene } = this.flair;
    const area = this.layout.turnSign;
    const room = face
      ? box(area.x + 26, area.y + 3, area.width - (next ? 62 : 31), area.height - 6)
      : inset(area, 6, 3);
    const style = { size: 'title', outlined: true, colour, align: 'centre', valign: 'middle' } as const;
    const panel = addPanel(scene, area, 'dark');
    this.turnSign
      .removeAll(true)
      .add([panel, fitName(new Label(scene, room, '', style), face ? name : t('battle.turnOf', { name }))]);
    if (!face) return;
    this.turnSign.add(addIcon(scene, area.x + 12, area.y + 12, face));
    const right = area.x + area.width;
    if (next)
      this.turnSign.add([
        addIcon(scene, right - 29, area.y + 12, 'ui:arrow/right'),
        addIcon(scene, right - 13, area.y + 12, next),
      ]);
    if (name !== this.lastSitter) this.flair.sound('yourTurn');
    this.lastSitter = name;
  }

  /** Hangs the skill that a boss is winding up under its card. */
  showThreat(skill: string | null): void {
    const { scene } = this.flair;
    this.threat.removeAll(true);
    if (!skill) return;
    const card = this.layout.card(foeSlot(0));
    const area = box(card.x + card.width - 42, card.y + card.height + 1, 70, 28);
    const style = { size: 'small', outlined: true, valign: 'middle' } as const;
    this.threat.add([
      addPanel(scene, area, 'ribbon'),
      addIcon(scene, area.x + 11, area.y + 14, 'icons:warning'),
      new Label(scene, box(area.x + 19, area.y + 3, 48, 21), skillName(skill), style),
    ]);
  }

  knightDoes(pose: 'idle' | 'give' | 'cheer' | 'sad' | 'tremble'): void {
    if (this.knight) show(this.knight, `people:knight/${pose}`);
  }

  trainerDoes(pose: TrainerPose): void {
    if (this.trainer) show(this.trainer, this.trainerArt(pose));
  }

  private trainerArt(pose: TrainerPose): Art {
    return this.source.trainerPoses?.[pose] ?? `people:trainer/${pose}`;
  }

  private addCards(layer: Layer, side: Side): Card[] {
    const { battle, players } = this.source;
    const compact = this.layout.isCrowded(side);
    const count = compact ? (side === 'players' ? battle.seats : battle.foes).length : 1;
    return Array.from({ length: count }, (_, index) => {
      const owner = side === 'players' ? { name: playerName(players, index), colour: this.colourOf(index) } : undefined;
      const slot = { side, index };
      return new Card(
        layer,
        this.layout.card(slot),
        { compact, inward: INWARD[side], owner },
        monsterAt(this.field, slot),
      );
    });
  }

  private shownAt(slot: Slot): Monster {
    return asLastSeen(monsterAt(this.field, slot), this.source.battle.news);
  }

  private colourOf(seat: number): ColourName {
    return this.source.sitters?.[seat]?.colour ?? at(SEAT_COLOURS, seat);
  }

  private setFront({ side, index }: Slot): void {
    this.front[side] = index;
    this.cards[side].forEach((card, other) => card.setOutFront(other === index));
  }

  private askedSeat(): number | null {
    const { phase } = this.source.battle;
    if (phase.type === 'roll') return phase.attempt.by.side === 'players' ? phase.attempt.by.index : null;
    return phase.type === 'over' ? null : phase.seat;
  }

  /** Whoever the phase is about, else the one already out front if it still stands. */
  private wantedFront(side: Side): Slot {
    const { phase } = this.source.battle;
    const present = this.outFront(side);
    const able = standing(this.field, side);
    const concerned: Slot[] = [];
    if ('attempt' in phase)
      concerned.push(phase.attempt.by, ...(phase.attempt.type === 'blow' ? phase.attempt.targets : []));
    else if ('seat' in phase) concerned.push(seatSlot(phase.seat));
    return (
      concerned.find((slot) => slot.side === side) ??
      able.find(({ index }) => index === present.index) ??
      able[0] ??
      present
    );
  }

  /** Null for one who is no longer on the field. */
  private poseOf(slot: Slot): Pose | null {
    const { seats, foes, result } = this.source.battle;
    if (slot.side === 'foes') {
      const { state, windUp, pattern } = at(foes, slot.index);
      if (state !== 'fighting') return null;
      return result === 'lost' ? 'cheer' : windUp || pattern?.shown === 'windUp' ? 'windUp' : 'idle';
    }
    if (at(seats, slot.index).state === 'fled') return null;
    if (monsterAt(this.field, slot).hp === 0) return 'faint';
    return result && result !== 'lost' && result !== 'fled' ? 'cheer' : 'idle';
  }
}
