import { t } from '../../platform/language';
import { looks, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { scoreOf, starsOf, type Campaign } from '../../rules/campaign/campaign';
import type { Ending } from '../../rules/morning/record';
import { show } from '../../ui/art';
import { box, centred, inset } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { speechBox } from '../../ui/dialogue';
import { announce } from '../../ui/html/announce';
import { Layer } from '../../ui/layer';
import type { Theatre } from './theatre';
import type { Troupe } from './troupes';

const GROUND = 238;
const MARCH_MS = 1500;
const BOW_MS = 2300;
const WIDEST_PLACE = 100;

function atlasesOf(troupe: Troupe | undefined): string[] {
  return troupe?.marchers.map(({ walk }) => walk.slice(0, walk.indexOf(':'))) ?? [];
}

/** One troupe marches in, bows under its credit, and marches off. */
export async function march(theatre: Theatre, troupe: Troupe, following: Troupe | undefined): Promise<void> {
  const { scene, pace } = theatre;
  const { heading, words, marchers } = troupe;
  await scene.fetchArt(atlasesOf(troupe));
  void scene.fetchArt(atlasesOf(following));
  const layer = new Layer(scene, { passive: true });
  const card = centred(ROOM.centreX, view.top + 22, 290, 46);
  const ribbon = centred(ROOM.centreX, card.y - 14, 220, 22);
  layer.panel(card);
  layer.panel(ribbon, 'ribbon');
  layer.label(inset(ribbon, 6, 2), heading, { size: 'title', outlined: true, align: 'centre', valign: 'middle' });
  layer.label(box(card.x + 10, card.y + 10, card.width - 20, 30), words, { align: 'centre', valign: 'middle' });
  announce(`${heading}. ${words} ${marchers.map(({ name }) => name).join(', ')}.`);

  const width = Math.min(WIDEST_PLACE, Math.floor(390 / marchers.length));
  const placed = marchers.map((marcher, index) => ({
    ...marcher,
    x: Math.round(ROOM.centreX + (index - (marchers.length - 1) / 2) * width),
    sprite: theatre.put(marcher.walk, -ROOM.width, GROUND).setFlipX(marcher.turned ?? false),
  }));
  const cross = (from: number): Promise<void> =>
    pace.run(MARCH_MS, (share) => {
      const way = from + share;
      placed.forEach(({ sprite, x }, index) => {
        const hop = Math.abs(Math.sin(share * Math.PI * 6 + index)) * 4 * Math.min(1, Math.abs(way) * 8);
        if (looks.reducedMotion) sprite.setPosition(x, GROUND).setAlpha(1 - Math.abs(way));
        else sprite.setPosition(Math.round(x + way * (view.width / 2 + 220)), Math.round(GROUND - hop));
      });
    });
  await theatre.act(async () => {
    await cross(-1);
    const names = placed.map(({ sprite, bow, walk, name, x }) => {
      show(sprite, bow ?? walk);
      return layer.label(centred(x, GROUND + 5, width - 2, 15), name, { outlined: true, align: 'centre' });
    });
    await pace.wait(BOW_MS);
    for (const name of names) name.destroy();
    for (const { sprite, walk } of placed) show(sprite, walk);
    await cross(0);
  });
  for (const { sprite } of placed) sprite.destroy();
  layer.destroy();
}

/** The ending's name and what the game came to. Settles when the player goes on. */
export function closingWords({ scene }: Theatre, ending: Ending, campaign: Campaign): Promise<void> {
  const layer = new Layer(scene, { guardMs: 400 });
  const title = `${t('kingdom.theEnd')} · ${t(`kingdom.${ending}Title`)}`;
  const ribbon = centred(ROOM.centreX, view.top + 6, 240, 24);
  layer.panel(ribbon, 'ribbon');
  layer.label(inset(ribbon, 6, 2), title, { size: 'title', outlined: true, align: 'centre', valign: 'middle' });

  const area = speechBox();
  const { pack } = scene.app.game.content;
  const stars = t('shell.stars', { count: starsOf(campaign, pack) });
  const score = `${t('morning.score')} ${scoreOf(campaign, pack)}`;
  const parting = t(ending === 'honours' ? 'kingdom.thanks' : 'kingdom.otherEndings');
  layer.panel(area);
  layer.icon(area.x + 19, area.y + 18, 'ui:star/full');
  layer.label(box(area.x + 28, area.y + 9, 104, 16), stars, { size: 'title' });
  layer.icon(area.x + 144, area.y + 18, 'ui:coin');
  layer.label(box(area.x + 153, area.y + 9, 130, 16), score, { size: 'title' });
  layer.label(box(area.x + 12, area.y + 29, 280, 14), parting, { colour: 'faded' });
  announce(`${title}. ${stars}. ${score}. ${parting}`);
  return new Promise((resolve) => {
    const onPress = (): void => {
      layer.destroy();
      resolve();
    };
    const place = box(area.x + area.width - 88, area.y + 14, 76, BUTTON_HEIGHT);
    addButton(layer, { id: 'ranking', box: place, label: t('kingdom.toRanking'), skin: 'go', onPress });
  });
}
