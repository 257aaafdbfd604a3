import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { looks, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { scoreOf } from '../../rules/campaign/campaign';
import { sum } from '../../rules/common/lists';
import { addBurst, addIcon, addSprite, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box, centred, type Box } from '../../ui/box';
import { addButton, type Button } from '../../ui/button';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { addFrame } from '../../ui/panel';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { drawCard, stopWords } from './card';
import { roadAt } from '../../views/kingdom/geography';
import { addMapLife } from './map-life';
import { nextStop, stopsOf, type Stop } from '../../views/kingdom/stops';

const STOP_SIZE = 38;
const STOP_MS = 520;
const REVEAL_AFTER_MS = 350;
const DEPTH = { stop: 1, knight: 2, cloud: 3 };

/** The road's twelve mornings, with what each has earned. Any that is open can be begun. */
export class KingdomScene extends GameScene {
  override readonly pausable = false;
  private stops: Stop[] = [];
  private chosen!: Stop;
  private knight!: Phaser.GameObjects.Sprite;
  /** Where the knight is and where he is going, in stops along the road. */
  private place = 0;
  private goal = 0;
  private card!: Layer;
  private go!: Button;
  private stir!: (timeMs: number) => void;

  private get cardBox(): Box {
    return box(156, Math.min(view.bottom - 50, 270), 290, 48);
  }

  needs(): Needs {
    return { atlases: ['kingdom', 'people', 'effects'], sounds: ['finale'] };
  }

  protected build(again: boolean): void {
    const { campaign } = this.app.game;
    this.stops = stopsOf(campaign);
    const next = nextStop(this.stops, campaign);
    const last = this.stops.findIndex(({ name }) => name === campaign.morning);
    const chosen = again ? (this.stops[this.chosen.index] ?? next) : next;
    if (!again) this.place = this.goal = Math.max(0, last);
    const revealed = !again && next.index === last + 1 && !campaign.records[next.name] ? next : undefined;

    this.addRoom('kingdom:room');
    this.stir = addMapLife(this);
    this.knight = addSprite(this, 0, 0, 'people:knight/idle').setDepth(DEPTH.knight);
    for (const stop of this.stops) {
      if (stop.open) this.addMarker(stop);
      if (stop === revealed) void this.reveal(stop);
      else if (!stop.open) this.addCloud(stop, 0);
    }
    this.addScore();
    this.card = new Layer(this, { passive: true });
    const layer = this.addControls();
    this.choose(chosen);
    layer.focus(chosen.name);
    this.update(this.time.now, 0);
  }

  override update(timeMs: number, elapsedMs: number): void {
    this.stir(timeMs);
    const left = this.goal - this.place;
    const stride = looks.reducedMotion ? Infinity : (elapsedMs / STOP_MS) * Math.max(1, Math.abs(left) * 1.5);
    const walked = Math.abs(left) <= stride ? this.goal : this.place + Math.sign(left) * stride;
    if (Math.floor(walked * 3) !== Math.floor(this.place * 3)) mixer.play('mapStep', { vary: 0.1 });
    this.place = walked;
    const [x, y] = roadAt(walked);
    const arrived = walked === this.goal;
    const heading = roadAt(walked + Math.sign(left) * 0.1)[0] - x;
    if (arrived || heading !== 0) this.knight.setFlipX(!arrived && heading < 0);
    // He steps up behind a marker, so that its number can be read.
    const lift = Math.round(Math.max(0, 1 - Math.abs(this.goal - walked) * 6) * 6);
    show(this.knight, arrived ? 'people:knight/idle' : 'people:knight/run').setPosition(x, y - lift);
  }

  private addMarker({ x, y, index, boss, record: { stars } }: Stop): void {
    const look = stars === 5 ? 'perfect' : stars > 0 ? 'done' : 'fresh';
    addIcon(this, x, y - 1, `kingdom:${boss ? 'boss' : 'stop'}/${look}`).setDepth(DEPTH.stop);
    const number = { outlined: true, align: 'centre', valign: 'middle' } as const;
    new Label(this, box(x - 11, y - 8, 22, 16), String(index + 1), number).setDepth(DEPTH.stop);
    if (stars > 0) addIcon(this, x, y + 13, artFor(`kingdom:stars/${stars}`)).setDepth(DEPTH.stop);
  }

  private addCloud({ x, y, index }: Stop, aside: number): Phaser.GameObjects.Sprite {
    const cloud = addIcon(this, x + aside, y - 3, artFor(`kingdom:cover${(index + Math.max(0, aside)) % 2}`)).setDepth(
      DEPTH.cloud,
    );
    const sway = { duration: 1700 + index * 130, yoyo: true, repeat: -1, ease: 'Stepped', easeParams: [2] };
    if (!looks.reducedMotion) this.tweens.add({ targets: cloud, y: y - 1, ...sway });
    return cloud;
  }

  /** It holds nothing up: the morning can be begun while its cloud is still parting. */
  private async reveal(stop: Stop): Promise<void> {
    const halves = [-1, 1].map((side) => ({ side, cloud: this.addCloud(stop, side * 5) }));
    await this.pace.wait(REVEAL_AFTER_MS);
    mixer.play('mapOpen');
    for (const { side, cloud } of halves) {
      const x = cloud.x + (looks.reducedMotion ? 0 : side * 44);
      void this.pace
        .tween({ targets: cloud, x, alpha: 0, duration: 900, ease: 'Quad.Out' })
        .then(() => cloud.destroy());
    }
    for (let spark = 0; spark < 8; spark++) {
      const [x, y] = [stop.x + Math.cos(spark * 2.4) * 20, stop.y - 4 + Math.sin(spark * 2.4) * 15];
      addBurst(this, x, y, 'effects:fx/sparkle').setDepth(DEPTH.cloud);
      await this.pace.wait(90);
    }
  }

  private addScore(): void {
    const layer = new Layer(this, { passive: true });
    const plate = centred(ROOM.centreX + 14, view.top + 4, 168, 22);
    const stars = sum(this.stops.map(({ record }) => record.stars));
    const style = { outlined: true, valign: 'middle' } as const;
    layer.panel(plate, 'dark');
    layer.icon(plate.x + 13, plate.y + 11, 'ui:star/full');
    layer.label(box(plate.x + 22, plate.y + 3, 42, 16), `${stars}/${this.stops.length * 5}`, style);
    layer.icon(plate.x + 73, plate.y + 11, 'ui:coin');
    const score = `${t('morning.score')} ${scoreOf(this.app.game.campaign)}`;
    layer.label(box(plate.x + 81, plate.y + 3, 83, 16), score, { ...style, colour: 'gold' });
  }

  private addControls(): Layer {
    const back = (): void => this.app.close();
    const layer = new Layer(this, { name: t('kingdom.name'), onBack: back });
    for (const stop of this.stops) {
      const area = centred(stop.x, stop.y - STOP_SIZE / 2, STOP_SIZE, STOP_SIZE);
      const ring = addFrame(this, centred(stop.x, stop.y - 16, STOP_SIZE + 2, STOP_SIZE), 'focus')
        .setDepth(stop.open ? DEPTH.stop : DEPTH.cloud)
        .setVisible(false);
      layer.control({
        id: stop.name,
        box: area,
        spoken: stopWords(stop),
        disabled: !stop.open,
        picks: true,
        onFocus: () => this.choose(stop),
        onChange: ({ focused }) => ring.setVisible(focused),
        onPress: () => this.begin(),
        // Left and right follow the road, whichever way it bends.
        onStep: (direction) => {
          const neighbour = this.stops[stop.index + direction];
          mixer.play(neighbour ? 'move' : 'refuse');
          layer.focus(neighbour?.name);
        },
      });
    }
    const y = this.cardBox.y + 8;
    addButton(layer, {
      id: 'back',
      box: box(123, y, 30, 32),
      icon: 'ui:arrow/left',
      spoken: t('shell.back'),
      sound: 'back',
      onPress: back,
    });
    this.go = addButton(layer, {
      id: 'go',
      box: box(449, y, 68, 32),
      label: t('kingdom.setOut'),
      skin: 'go',
      onPress: () => this.begin(),
    });
    return layer;
  }

  private choose(stop: Stop): void {
    this.chosen = stop;
    if (stop.open) this.goal = stop.index;
    this.card.clear();
    drawCard(this, this.card, this.cardBox, stop);
    const words = t(stop.record.stars > 0 ? 'kingdom.again' : 'kingdom.setOut');
    this.go.label.setWords(words);
    this.go.control.setSpoken(words);
    this.go.control.setDisabled(!stop.open);
  }

  private begin(): void {
    this.app.game.dispatch({ type: 'beginMorning', morning: this.chosen.name });
  }
}
