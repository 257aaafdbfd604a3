import type { ManageAction, Monster } from '../../../rules/monstrinhomon';
import { box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { across } from '../../../ui/layout';
import type { Page } from '../binder';
import { monsterWords, TILE, tileFace, tileOptions } from '../../monstrinho';
import { objection } from '../owner';

interface Pick {
  question: string;
  actionFor: (monster: Monster) => ManageAction;
  onPicked: (monster: Monster) => void;
  /** Where the focus would rather start. */
  prefers?: (monster: Monster) => boolean;
}

/** Asks for one of the team. Those that the action would be refused for say why. */
export function pickFromTeam(page: Page, { question, actionFor, onPicked, prefers }: Pick): void {
  const { owner, scene } = page;
  const { team } = owner.player;
  const { layer, area } = page.popUp(question, 360, 106);
  const note = layer.label(box(area.x + 12, area.y + 68, area.width - 24, 28), '', {
    align: 'centre',
    valign: 'middle',
  });
  const row = box(area.x, area.y + 22, area.width, TILE.height);
  const refusals = team.map((monster) => objection(owner, actionFor(monster)));
  const tiles = across(row, team, 2, TILE.width).map(([monster, tile], index) => {
    const refusal = refusals[index];
    const { face, control } = addButton(layer, {
      ...tileOptions(monster, tile),
      disabled: Boolean(refusal),
      onFocus: () => note.setWords(refusal ?? monsterWords(monster)),
      onRefused: () => announce(refusal ?? ''),
      onPress: () => {
        layer.destroy();
        onPicked(monster);
      },
    });
    face.add(tileFace(scene, tile, monster));
    return control;
  });
  const preferred = team.findIndex((monster, index) => !refusals[index] && prefers?.(monster));
  (tiles[preferred] ?? tiles[refusals.indexOf(null)] ?? tiles[0])?.focus();
}
