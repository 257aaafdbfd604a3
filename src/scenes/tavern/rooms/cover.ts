import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { otherSide, Side, TEAM_SIZE } from '../../../rules/bew';
import { friendly } from '../match/bout';
import { facingOf } from '../match/table';
import { addFooter, addHeader } from '../parts/layout';
import { hop } from '../parts/pictures';
import { addSpeaker } from '../parts/speech';
import type { Host, ScreenNamed } from '../screens';

function playerName(seat: Side): string {
  return t('bew.player', { number: seat + 1 });
}

/** Shown while the device changes hands, with neither team in sight. */
export function showCover(host: Host, { bench, ready }: ScreenNamed<'cover'>): void {
  const layer = host.layer({ name: t('bew.duel'), guardMs: 400, onBack: () => host.go({ name: 'hall' }, 'duel') });
  const handOver = t('bew.handOver', { name: playerName(bench.seat), other: playerName(otherSide(bench.seat)) });
  addHeader(layer, t('bew.duel'), 0);
  addSpeaker(
    layer,
    bench.seat === 0 || ready ? 'knight' : 'guest',
    ready ? 'glad' : 'idle',
    ready ? t('bew.bothReady') : handOver,
  );
  for (const side of Side.values) {
    const isBuilt = ready || side < bench.seat;
    for (let place = 0; place < TEAM_SIZE; place++) {
      const x = ROOM.centreX - facingOf(side) * (28 + place * 45);
      layer.icon(x, 228, 'bew-cards:base');
      if (isBuilt) hop(layer.icon(x, 218, 'bew-cards:type/MI'), -1, place * 110);
    }
  }
  addFooter(layer, [
    ready
      ? {
          id: 'fight',
          skin: 'go',
          icon: 'bew-cards:tool/duel',
          label: t('bew.fight'),
          onPress: () => friendly(host, bench),
        }
      : {
          id: 'next',
          skin: 'go',
          icon: 'bew-cards:tool/team',
          label: t('bew.sitDown'),
          onPress: () => host.go({ name: 'builder', bench }),
        },
  ]);
  layer.focus(ready ? 'fight' : 'next');
}
