import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { otherSide, Side, TEAM_SIZE } from '../../../rules/bew';
import { confirm } from '../../../ui/dialogue';
import { facingOf } from '../match/battlefield';
import { addFooter, addHeader } from '../parts/layout';
import { hop } from '../../../views/bew/pictures';
import { addSpeaker } from '../parts/speech';
import type { TavernScreen } from '../screen';

function playerName(seat: Side): string {
  return t('bew.player', { number: seat + 1 });
}

/** Shown while the device changes hands, with neither team in sight. */
export function showCover(screen: TavernScreen): void {
  const { stay } = screen;
  const ready = stay.ready === 2;
  const bench = { kind: 'duel', seat: stay.ready === 0 ? 0 : 1 } as const;
  const startOver = async (): Promise<void> => {
    if (await confirm(screen, t('bew.duelOverAsk'))) screen.act({ type: 'restartDuel' });
  };
  const layer = screen.layer({ name: t('bew.duel'), guardMs: 400, onBack: () => screen.go({ name: 'hall' }, 'duel') });
  const handOver = t('bew.handOver', { name: playerName(bench.seat), other: playerName(otherSide(bench.seat)) });
  addHeader(layer, t('bew.duel'), 0);
  addSpeaker(
    layer,
    bench.seat === 0 || ready ? 'knight' : 'guest',
    ready ? 'glad' : 'idle',
    ready ? t('bew.bothReady') : handOver,
  );
  for (const side of Side.values) {
    const isBuilt = side < stay.ready;
    for (let place = 0; place < TEAM_SIZE; place++) {
      const x = ROOM.centreX - facingOf(side) * (28 + place * 45);
      layer.icon(x, 228, 'bew-cards:base');
      if (isBuilt) hop(layer.icon(x, 218, 'bew-cards:type/MI'), -1, place * 110);
    }
  }
  addFooter(layer, [
    ...(stay.ready > 0 ? [{ id: 'start-over', label: t('menu.startOver'), onPress: () => void startOver() }] : []),
    ready
      ? {
          id: 'fight',
          skin: 'go',
          icon: 'bew-cards:tool/duel',
          label: t('bew.fight'),
          onPress: () => screen.act({ type: 'playFriendly', kind: 'duel' }),
        }
      : {
          id: 'next',
          skin: 'go',
          icon: 'bew-cards:tool/team',
          label: t('bew.sitDown'),
          onPress: () => screen.go({ name: 'builder', bench }),
        },
  ]);
  layer.focus(ready ? 'fight' : 'next');
}
