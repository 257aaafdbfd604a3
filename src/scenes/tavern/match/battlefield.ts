import type Phaser from 'phaser';
import { looks } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { bewAt, Side, type BattleView, type BewRef } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { addBurst, addIcon, show, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Bar } from '../../../ui/bar';
import { box } from '../../../ui/box';
import type { ColourName } from '../../../ui/colours';
import { Label, type FontSize } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { Figure } from '../../../views/bew/figure';
import { hop } from '../../../views/bew/pictures';
import type { TavernScreen } from '../screen';
import { lifeColour } from './boards';

type Container = Phaser.GameObjects.Container;

const FIELD = { out: 36, y: 226 };
const QUEUE = { out: 86, pitch: 41, y: 216 };
/** Before the leads enter, all four stand in the queue. */
const LINE_UP_OUT = 45;
const CARDS = { out: 176, pitch: 22, y: 243 };
const POP_MS = 850;

interface Standee {
  stand: Container;
  figure: Figure;
  bar: Bar;
  marker: Phaser.GameObjects.Sprite;
  /** The words that are rising from it. */
  pops: Container[];
}

/** Which way a side faces. */
export function facingOf(side: Side): 1 | -1 {
  return side === 0 ? 1 : -1;
}

function placeOf(view: BattleView, { side, slot }: BewRef): { x: number; y: number } {
  const { onField, queue } = view.sides[side];
  const waiting = queue.filter((other) => other !== onField);
  const first = onField === null ? LINE_UP_OUT : QUEUE.out;
  const out = slot === onField ? FIELD.out : first + waiting.indexOf(slot) * QUEUE.pitch;
  return { x: ROOM.centreX - facingOf(side) * out, y: slot === onField ? FIELD.y : QUEUE.y };
}

/** Both queues on the cloth, with each side's map and responses lying in front. */
export class Battlefield {
  private readonly layer: Layer;
  private readonly air: Layer;
  private readonly pieces: Standee[][];
  private readonly cards = new Map<string, Phaser.GameObjects.Sprite>();

  constructor(
    private readonly screen: TavernScreen,
    view: BattleView,
  ) {
    this.layer = screen.layer({ passive: true });
    this.air = screen.layer({ passive: true });
    for (const side of Side.values) {
      this.layer.icon(ROOM.centreX - facingOf(side) * FIELD.out, FIELD.y, 'bew-cards:base');
      const { map, responses } = view.sides[side];
      [...(map ? [map] : []), ...responses.map(({ id }) => id)].forEach((id, place) => {
        const x = ROOM.centreX - facingOf(side) * (CARDS.out - place * CARDS.pitch);
        this.layer.panel(box(x - 10, CARDS.y - 10, 20, 20), 'bubble');
        this.cards.set(`${side}/${id}`, this.layer.icon(x, CARDS.y, artFor(`bew-cards:card/${id}/small`)));
      });
    }
    this.pieces = [...Side.values].map((side) =>
      view.sides[side].bews.map((_, slot) => this.addPiece(view, { side, slot })),
    );
    this.follow(view, 0);
  }

  figure(bew: BewRef): Figure {
    return this.piece(bew).figure;
  }

  /** Brings every bar, marker and card into line with the view. */
  follow(view: BattleView, milliseconds = 200): void {
    this.each((bew, { bar, marker, stand, figure }) => {
      const seen = bewAt(view, bew);
      const share = seen.life / seen.stats.rst;
      this.screen.tweens.killTweensOf(bar);
      if (milliseconds === 0) bar.share = share;
      else if (bar.share !== share) this.screen.tweens.add({ targets: bar, share, duration: milliseconds });
      bar.setColour(lifeColour(seen));
      marker.setVisible(seen.counter !== '' && !seen.fainted);
      if (seen.counter) show(marker, `bew-cards:marker/${seen.counter}`);
      stand.setVisible(view.sides[bew.side].queue.includes(bew.slot));
      figure.setShaded(view.phase === 'turns' && view.sides[bew.side].onField !== bew.slot);
    });
    for (const side of Side.values) {
      for (const { id, spent } of view.sides[side].responses)
        this.cards.get(`${side}/${id}`)?.setAlpha(spent ? 0.25 : 1);
      const { onField } = view.sides[side];
      if (onField !== null) this.layer.container.bringToTop(this.piece({ side, slot: onField }).stand);
    }
  }

  /** Everyone hops to their place in the queue, and whoever goes far leaps. */
  async lineUp(view: BattleView, milliseconds: number): Promise<void> {
    const trips: ((share: number) => void)[] = [];
    this.each((bew, { stand }) => {
      const [{ x, y }, to] = [stand, placeOf(view, bew)];
      const height = looks.reducedMotion ? 0 : Math.abs(to.x - x) / 3;
      trips.push((share) =>
        stand.setPosition(
          Math.round(x + (to.x - x) * share),
          Math.round(y + (to.y - y) * share - 4 * height * share * (1 - share)),
        ),
      );
    });
    await this.screen.pace.run(milliseconds, (share) => trips.forEach((trip) => trip(share)));
  }

  /** Moves a bew forward, or back if `pixels` is under 0, and home again. */
  lunge(bew: BewRef, pixels: number, milliseconds: number): void {
    const figure = this.figure(bew);
    const reach = facingOf(bew.side) * pixels;
    void this.screen.pace.run(milliseconds, (share) =>
      figure.setX(Math.round(reach * (1 - Math.abs(2 * share - 1)) ** 2)),
    );
  }

  burst(bew: BewRef, art: Art): void {
    const { x, y } = this.piece(bew).stand;
    this.air.add(addBurst(this.screen, x, y - 24, art));
  }

  /** Makes a map or a response jump on the cloth. */
  flick(side: Side, id: string): void {
    const card = this.cards.get(`${side}/${id}`);
    if (!card) return;
    this.air.add(addBurst(this.screen, card.x, CARDS.y - 8, 'bew-cards:fx/up'));
    hop(card.setY(CARDS.y));
  }

  /** A word or a number that rises from a bew, above any that are rising already. */
  pop(
    bew: BewRef,
    words: string,
    colour: ColourName,
    { size = 'body', icon }: { size?: FontSize; icon?: Art } = {},
  ): void {
    const piece = this.piece(bew);
    const label = new Label(this.screen, box(-60, -16, 120, 16), words, {
      size,
      colour,
      outlined: true,
      align: 'centre',
    });
    const rising = this.screen.add.container(0, 0, [label]);
    if (icon) rising.add(addIcon(this.screen, label.x - 8, -9, icon));
    const pop = this.air.add(this.screen.add.container(piece.stand.x, piece.stand.y - 42, [rising]));
    for (const older of piece.pops) older.y -= 12;
    piece.pops.push(pop);
    void this.screen.pace
      .run(POP_MS, (share) => rising.setY(Math.round(-10 * share)), 'Cubic.easeOut')
      .then(() => piece.pops.shift()?.destroy());
  }

  private piece({ side, slot }: BewRef): Standee {
    return at(at(this.pieces, side), slot);
  }

  private each(visit: (bew: BewRef, piece: Standee) => void): void {
    for (const side of Side.values) at(this.pieces, side).forEach((piece, slot) => visit({ side, slot }, piece));
  }

  private addPiece(view: BattleView, bew: BewRef): Standee {
    const { screen } = this;
    const { bewId, item, fainted } = bewAt(view, bew);
    const facing = facingOf(bew.side);
    const figure = new Figure(screen, 0, 0, bewId, facing);
    if (fainted) figure.play('faint');
    const bar = new Bar(screen, box(-15, 5, 30, 6), 'green');
    const marker = addIcon(screen, facing * 18, -44, 'bew-cards:marker/poison');
    const { x, y } = placeOf(view, bew);
    const stand = this.layer.add(screen.add.container(x, y, [figure, bar, marker]));
    if (item) stand.add(addIcon(screen, -facing * 14, -5, artFor(`bew-cards:card/${item}/small`)));
    return { stand, figure, bar, marker, pops: [] };
  }
}
