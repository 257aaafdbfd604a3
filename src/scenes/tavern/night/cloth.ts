// Both teams on the table, as the match will find them: the leads in the middle, face to face.
import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import {
  arrowsByPlace,
  RESPONSE_SLOTS,
  TEAM_SIZE,
  typeEdge,
  type CardKind,
  type Side,
  type Team,
} from '../../../rules/bew';
import { box, centred, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import type { Layer } from '../../../ui/layer';
import { tokenOf } from '../../../views/bew/art-names';
import { Figure } from '../../../views/bew/figure';
import { badge } from '../../../views/bew/pictures';
import { arrowWords, spokenCollectable, type Collectable } from '../../../views/bew/words';
import type { AddSpot } from '../builder/spots';
import { facingOf } from '../match/battlefield';
import { addBareButton, type Pressable } from '../parts/bare-button';
import { LEFT, RIGHT } from '../parts/layout';

const LEAD_OUT = 25;
const PITCH = 42;
const STAND = { top: 173, height: 50 };
const FEET = 218;
const MAT = { top: 204, height: 43 };
const SLOT = 24;

function standBox(side: Side, slot: number): Box {
  return centred(ROOM.centreX - facingOf(side) * (LEAD_OUT + slot * PITCH), STAND.top, PITCH, STAND.height);
}

function itemBox(side: Side, slot: number): Box {
  return box(standBox(side, slot).x + 14, STAND.top + STAND.height, SLOT, SLOT);
}

/** The map, then the responses, down the table's end. */
function cardBox(side: Side, row: number): Box {
  return box(side === 0 ? LEFT : RIGHT - SLOT, STAND.top + STAND.height + (row - RESPONSE_SLOTS) * SLOT, SLOT, SLOT);
}

/** A strip of each side's colour tells the two queues apart. */
function addMat(layer: Layer, side: Side): void {
  const width = TEAM_SIZE * PITCH;
  const x = Math.min(standBox(side, 0).x, standBox(side, TEAM_SIZE - 1).x);
  const colour = side === 0 ? COLOURS.darkBlue : COLOURS.darkRed;
  const mat = layer.scene.add.rectangle(x, MAT.top, width, MAT.height, colour, 0.8);
  layer.add(mat.setOrigin(0).setStrokeStyle(1, COLOURS.ink));
}

function standOn(layer: Layer, button: Pressable, side: Side, slot: number, bewId: string | undefined): void {
  const { x } = middle(standBox(side, slot));
  const item = itemBox(side, slot);
  badge(button, x, FEET, 'bew-cards:base');
  if (bewId) button.face.add(new Figure(layer.scene, x, FEET, bewId, facingOf(side)));
  else badge(button, x, FEET - 12, 'bew-cards:slot/bew');
  const style = { outlined: true, align: 'centre', valign: 'middle' } as const;
  layer.label(box(bewId ? item.x - 11 : x - 5, item.y, 10, SLOT - 2), String(slot + 1), style);
}

/** Arrows on a plate, at a bew's feet. */
function addArrowPlate(layer: Layer, stand: Box, arrows: number): void {
  const count = Math.abs(arrows);
  const { x } = middle(stand);
  const art = `bew-cards:grid/${arrows > 0 ? 'effective' : 'ineffective'}` as const;
  if (count > 0) layer.panel(centred(x, FEET - 8, count * 9 + 7, 13), 'bubble');
  for (let arrow = 0; arrow < count; arrow++) layer.icon(x + arrow * 9 - (count - 1) * 4, FEET - 2, art);
}

export function addOurSide(layer: Layer, team: Team, rival: Team, addSpot: AddSpot): void {
  const addCardSlot = (controlId: string, at: Box, kind: CardKind, slot: number, id: string | null): void => {
    const icon = id === null ? (`bew-cards:slot/${kind}` as const) : tokenOf({ kind, id });
    addSpot({ controlId, box: at, kind, id, slot }, { icon });
  };
  addMat(layer, 0);
  for (let slot = 0; slot < TEAM_SIZE; slot++) {
    const member = team.bews[slot];
    const stand = standBox(0, slot);
    const spot = { controlId: `bew-${slot}`, box: stand, kind: 'bew', id: member?.bewId ?? null, slot } as const;
    const arrows = arrowsByPlace(team, rival, BEW)[slot] ?? 0;
    const button = addSpot(spot, { bare: true }, arrowWords(arrows));
    standOn(layer, button, 0, slot, member?.bewId);
    if (!member) continue;
    addArrowPlate(layer, stand, arrows);
    addCardSlot(`item-${slot}`, itemBox(0, slot), 'item', slot, member.item);
  }
  addCardSlot('map', cardBox(0, 0), 'map', 0, team.map);
  for (let slot = 0; slot < RESPONSE_SLOTS; slot++)
    addCardSlot(`response-${slot}`, cardBox(0, slot + 1), 'response', slot, team.responses[slot] ?? null);
}

export function addRivalSide(layer: Layer, rival: Team, describe: (piece: Collectable) => void): void {
  const reading = (id: string, at: Box, piece: Collectable): Parameters<typeof addBareButton>[1] => ({
    id,
    box: at,
    spoken: `${t('bew.rivals')}: ${spokenCollectable(piece)}`,
    sound: null,
    onFocus: () => describe(piece),
  });
  const addCard = (id: string, at: Box, piece: Collectable): unknown =>
    addButton(layer, { ...reading(id, at, piece), skin: 'danger', icon: tokenOf(piece) });
  addMat(layer, 1);
  rival.bews.forEach(({ bewId, item }, slot) => {
    const button = addBareButton(layer, reading(`rival-${slot}`, standBox(1, slot), { kind: 'bew', id: bewId }));
    standOn(layer, button, 1, slot, bewId);
    if (item) addCard(`rival-item-${slot}`, itemBox(1, slot), { kind: 'item', id: item });
  });
  if (rival.map) addCard('rival-map', cardBox(1, 0), { kind: 'map', id: rival.map });
  rival.responses.forEach((id, slot) =>
    addCard(`rival-response-${slot}`, cardBox(1, slot + 1), { kind: 'response', id }),
  );
}

/** At each of the rival's bews, how this one's types do against it. */
export function addPairArrows(layer: Layer, bewId: string, rival: Team): void {
  rival.bews.forEach((foe, slot) => addArrowPlate(layer, standBox(1, slot), typeEdge(bewId, foe.bewId, BEW)));
}
