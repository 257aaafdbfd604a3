import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { mayBegin, scoreOf, starsOf } from '../../rules/campaign/campaign';
import { isFinished, KINGDOM, morningsOf, type Pack } from '../../rules/campaign/pack';
import { at } from '../../rules/common/lists';
import { newRecord } from '../../rules/morning/record';
import { box, centred, type Box } from '../../ui/box';
import { addButton, BUTTON_HEIGHT, type Button } from '../../ui/button';
import { Layer } from '../../ui/layer';
import { addFrame } from '../../ui/panel';
import { nextStop } from '../../views/kingdom/stops';
import { addPicture, decodePicture } from '../../views/packs/picture';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { drawCard, stopWords, type Standing } from './card';
import { pathsOn } from './chart/paths';
import { placeStops, sizeOf, type Position } from './chart/places';
import { MapKnight } from './map-knight';
import { addMapLife } from './map-life';
import { addCloud, addErrand, addMorning, addPath, DEPTH, reveal } from './markers';

/** A pack's stops, with what each has earned. Any that is open can be begun. */
export class KingdomScene extends GameScene {
  override readonly pausable = false;
  /** In the order that left and right follow. An errand is left out until what it comes after is finished. */
  private positions: Position[] = [];
  private chosen!: Position;
  private knight!: MapKnight;
  private card!: Layer;
  private go!: Button;
  private ownPicture: HTMLCanvasElement | undefined;
  private stir: ((timeMs: number) => void) | undefined;

  private get pack(): Pack {
    return this.app.game.content.pack;
  }

  private get cardBox(): Box {
    return box(156, Math.min(view.bottom - 50, 270), 290, 48);
  }

  needs(): Needs {
    return { atlases: ['kingdom', 'people', 'effects'], sounds: ['finale'] };
  }

  override async prepare(): Promise<void> {
    const { picture = KINGDOM } = this.pack;
    const bytes = picture === KINGDOM ? undefined : await this.app.levels.source.readFile(picture);
    this.ownPicture = await decodePicture(bytes, ROOM);
  }

  protected build(again: boolean): void {
    const knightAt = again ? this.knight.goal : this.enter();
    const { sheet } = this.chosen;
    const here = this.positions.filter((position) => position.sheet === sheet);
    const isKingdom = sheet === 0 && this.pack.picture === KINGDOM;
    this.addRoom(isKingdom ? 'kingdom:room' : 'kingdom:plain');
    if (sheet === 0 && this.ownPicture) addPicture(this, this.ownPicture, box(0, 0, ROOM.width, ROOM.height));
    this.stir = isKingdom ? addMapLife(this) : undefined;
    const paths = pathsOn(sheet, this.positions, isKingdom).filter(
      ({ to }) => !to.stop.errand || this.standingOf(to).open,
    );
    for (const path of paths) if (!path.painted) addPath(this, path);
    this.knight = new MapKnight(this, sheet, paths, knightAt);
    this.addStops(here, again);
    this.addScore();
    this.card = new Layer(this, { passive: true });
    const layer = this.addControls(here);
    this.choose(this.chosen);
    layer.focus(this.chosen.stop.id);
    this.update(this.time.now, 0);
  }

  override update(timeMs: number, elapsedMs: number): void {
    this.stir?.(timeMs);
    this.knight.update(elapsedMs);
  }

  /** Picks the next morning, and gives the stop that the knight has come from. */
  private enter(): Position {
    const { campaign } = this.app.game;
    this.positions = placeStops(this.pack).filter((position) => {
      const { errand, after } = position.stop;
      return !errand || this.standingOf(position).open || after.every((id) => isFinished(campaign.records, id));
    });
    const find = (id: string): Position | undefined => this.positions.find(({ stop }) => stop.id === id);
    this.chosen = find(nextStop(campaign, this.pack).id) ?? at(this.positions, 0);
    return find(campaign.morning) ?? this.chosen;
  }

  private standingOf({ stop }: Position): Standing {
    const { pack } = this;
    const { campaign } = this.app.game;
    const awaited = pack.stops.filter(({ id }) => stop.after.includes(id));
    return {
      stop,
      open: mayBegin(campaign, stop.id, pack),
      record: campaign.records[stop.id] ?? newRecord(),
      awaited: awaited.filter(({ id }) => stop.errand || !isFinished(campaign.records, id)),
    };
  }

  private addStops(here: readonly Position[], again: boolean): void {
    const { morning, records } = this.app.game.campaign;
    for (const position of here) {
      const { stop, open, record } = this.standingOf(position);
      if (stop.errand) addErrand(this, position, open ? record : undefined);
      else if (open) addMorning(this, position, record);
      else addCloud(this, position);
    }
    const opened = here.filter(
      (position) =>
        position.stop.after.includes(morning) && !records[position.stop.id] && this.standingOf(position).open,
    );
    if (!again && opened.length > 0) void reveal(this, opened);
  }

  private addScore(): void {
    const { campaign } = this.app.game;
    const layer = new Layer(this, { passive: true });
    const stars = `${starsOf(campaign, this.pack)}/${morningsOf(this.pack).length * 5}`;
    const plate = centred(ROOM.centreX + 14, view.top + 4, 168, 22);
    const style = { outlined: true, valign: 'middle' } as const;
    layer.panel(plate, 'dark');
    layer.icon(plate.x + 13, plate.y + 11, 'ui:star/full');
    layer.label(box(plate.x + 22, plate.y + 3, 44, 16), stars, style);
    layer.icon(plate.x + 73, plate.y + 11, 'ui:coin');
    const score = `${t('morning.score')} ${scoreOf(campaign, this.pack)}`;
    layer.label(box(plate.x + 81, plate.y + 3, 83, 16), score, { ...style, colour: 'gold' });
  }

  private addControls(here: readonly Position[]): Layer {
    const back = (): void => this.app.close();
    const layer = new Layer(this, { name: t('kingdom.name'), onBack: back });
    for (const position of here) this.addStopControl(layer, position);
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
    this.addPager(layer);
    return layer;
  }

  private addStopControl(layer: Layer, position: Position): void {
    const standing = this.standingOf(position);
    const [x, y] = position.spot;
    const size = sizeOf(position.stop);
    const ring = addFrame(this, centred(x, y - size / 2 + (position.stop.errand ? 1 : 3), size + 2, size), 'focus')
      .setDepth(standing.open ? DEPTH.stop : DEPTH.cloud)
      .setVisible(false);
    layer.control({
      id: position.stop.id,
      box: centred(x, y - size / 2, size, size),
      spoken: stopWords(standing),
      disabled: !standing.open,
      picks: true,
      onFocus: () => this.choose(position),
      onChange: ({ focused }) => ring.setVisible(focused),
      onPress: () => this.begin(),
      // Left and right follow the story, whichever way its road bends.
      onStep: (direction) => {
        const neighbour = this.positions[this.positions.indexOf(position) + direction];
        mixer.play(neighbour ? 'move' : 'refuse');
        if (neighbour && neighbour.sheet !== position.sheet) this.turnTo(neighbour, neighbour.stop.id);
        else layer.focus(neighbour?.stop.id);
      },
    });
  }

  private addPager(layer: Layer): void {
    const sheets = [...new Set(this.positions.map(({ sheet }) => sheet))].sort((a, b) => a - b);
    if (sheets.length < 2) return;
    const page = sheets.indexOf(this.chosen.sheet);
    const bar = box(424, view.top + 3, 93, BUTTON_HEIGHT);
    const number = { outlined: true, align: 'centre', valign: 'middle' } as const;
    layer.panel(box(bar.x + 20, bar.y + 1, bar.width - 40, 22), 'dark');
    layer.label(box(bar.x + 26, bar.y + 4, bar.width - 52, 16), `${page + 1}/${sheets.length}`, number);
    for (const step of [-1, 1]) {
      const id = step < 0 ? 'sheet-before' : 'sheet-after';
      const sheet = at(sheets, (page + step + sheets.length) % sheets.length);
      const there = this.positions.filter((position) => position.sheet === sheet);
      addButton(layer, {
        id,
        box: box(step < 0 ? bar.x : bar.x + bar.width - BUTTON_HEIGHT, bar.y, BUTTON_HEIGHT, BUTTON_HEIGHT),
        icon: step < 0 ? 'ui:arrow/left' : 'ui:arrow/right',
        spoken: t(step < 0 ? 'shell.pageBefore' : 'shell.pageAfter'),
        sound: 'open',
        repeats: true,
        onPress: () => this.turnTo(at(there, step < 0 ? there.length - 1 : 0), id),
      });
    }
  }

  private turnTo(position: Position, focusedId: string): void {
    this.chosen = position;
    this.scene.restart({ again: true, focusedId });
  }

  private choose(position: Position): void {
    const standing = this.standingOf(position);
    this.chosen = position;
    if (standing.open) this.knight.walkTo(position);
    this.card.clear();
    drawCard(this, this.card, this.cardBox, standing);
    const words = t(standing.record.stars > 0 ? 'kingdom.again' : 'kingdom.setOut');
    this.go.label.setWords(words);
    this.go.control.setSpoken(words);
    this.go.control.setDisabled(!standing.open);
  }

  private begin(): void {
    this.app.game.dispatch({ type: 'beginMorning', morning: this.chosen.stop.id });
  }
}
