import { writeBackup } from '../../../src/save/table-backup';
import { AWKWARD, pastOf } from '../../support/table';
import { Therapist } from '../table/therapist';
import type { Tour } from '../tour';

function visit(...[player, look]: Parameters<Tour>) {
  const therapist = new Therapist(player);
  /** Presses the controls, waits for `ready`, and looks. */
  const show = async (screen: string, presses: string[], ready = 'close') => {
    await therapist.press(...presses);
    await therapist.see(ready);
    await look(`table-${screen}`);
    await therapist.audit(screen);
  };
  return { therapist, show };
}

export const tableFirstDay: Tour = async (player, look) => {
  const { therapist, show } = visit(player, look);
  await therapist.open();
  await show('welcome', []);
  await show('classes', ['new-group', 'add-child', 'class-2']);
  await show('portraits', ['class-ladino', 'face-2']);
  await therapist.press('portrait-cap');
  await therapist.type('name-0', 'João');
  await show('new-group', []);
  await show('today', ['make']);
  await show('hub', ['go'], 'battle');
  await show('wild', ['battle']);
  await show('wild-battle', ['go'], 'attack');
  await show('foe-roll', ['attack', 'roll:1'], 'roll:2');
  await show('menu', ['menu']);
  await show('which-battle', ['shelve', 'battle', 'kind-boss', 'go', 'menu', 'end']);
};

export const tableOfSix: Tour = async (player, look) => {
  const { therapist, show } = visit(player, look);
  const { circle, dossier } = pastOf(12, AWKWARD);
  circle.begin(new Date().toLocaleDateString('sv'));
  circle.give(0, 'corujuz');
  circle.give(3, 'jabutim');
  circle.child(0).keepsakes.push('marble', 'kite');
  circle.child(2).team = [];
  circle.give(2, 'quatino');
  circle.mark(0, 'o3', 'o3', 'o3', 'o2');
  circle.mark(4, ...Array(9).fill('o3'));
  circle.attendance(3).catches.push({ monsterId: 'jabutim', level: 5 });
  await therapist.open(dossier, '1234');
  await show('hub-of-six', [], 'battle');
  await show('child', [`child-${circle.id(2)}`]);
  await show('corner', ['starter', 'corner'], 'ware-pena');
  await show('team', ['back', 'team', `pick-${circle.id(0)}`], 'tab-box');
  await show('trade', ['back', 'trade', 'yes0']);
  await show('traded', ['yes1']);
  await show('trainer', ['ok', 'battle', 'kind-trainer']);
  await show('battle-of-six', ['go'], 'attack');
  await show('marks', ['mark']);
  await show('medal', [`mark-${circle.id(0)}-o1`]);
  await therapist.press('ok', 'menu', 'end');
  await therapist.see('finish');
  await player.frames(90, { fps: 30 });
  await show('summary', [], 'finish');
  await show('pin', ['panel']);
  await therapist.digits('1234');
  await show('history', [`history-${circle.id(1)}`]);
  await show('correction', ['correct-12', 'more-o1']);
  await show('delete-sitting', ['delete-sitting'], 'no');
  await show('date', ['no', 'change-date']);
  await show('children', ['close', 'done', 'tab-children']);
  await show('objective', ['tab-objectives', 'add-objective']);
  await show('records', ['close', 'tab-records']);
  await therapist.pickFile(writeBackup([{ ...pastOf(10, AWKWARD).dossier, sittings: [] }], '2026-05-05'));
  await show('import', [], 'no');
  await show('backup', ['no', 'close', 'finish']);
};

export const tableWithPatterns: Tour = async (player, look) => {
  const { therapist, show } = visit(player, look);
  const { circle, dossier } = pastOf(1, AWKWARD);
  circle.begin(new Date().toLocaleDateString('sv'));
  await therapist.open(dossier);
  await show('patterns-chosen', ['menu', 'patterns']);
  await show('patterns', ['close', 'battle', 'kind-trainer', 'go'], 'attack');
  await show('patterns-targets', ['attack'], 'target:foes:1');
};
