// A child's team, box, bag, shop and album, in the courtyard's binder.
import { t } from '../../../platform/language';
import { done } from '../../../rules/common/outcome';
import { childOf, mayManage } from '../../../rules/table';
import { box } from '../../../ui/box';
import { Layer } from '../../../ui/layer';
import { fitName } from '../../../views/battle/words';
import { Binder, type Screen } from '../../../views/binder/binder';
import { binderFrame } from '../../../views/binder/frame';
import type { BinderOwner } from '../../../views/binder/owner';
import { AlbumScreen, shopScreens, teamScreens } from '../../../views/binder/tabs';
import type { TableScreen } from '../screen';
import { Sheet } from '../../../ui/html/sheet';
import { childName } from '../names';
import { childArt } from '../words';
import { CornerScreen } from './corner';

export type BinderPage = 'team' | 'shop' | 'corner' | 'album';

function keeperOf(screen: TableScreen, child: string): BinderOwner {
  return {
    get player() {
      return childOf(screen.group, child);
    },
    get calm() {
      return screen.calm;
    },
    hasSign: true,
    allows: mayManage,
    manage(action) {
      const outcome = screen.table.dispatch({ type: 'manage', child, action });
      if (!outcome.ok) return outcome;
      return done(outcome.events.flatMap((event) => (event.type === 'manage' ? [event.event] : [])));
    },
  };
}

export function openBinder(screen: TableScreen, child: string, wanted: BinderPage): void {
  const keeper = keeperOf(screen, child);
  const shop = [...shopScreens(keeper), new CornerScreen(screen, child)];
  const screens: Screen[] = { team: teamScreens(keeper), shop, corner: shop, album: [new AlbumScreen()] }[wanted];
  screen.binderPage = {
    child,
    binder: new Binder(
      keeper,
      screens,
      screens.find(({ id }) => id === wanted),
    ),
  };
  Sheet.closeAll();
  screen.refresh();
}

export function showBinder(screen: TableScreen, { child: id, binder }: NonNullable<TableScreen['binderPage']>): void {
  const child = childOf(screen.group, id);
  const name = childName(screen.group, child);
  binder.open(screen.scene, () => {
    screen.binderPage = undefined;
    screen.refresh();
  });
  binder.redraw(t('battle.turnOf', { name }));

  // Whose it is stays in sight where the view has room: by name, or else by face.
  const layer = new Layer(screen.scene, { passive: true });
  const room = binderFrame(true).sign;
  const sign = { ...room, width: Math.min(room.width, 150) };
  if (sign.width < sign.height) return;
  layer.panel(sign, 'dark');
  layer.icon(sign.x + 12, sign.y + 12, childArt(child, 'face'));
  const style = { size: 'title', outlined: true, colour: child.colour, valign: 'middle' } as const;
  if (sign.width >= 70) fitName(layer.label(box(sign.x + 27, sign.y + 3, sign.width - 31, 18), '', style), name);
}
