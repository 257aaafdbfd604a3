import { done } from '../../../rules/common/outcome';
import { type Child, foeRoller, seated } from '../../../rules/table';
import { BattleView } from '../../../views/battle/battle-view';
import type { Sitter } from '../../../views/battle/source';
import type { TableScreen } from '../screen';
import { childName } from '../names';
import { childArt } from '../words';

/** The view is tied to the battle as it is now. After an undo, or a child's coming or going, it is made anew. */
export function showBattle(screen: TableScreen, again: boolean): void {
  const { group, scene, table } = screen;
  const bout = group.currentEncounter;
  if (!bout) return;
  const children = seated(group, bout);
  const sitterOf = (child: Child): Sitter => ({
    name: childName(group, child),
    colour: child.colour,
    face: childArt(child, 'face'),
  });
  const view = new BattleView(scene, {
    battle: bout.battle,
    get players() {
      return children.map((child) => ({ ...child, name: childName(group, child) }));
    },
    sitters: children.map(sitterOf),
    get foeRoller() {
      const child = foeRoller(group);
      return child && sitterOf(child);
    },
    dispatch(action) {
      const outcome = table.dispatch({ type: 'battle', action });
      if (!outcome.ok) return outcome;
      return done(outcome.events.flatMap((event) => (event.type === 'battle' ? [event.event] : [])));
    },
    finish: () => void screen.act({ type: 'leaveBattle' }),
    speed: () => scene.app.game.state.settings.battleSpeed,
    calm: screen.calm,
  });
  void view.play(again);
}
