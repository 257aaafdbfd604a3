import { t } from '../../platform/language';
import { view } from '../../platform/screen';
import { scoreOf } from '../../rules/campaign/campaign';
import { hasTournament } from '../../rules/campaign/tournament';
import { addIcon, type Art } from '../../ui/art';
import { box, type Box, cell, middle } from '../../ui/box';
import { addButton } from '../../ui/button';
import { announce } from '../../ui/html/announce';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Binder, BINDER_NEEDS, type Screen } from '../../views/binder/binder';
import { openGate } from './gate';
import { type BinderOwner, knightAsOwner } from '../../views/binder/owner';
import { AlbumScreen, giftIsReady, shopScreens, teamScreens, TraderScreen } from '../../views/binder/tabs';
import { TournamentScreen } from './tournament';
import { Yard } from './yard';

interface Stall {
  id: 'shop' | 'bag' | 'team' | 'album' | 'trader' | 'gate';
  icon: Art;
  /** Its building, which can be tapped too. */
  building?: Box;
  /** The gate has none. */
  screens?: (owner: BinderOwner) => Screen[];
}

const PLACES: readonly Stall[] = [
  { id: 'shop', icon: 'icons:menu/shop', building: box(128, 140, 86, 96), screens: shopScreens },
  { id: 'bag', icon: 'icons:menu/bag', screens: teamScreens },
  { id: 'team', icon: 'icons:menu/team', building: box(236, 156, 108, 88), screens: teamScreens },
  { id: 'album', icon: 'icons:menu/album', screens: () => [new AlbumScreen()] },
  {
    id: 'trader',
    icon: 'icons:menu/trader',
    building: box(356, 146, 88, 90),
    screens: (owner) => [new TraderScreen(owner)],
  },
  { id: 'gate', icon: 'icons:menu/road', building: box(450, 130, 70, 90) },
];
const BUTTON = { x: 124, width: 62, height: 37 };
const KNIGHT_BY_THE_GATE = 460;

/** Between two mornings: the team, the shop, the trader, the album and the way out. */
export class CourtyardScene extends GameScene {
  private yard!: Yard;
  private binder: Binder | undefined;
  private visited: Stall['id'] | 'tournament' = 'gate';

  private get hasTournament(): boolean {
    const { campaign, content } = this.app.game;
    return hasTournament(campaign, content);
  }

  needs(): Needs {
    const species = this.app.game.campaign.player.team.map(({ monsterId }) => `species-${monsterId}`);
    return {
      ...BINDER_NEEDS,
      atlases: [
        ...BINDER_NEEDS.atlases,
        'courtyard',
        'people',
        'smalls',
        ...species,
        ...(this.hasTournament ? ['works'] : []),
      ],
      music: 'bakery',
    };
  }

  protected build(again: boolean): void {
    this.addRoom('courtyard:room');
    this.yard = new Yard(this, KNIGHT_BY_THE_GATE);
    if (!again) {
      this.binder = undefined;
      const { isBackFromBout } = this.app.game.state;
      this.visited = isBackFromBout ? 'tournament' : 'gate';
      if (isBackFromBout) this.binder = this.tournamentBinder();
    }
    if (this.binder) this.openBinder(this.binder);
    else this.showPlaces();
  }

  override update(_timeMs: number, elapsedMs: number): void {
    this.yard.update(elapsedMs);
  }

  private showPlaces(): void {
    const owner = knightAsOwner(this.app.game);
    const layer = new Layer(this, { name: t('courtyard.name') });
    this.binder = undefined;
    this.yard.letOut(owner.player.team);
    this.addTallies(layer);
    PLACES.forEach((place, index) => {
      const first = { ...BUTTON, y: Math.min(view.bottom - BUTTON.height - 3, 274) };
      this.addPlace(layer, place, cell(first, index, PLACES.length, 4), () => this.visit(layer, place, owner));
    });
    if (this.hasTournament) this.addTournament(layer);
    if (giftIsReady(owner)) {
      layer.sprite(400, 180, 'things:bubble/alert');
      announce(`${t('courtyard.traderName')}: ${t('courtyard.traderGift')}`);
    }
    layer.focus(this.visited);
  }

  private addPlace(layer: Layer, { id, icon, building }: Stall, area: Box, onPress: () => void): void {
    const spoken = t(`courtyard.${id}`);
    const { x } = middle(area);
    const skin = id === 'gate' ? 'go' : 'plain';
    const { face, control } = addButton(layer, {
      id,
      box: area,
      skin,
      spoken,
      onPress,
      onFocus: () => this.yard.sendKnightTo(x - 25 + (id === 'shop' ? 52 : 0)),
    });
    face.add([
      addIcon(this, x, area.y + 12, icon),
      new Label(this, box(area.x + 2, area.y + 19, area.width - 4, 15), spoken, { outlined: true, align: 'centre' }),
    ]);
    if (!building) return;
    const { element } = layer.control({
      id: `${id}-building`,
      box: building,
      spoken,
      onPress,
      onFocus: () => control.focus(),
    });
    element.tabIndex = -1;
    element.setAttribute('aria-hidden', 'true');
  }

  private tournamentBinder(): Binder {
    const { game } = this.app;
    const owner = knightAsOwner(game);
    return new Binder(owner, [new TournamentScreen(game), ...teamScreens(owner).slice(0, 1)]);
  }

  private addTournament(layer: Layer): void {
    const area = box(view.left + 180, view.top + 4, 112, 30);
    const onPress = (): void => {
      this.visited = 'tournament';
      layer.destroy();
      this.openBinder(this.tournamentBinder());
    };
    addButton(layer, {
      id: 'tournament',
      box: area,
      icon: 'icons:trophy',
      label: t('tournament.name'),
      skin: 'go',
      onPress,
    });
    if (this.app.game.campaign.rungsWon) return;
    layer.icon(area.x + area.width + 8, area.y + 12, 'things:bubble/alert');
    announce(t('tournament.isOpen'));
  }

  private addTallies(layer: Layer): void {
    const { campaign } = this.app.game;
    const tallies = [
      ['icons:savings', t('courtyard.savings'), campaign.player.coins],
      ['ui:star/full', t('courtyard.score'), scoreOf(campaign, this.app.game.content.pack)],
    ] as const;
    tallies.forEach(([icon, name, amount], index) => {
      const plate = cell(box(view.left + 4, view.top + 4, 84, 30), index, tallies.length, 3);
      layer.panel(plate, 'dark');
      layer.icon(plate.x + 14, plate.y + 15, icon);
      layer.label(box(plate.x + 26, plate.y + 3, 55, 10), name, { size: 'small', colour: 'cream' });
      layer.label(box(plate.x + 26, plate.y + 12, 55, 15), String(amount), { outlined: true, colour: 'gold' });
    });
    announce(tallies.map(([, name, amount]) => t('courtyard.figure', { name, amount })).join(' '));
  }

  private visit(layer: Layer, place: Stall, owner: BinderOwner): void {
    this.visited = place.id;
    if (!place.screens) return openGate(this);
    const screens = place.screens(owner);
    layer.destroy();
    this.openBinder(
      new Binder(
        owner,
        screens,
        screens.find(({ id }) => id === place.id),
      ),
    );
  }

  private openBinder(binder: Binder): void {
    this.binder = binder;
    this.yard.empty();
    binder.open(this, () => this.showPlaces());
  }
}
