import { t } from '../../../platform/language';
import { otherSide, type Side } from '../../../rules/bew';
import { friendly } from '../match/bout';
import { addFooter, addHeader } from '../parts/layout';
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
