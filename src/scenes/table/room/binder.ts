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

function keeperOf(host: TableScreen, child: string): BinderOwner {
  return {
    get player() {
      return childOf(host.group, child);
    },
    get calm() {
      return host.calm;
    },
    hasSign: true,
    allows: mayManage,
    manage(action) {
      const outcome = host.table.dispatch({ type: 'manage', child, action });
      if (!outcome.ok) return outcome;
      return done(outcome.events.flatMap((event) => (event.type === 'manage' ? [event.event] : [])));
    },
  };
}

export function openBinder(host: TableScreen, child: string, wanted: BinderPage): void {
  const keeper = keeperOf(host, child);
  const shop = [...shopScreens(keeper), new CornerScreen(host, child)];
  const screens: Screen[] = { team: teamScreens(keeper), shop, corner: shop, album: [new AlbumScreen()] }[wanted];
  host.binderPage = {
    child,
    binder: new Binder(
      keeper,
      screens,
      screens.find(({ id }) => id === wanted),
    ),
  };
  Sheet.closeAll();
  host.refresh();
}

export function showBinder(host: TableScreen, { child: id, binder }: NonNullable<TableScreen['binderPage']>): void {
  const child = childOf(host.group, id);
  const name = childName(host.group, child);
  binder.open(host.scene, () => {
    host.binderPage = undefined;
    host.refresh();
  });
  binder.redraw(t('battle.turnOf', { name }));

  // Whose it is stays in sight where the view has room: by name, or else by face.
  const layer = new Layer(host.scene, { passive: true });
  const room = binderFrame(true).sign;
  const sign = { ...room, width: Math.min(room.width, 150) };
  if (sign.width < sign.height) return;
  layer.panel(sign, 'dark');
  layer.icon(sign.x + 12, sign.y + 12, childArt(child, 'face'));
  const style = { size: 'title', outlined: true, colour: child.colour, valign: 'middle' } as const;
  if (sign.width >= 70) fitName(layer.label(box(sign.x + 27, sign.y + 3, sign.width - 31, 18), '', style), name);
}
