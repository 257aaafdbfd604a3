import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { at } from '../../../rules/common/lists';
import { countOf, D20, type Phase } from '../../../rules/monstrinhomon';
import { artFor } from '../../../ui/art-name';
import { box, centred, inset, middle } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { cells } from '../../../ui/layout';
import type { Show } from '../show';
import { addDie } from '../story/die';
import type { Answer } from './lists';
import { Page } from './page';

const KEY_COLUMNS = 10;

/** Twenty keys for a real die, over the whole dock. */
export function askRoll(show: Show, { attempt }: Phase & { type: 'roll' }, answer: Answer): void {
  const { arena, dock, layout } = show;
  const { caption, tray } = layout;
  const page = new Page(show);
  const pad = { ...caption, height: tray.y + tray.height - caption.y };
  const isOwn = attempt.by.side === 'players';
  const banner = isOwn ? layout.banner(96, 20) : layout.banner(168, 30);
  const { turnSign } = layout;
  const isBeside = show.source.sitters && !layout.isCrowded('players');
  const sign = isBeside ? { ...banner, x: turnSign.x + turnSign.width + 4, y: turnSign.y } : banner;
  const roller = isOwn ? undefined : show.source.foeRoller;
  const words = t(isOwn ? 'battle.rollYours' : 'battle.rollAsk', { name: arena.nameOf(attempt.by) });
  if (roller) arena.showSitter(roller);
  dock.hint('');
  const asking = roller ? `${roller.name}: ${words}` : words;
  announce(asking);
  show.source.friends?.say(asking, true);
  page.layer.panel(sign, 'dark');
  page.layer.label(inset(sign, 6, 2), words, { outlined: true, align: 'centre', valign: 'middle' });
  page.layer.panel(pad, 'darkSlot');
  page.offer({
    id: 'roll',
    box: centred(ROOM.centreX, pad.y - BUTTON_HEIGHT - 2, 104, BUTTON_HEIGHT),
    skin: 'go',
    icon: 'icons:item/reroll',
    label: t('battle.rollForMe'),
    onChosen: () => answer({ type: 'roll' }),
  });
  for (const [index, key] of cells(inset(pad, 2), KEY_COLUMNS, D20 / KEY_COLUMNS, 2).entries()) {
    const natural = index + 1;
    page.offer({
      id: `roll:${natural}`,
      box: key,
      size: 'title',
      label: String(natural),
      onChosen: () => answer({ type: 'roll', natural }),
    });
  }
  page.open();
}

export function askReroll(show: Show, { seat, natural, success }: Phase & { type: 'reroll' }, answer: Answer): void {
  const page = new Page(show);
  const centre = middle(page.area);
  const player = at(show.source.players, seat);
  const [item = ''] = Object.entries(MONSTRINHOMON.items).find(([, { kind }]) => kind === 'reroll') ?? [];
  const words = t(success ? 'battle.rerollGood' : 'battle.rerollBad', { natural });
  show.dock.tell(words);
  show.source.friends?.say(words);
  page.layer.panel(page.area, 'glass');
  addDie(page.layer, centre, natural);
  page.offer({
    id: 'keep',
    box: box(centre.x - 144, centre.y - 16, 116, 32),
    icon: success ? 'ui:tick' : 'ui:cross',
    label: t('battle.keep'),
    onChosen: () => answer({ type: 'reroll', accept: false }),
  });
  page.offer({
    id: 'reroll',
    box: box(centre.x + 28, centre.y - 16, 116, 32),
    icon: artFor(`icons:item/${item}`),
    label: t('battle.reroll', { left: countOf(player, item) }),
    onChosen: () => answer({ type: 'reroll', accept: true }),
  });
  // Never on the Re-roll, which a press meant to hurry the turn would spend.
  page.open('keep');
}
