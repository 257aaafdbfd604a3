import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import type { ManageEvent } from '../../../rules/monstrinhomon';
import { addBurst, show } from '../../../ui/art';
import { centred } from '../../../ui/box';
import { say } from '../../../ui/dialogue';
import { Layer } from '../../../ui/layer';
import { poseArt } from '../../battle/assets';
import { addRibbon } from '../../battle/story/banner';
import { addSunburst } from '../../battle/story/sunburst';
import { monsterName, sentences } from '../../battle/words';
import type { Page } from '../binder';
import { cheer } from '../../monstrinho';

const SPOT = { x: ROOM.centreX, y: 204 };

/** An orb comes over from the trader, rocks, and opens on the newcomer. */
export async function welcome(
  { scene, flair }: Page,
  event: Extract<ManageEvent, { type: 'received' }>,
): Promise<void> {
  const { monster, home, newSpecies } = event;
  const { pace } = scene;
  const name = monsterName(monster);
  const layer = new Layer(scene);
  addSunburst(layer, { x: SPOT.x, y: SPOT.y - 28 }, 'newcomer', flair.gentle);
  layer.sprite(SPOT.x - 86, SPOT.y + 8, 'battle:shadow');
  layer.sprite(SPOT.x - 86, SPOT.y + 4, 'courtyard:trader/idle');
  layer.sprite(SPOT.x, SPOT.y + 5, 'battle:shadow');
  const orb = layer.sprite(SPOT.x - 70, SPOT.y - 20, 'battle:orb/orbeRaro/fly');
  scene.own(() => mixer.duck(1));

  await pace.skippable(async () => {
    flair.sound('orbThrow');
    await flair.toss(orb, SPOT, 50, 500);
    for (let shakes = 0; shakes < 2; shakes++) {
      show(orb, 'battle:orb/orbeRaro/shake', true);
      flair.sound('orbShake');
      await pace.wait(450);
    }
    await scene.fetchArt([`species-${monster.monsterId}`]);
    orb.destroy();
    layer.add(addBurst(scene, SPOT.x, SPOT.y - 24, flair.gentle ? 'battle:fx/appear' : 'battle:fx/burst'));
    flair.confetti({ x: SPOT.x, y: SPOT.y - 40 }, layer);
    cheer(layer.sprite(SPOT.x, SPOT.y, poseArt(monster, 'idle')), monster);
    addRibbon(layer, centred(SPOT.x, 88, 160, 26), name);
    flair.jingle('caught');
    flair.cry(monster);
    await pace.wait(500);
  });
  const words = sentences(
    t(home === 'team' ? 'battle.toTeam' : 'battle.toBox', { name }),
    newSpecies && t('battle.newSpecies'),
  );
  await say(scene, { words, speaker: t('courtyard.traderName') });
  mixer.duck(1);
  layer.destroy();
}
