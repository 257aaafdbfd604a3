import type { Ending } from '../../../src/rules/morning/record';
import { savedAfter } from '../kingdom/saves';
import type { Player } from '../player';
import { untilText, type Tour } from '../tour';

const CAUGHT = ['botom', 'tucanto', 'capiflor', 'boitata'];

/** Presses on to the next speech, and lets it be spelt out. */
async function nextSpeech(player: Player) {
  await player.skipTo('next');
  await player.frames(170);
}

function endingTour(ending: Ending, speeches: number): Tour {
  return async (player, look) => {
    const saved = await savedAfter(Infinity);
    saved.campaign!.phase = { name: 'ending', ending };
    await player.open({ saved });
    for (let speech = 1; speech <= speeches; speech++) {
      await nextSpeech(player);
      await look(`ending-${ending}-${speech}`);
      await player.choose('next');
    }
    await player.skipTo('ranking');
    await player.frames(40);
    await look(`ending-${ending}-close`);
  };
}

export const endingHonours = endingTour('honours', 8);
export const endingAccepted = endingTour('accepted', 8);
export const endingBanished = endingTour('banished', 6);

export const endingCredits: Tour = async (player, look) => {
  const saved = await savedAfter(Infinity);
  saved.campaign!.phase = { name: 'ending', ending: 'banished' };
  saved.campaign!.player.album.caught.push(...CAUGHT);
  await player.open({ saved });
  for (let speech = 0; speech < 6; speech++) {
    await nextSpeech(player);
    await player.choose('next');
  }
  const credited = ['morning.baker', 'kingdom.witch', 'kingdom.guard', 'species.botom.name1'];
  for (const [index, key] of credited.entries()) {
    await untilText(player, key);
    await player.frames(20);
    await look(`credits-${index + 1}`);
  }
};

export const kingdomMap: Tour = async (player, look) => {
  await player.open({ saved: await savedAfter(1) });
  await player.choose('gate');
  await player.reach('kingdom');
  await player.frames(14);
  await look('kingdom-reveal');
  await player.frames(90);
  await (player.hands.device === 'touch' ? player.focus('morning-03') : player.press('right'));
  await player.page.waitForTimeout(150);
  await player.frames(4);
  await look('kingdom-closed');

  await player.open({ saved: await savedAfter(9) });
  await player.choose('gate');
  await player.reach('kingdom');
  await player.frames(160);
  await look('kingdom-next');
  await (player.hands.device === 'touch' ? player.focus('morning-09') : player.press('left'));
  await player.page.waitForTimeout(150);
  await player.frames(60);
  await look('kingdom');
};
