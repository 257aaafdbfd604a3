import { TABLE } from '../../../src/content/table';
import { AWKWARD } from '../../support/table';
import { onProgramme } from '../../support/programme';
import { visit } from '../table/visit';
import type { Tour } from '../tour';

export const tableProgramme: Tour = async (player, look) => {
  const { therapist, show } = visit(player, look);
  const { circle, dossier } = onProgramme({ stop: 3, children: AWKWARD });
  circle.group.jar = { marks: TABLE.jar.marks - 1, opened: 0 };
  circle.give(0, 'corujuz');
  await therapist.open(dossier);
  await show('programme', ['menu', 'programme']);
  await show('schedule', ['schedule', 'card-2']);
  await show('programme-hub', ['done', 'done'], 'journey');
  await show('journey', ['journey']);
  await show('story', ['onward'], 'next');
  await show('mission', ['skip-story']);
  await show('fork', ['onward', ...circle.group.players.map(({ id }) => `way1-${id}`)]);
  await show('way-prize', ['go', 'skip-story']);
  await show('album', ['ok', 'journey', 'album']);
  await show('marks-how', ['close', 'close', 'mark', 'several', `mark-${circle.id(0)}-o3`, `mark-${circle.id(2)}-o3`]);
  await show('medals', ['give', 'mark', 'mark-all-o3']);
  await show('jar', ['ok', 'jar']);
  await show('gift', ['ok', 'trade', 'gift']);
  await show('gift-given', ['give']);
  await show('closing', ['ok', 'end', 'feeling-good', 'helper-therapist']);
};

export const tableHelping: Tour = async (player, look) => {
  const { therapist, show } = visit(player, look);
  const { circle, dossier } = onProgramme({ children: AWKWARD });
  circle.child(0).pictures = true;
  circle.group.config.rolls = 'none';
  await therapist.open(dossier);
  await show('setback-chosen', ['battle', 'setback']);
  await show('setback', ['go'], 'ready');
  await show('pictures', ['ready'], 'big-attack');
  await show('boosts', [`booster-${circle.id(1)}`], 'boost-cheer');
  await show('boosters', ['boost-shield', 'usual'], 'attack');
  await show('friends', ['friends'], 'pass');
  await show('whom', ['ask'], `friend-${circle.id(2)}`);
  await show('got-away', [`friend-${circle.id(2)}`, 'boost-cheer', 'friends', 'pass', 'friends', 'pass'], 'next');
  await show('retry', ['next'], 'retry');
  await show('rescue-chosen', ['later', 'battle', 'kind-trainer', 'setback', `for-${circle.id(0)}`]);
  await show('rescue', ['go', 'ready'], 'attack');
  await show('lift', ['friends'], 'lift-0');
  await show('join', ['lift-0', 'friends', 'join', `friend-${circle.id(3)}`], 'yes');
};
