import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import type { NewsOf } from '../../rules/monstrinhomon';
import { show } from '../../ui/art';
import { centred } from '../../ui/box';
import { announce } from '../../ui/html/announce';
import { cells, REST, rows } from '../../ui/layout';
import type { Limelight } from '../../views/battle/show';
import { addRays, nightfall, Podium } from '../../views/battle/story/podium';
import { monsterName, sentences } from '../../views/battle/words';
import { addKind } from '../../views/monstrinho';

const FEET = { x: ROOM.centreX, y: 204 };
const CRACKS = ['battle:egg/0', 'battle:egg/1', 'battle:egg/2'] as const;

async function rock(limelight: Limelight): Promise<void> {
  const { flair, pace } = limelight;
  const layer = nightfall(limelight);
  const rays = addRays(limelight, layer, FEET, 'newcomer').setScale(0);
  const egg = layer.sprite(FEET.x, FEET.y + 2, CRACKS[0]);
  layer.label(centred(FEET.x, 244, 380, 30), t('battle.hatching'), { size: 'title', outlined: true, align: 'centre' });
  announce(t('battle.hatching'));
  for (const [index, art] of CRACKS.entries()) {
    await pace.wait(500);
    show(egg, art);
    flair.sound('orbShake', { rate: 1 + index / 4 });
    await pace.run(360, (share) => {
      egg.setX(FEET.x + Math.round(Math.sin(share * Math.PI * 4) * (2 + index)));
      rays.setScale((index + share) / 8);
    });
  }
  await pace.wait(300);
  layer.destroy();
}

export async function showHatching(
  limelight: Limelight,
  { monster, home, newSpecies }: NewsOf<'hatched'>,
): Promise<void> {
  await limelight.pace.skippable(() => rock(limelight));
  const name = monsterName(monster);
  const podium = new Podium(limelight, monster, t('battle.hatched'), 'newcomer', 'battle:fx/levelUp');
  const [kind, words] = rows(podium.page, [20, REST]);
  const lines = [t(home === 'team' ? 'battle.toTeam' : 'battle.toBox', { name }), t('battle.willFight')];
  if (newSpecies) lines.push(t('battle.newSpecies'));
  podium.tag(`${name}, ${t('battle.level', { level: monster.level })}`);
  addKind(podium.layer, kind.x + 25, kind.y, monster);
  cells(words, 1, lines.length).forEach((room, index) =>
    podium.layer.label(room, lines[index] ?? '', {
      align: 'centre',
      valign: 'middle',
      colour: index === 2 ? 'darkRed' : 'brown',
    }),
  );
  announce(sentences(t('battle.hatched'), ...lines));
  limelight.flair.jingle('caught');
  limelight.flair.cry(monster);
  await podium.close();
}
