// Tells a story's pictures, one after the other.
import type Phaser from 'phaser';
import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { at } from '../../../rules/common/lists';
import { present, propose, type Stop } from '../../../rules/table';
import { addSprite, type Art, show } from '../../../ui/art';
import { atlasOf } from '../../../ui/art-name';
import { box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import { say } from '../../../ui/dialogue';
import { Sheet } from '../../../ui/html/sheet';
import { Layer } from '../../../ui/layer';
import { type Look, poseArt } from '../../../views/battle/assets';
import { hover, moveTo } from '../../../views/stagecraft';
import type { TableScreen } from '../screen';
import type { Actor, Move, Picture, Telling } from './story';

const PARTY_PITCH = 20;
const FADE_MS = 300;
const UNDER_THE_WORDS = 999;
const OVER_THE_WORDS = 3900;

/** One sprite of an actor: how far it stands from the actor's place, and what its looks are called. */
interface Part {
  aside: number;
  first: Art;
  moves: readonly Move<Art>[];
}

function partOf<Shown>(first: Shown, moves: readonly Move<Shown>[] = [], artOf: (look: Shown) => Art, aside = 0): Part {
  return {
    aside,
    first: artOf(first),
    moves: moves.map(({ look, ...move }) => ({ ...move, look: look && artOf(look) })),
  };
}

function partsOf({ group }: TableScreen, actor: Actor, foe: Look): Part[] {
  if ('art' in actor) return [partOf(actor.art, actor.moves, (art) => art)];
  if ('foe' in actor) return [partOf(actor.foe, actor.moves, (pose) => poseArt(foe, pose))];
  const children = present(group);
  return children.map(({ portrait, colour }, place) => {
    const aside = Math.round((place - (children.length - 1) / 2) * PARTY_PITCH);
    return partOf(actor.party, actor.moves, (pose) => `travellers:${portrait}/${colour}/${pose}`, aside);
  });
}

/** `isHeard` is for one of a party, so that six children do not make a sound six times. */
async function perform(
  screen: TableScreen,
  sprite: Phaser.GameObjects.Sprite,
  { aside, moves }: Part,
  isHeard: boolean,
): Promise<void> {
  const { pace } = screen.scene;
  for (const { x, y = sprite.y, ms, arc, look, flipped = sprite.flipX, sound, alpha } of moves) {
    if (look) show(sprite, look, true);
    if (sound && isHeard) screen.flair.sound(sound);
    if (alpha !== undefined) void pace.tween({ targets: sprite, alpha, duration: ms });
    await moveTo(pace, sprite.setFlipX(flipped), x === undefined ? sprite.x : x + aside, y, ms, { arc });
  }
}

function stage(screen: TableScreen, { painting, actors }: Picture, foe: Look): Promise<unknown> {
  const { scene } = screen;
  addSprite(scene, ROOM.centreX, ROOM.height, painting);
  const performances = actors.flatMap((actor) =>
    partsOf(screen, actor, foe).map(async (part, place) => {
      const { x, y, flipped = false, alpha = 1, hovers } = actor;
      const sprite = addSprite(scene, x + part.aside, y, part.first)
        .setFlipX(flipped)
        .setAlpha(alpha);
      await perform(screen, sprite, part, place === 0);
      if (hovers) hover(sprite);
    }),
  );
  return Promise.all(performances);
}

async function tellPicture(screen: TableScreen, telling: Telling): Promise<void> {
  const { scene } = screen;
  const picture = at(telling.pictures, telling.shown);
  const performance = stage(screen, picture, telling.foe);
  const veil = scene.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.ink).setOrigin(0).setDepth(UNDER_THE_WORDS);
  const fade = (alpha: number): Promise<void> => scene.pace.tween({ targets: veil, alpha, duration: FADE_MS });
  await scene.pace.skippable(() => Promise.all([fade(0), performance]));
  screen.say(t(picture.words));
  await say(scene, { words: t(picture.words), voice: screen.calm || screen.group.config.speaks ? null : undefined });
  await scene.pace.skippable(() => fade(1));
  if (telling.shown + 1 === telling.pictures.length) return screen.endTelling();
  telling.shown++;
  screen.refresh();
}

export function showStory(screen: TableScreen): void {
  const { scene, telling } = screen;
  if (!telling) return;
  const layer = new Layer(scene, { passive: true });
  const area = box(view.left + 4, view.top + 4, BUTTON_HEIGHT, BUTTON_HEIGHT);
  layer.container.setDepth(OVER_THE_WORDS);
  addButton(layer, {
    id: 'skip-story',
    box: area,
    icon: 'ui:cross',
    spoken: t('journey.skip'),
    onPress: () => screen.endTelling(),
  });
  void tellPicture(screen, telling);
}

/** The foe has the size at which the children would meet it. */
export function tell(screen: TableScreen, stop: Stop, pictures: readonly Picture[], onTold: () => void): void {
  const foe = { monsterId: stop.foe, level: propose(screen.group, 'boss', {}, TABLE)?.encounter.foes[0]?.level ?? 1 };
  const parts = pictures.flatMap(({ actors }) => actors.flatMap((actor) => partsOf(screen, actor, foe)));
  const looks = parts.flatMap(({ first, moves }) => [first, ...moves.flatMap(({ look }) => look ?? [])]);
  const atlases = [...new Set([...pictures.map(({ painting }) => painting), ...looks].map(atlasOf))];
  Sheet.closeAll();
  screen.telling = { sitting: screen.group.currentSession?.id, pictures, shown: 0, foe, atlases, onTold };
  screen.refresh();
}
