import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { BLOWS_TO_LOSE, HITS_A_PHASE, HITS_TO_WIN, isUnderWay, phaseOf, PHASES } from '../../../rules/road/duels/duel';
import type { RoadEvent } from '../../../rules/road/events';
import { approach } from '../../../rules/road/space';
import { show } from '../../../ui/art';
import { Bar } from '../../../ui/bar';
import { box, centred, inset } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import type { Frame, Sight } from '../../../views/road/sight';
import type { Hud } from '../hud/hud';
import { duelsOn, type Venue } from './duels-on';

/** Between the order and the pause button, even on the smallest view. */
const GAUGE = { left: 190, fromRight: 184, width: 148, height: 24 };
const CHANCES = { left: 61, top: 31, gap: 11 };
const PHASE_COLOURS = ['red', 'salmon', 'amber'] as const;
const SPARK_MS = 220;
const DRAIN_MS = 260;
const TITLE = { width: 190, top: 52, ms: 1900 };
const VERDICT_MS = 4000;

const nameOf = ({ arena }: Venue): string => t(`species.${arena.duellist}.name1`);

/** The boss's name and health, the knight's chances, and the words with which a duel begins and ends. */
export class DuelHud {
  private readonly venues: Venue[];
  private shown: { layer: Layer; bars: Bar[]; chances: Phaser.GameObjects.Sprite[]; health: number } | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly hud: Hud,
  ) {
    this.venues = duelsOn(sight);
  }

  react(event: RoadEvent): void {
    const venue = 'id' in event ? this.venues.find(({ id }) => id === event.id) : undefined;
    if (!venue) return;
    const { hud } = this;
    const { duel } = venue;
    if (event.type === 'duelMoved' && event.move === 'roar') this.showTitle(venue);
    else if (event.type === 'duelBlow') this.breakChance(event.left);
    else if (event.type === 'duelHit') announce(t('duel.hit', { hits: duel.hits, all: HITS_TO_WIN }));
    else if (event.type === 'duelMoved' && event.move === 'rage' && !duel.spoiltPhases.includes(phaseOf(duel) - 1))
      hud.toast(t('duel.clean'), 'ui:star/full');
    else if (event.type === 'duelMoved' && event.move === 'retire' && duel.stage === 'yield') {
      mixer.play('duelWon');
      hud.shout(t('duel.won'), 'lime');
    } else if (event.type === 'duelWon') {
      hud.toast(t('duel.advantage', { name: nameOf(venue), percent: event.advantage }), 'ui:star/full', VERDICT_MS);
    } else if (event.type === 'duelLost') {
      mixer.play('duelLost');
      hud.toast(t('duel.lost'), 'ui:purse', VERDICT_MS);
    }
  }

  draw({ elapsedMs }: Frame): void {
    const venue = this.venues.find(({ duel }) => isUnderWay(duel));
    if (!venue) {
      this.shown?.layer.destroy();
      this.shown = undefined;
      return;
    }
    const { hits, blows } = venue.duel;
    const shown = (this.shown ??= this.build(venue));
    shown.health = approach(shown.health, HITS_TO_WIN - hits, elapsedMs / DRAIN_MS);
    shown.bars.forEach((bar, index) => (bar.share = shown.health / HITS_A_PHASE - index));
    shown.chances.forEach((shield, index) =>
      show(shield, `duel:chance/${index < BLOWS_TO_LOSE - blows ? 'kept' : 'lost'}`),
    );
  }

  private breakChance(left: number): void {
    const { shown, sight } = this;
    const shield = shown?.chances[left];
    // A blow that finds no coin to take is heard too.
    mixer.play('hurt');
    announce(t('duel.chances', { left, all: BLOWS_TO_LOSE }));
    if (!shown || !shield) return;
    const spark = shown.layer.icon(shield.x, shield.y, 'effects:fx/hit');
    sight.scene.time.delayedCall(SPARK_MS, () => spark.destroy());
  }

  private build(venue: Venue): NonNullable<DuelHud['shown']> {
    const { scene } = this.sight;
    const layer = new Layer(scene, { passive: true });
    const left = Math.min(
      view.right - GAUGE.fromRight,
      Math.max(view.left + GAUGE.left, ROOM.centreX - GAUGE.width / 2),
    );
    const area = box(left, view.top + 4, GAUGE.width, GAUGE.height);
    layer.panel(area, 'glass');
    layer.label(box(area.x + 5, area.y + 1, area.width - 10, 13), nameOf(venue), { outlined: true, align: 'centre' });
    const span = (area.width - 10) / PHASES;
    const bars = PHASE_COLOURS.map((colour, index) =>
      layer.add(new Bar(scene, box(area.x + 6 + index * span, area.y + 14, span - 2, 7), colour)),
    );
    const chances = Array.from({ length: BLOWS_TO_LOSE }, (_, index) =>
      layer.icon(view.left + CHANCES.left + 6 + index * CHANCES.gap, view.top + CHANCES.top + 5, 'duel:chance/kept'),
    );
    return { layer, bars, chances, health: venue.duel.stage === 'intro' ? 0 : HITS_TO_WIN - venue.duel.hits };
  }

  private showTitle(venue: Venue): void {
    const { scene } = this.sight;
    const layer = new Layer(scene, { passive: true });
    const ribbon = centred(ROOM.centreX, view.top + TITLE.top, 148, 26);
    const words = t(`duel.${venue.arena.duellist}.title`);
    layer.panel(ribbon, 'ribbon');
    layer.label(inset(ribbon, 6, 3), nameOf(venue), {
      size: 'title',
      outlined: true,
      colour: 'gold',
      align: 'centre',
      valign: 'middle',
    });
    layer.label(centred(ROOM.centreX, ribbon.y + 28, TITLE.width, 14), words, { outlined: true, align: 'centre' });
    const top = layer.container.y;
    void scene.pace.run(280, (share) => layer.container.setY(top + Math.round((share - 1) * 24)), 'Back.easeOut');
    scene.time.delayedCall(TITLE.ms, () => layer.destroy());
    announce(`${nameOf(venue)}. ${words}`);
  }
}
