import type Phaser from 'phaser';
import type { Recording } from '../game/recorded-game';
import type { Knight } from '../rules/road/knight/knight';
import { SUB } from '../rules/road/space';
import { SCENES } from './scenes';
import type { Router } from './router';
import { auditText } from './text-audit';

/** `window.beggars`, for `?debug`. Every reading is a copy, so the game cannot be changed through it. */
export function exposeState(router: Router, phaser: Phaser.Game): void {
  const knight = (): Knight | undefined => {
    const { place, campaign } = router.game.state;
    return place === 'campaign' ? campaign?.road?.knight : undefined;
  };
  const beggars = {
    get scene(): string {
      return router.showing ?? 'loading';
    },
    scenes: Object.keys(SCENES),
    get knight(): { x: number; y: number } | undefined {
      const body = knight()?.body;
      return body && { x: body.x / SUB, y: body.y / SUB };
    },
    get purse(): number | undefined {
      return knight()?.purse;
    },
    get state(): unknown {
      return structuredClone(router.game.state);
    },
    get recording(): Recording {
      return structuredClone(router.games.current.recording);
    },
    text: () => auditText(phaser),
    /** Takes the frames from the browser for good and plays one at this time, drawn or not. */
    frame(timeMs: number, deltaMs: number, draw: boolean): void {
      phaser.loop.sleep();
      if (draw) phaser.step(timeMs, deltaMs);
      else phaser.headlessStep(timeMs, deltaMs);
    },
  };
  Object.defineProperty(window, 'beggars', { value: Object.freeze(beggars) });
}
