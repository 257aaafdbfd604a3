import type Phaser from 'phaser';
import type { Recording } from '../game/recorded-game';
import { SUB } from '../rules/road/space';
import { SCENES } from './scenes';
import type { Router } from './router';
import { auditText } from './text-audit';

/** `window.beggars`, for `?debug`. Every reading is a copy, so the game cannot be changed through it. */
export function exposeState(router: Router, phaser: Phaser.Game, recording: Recording): void {
  const { state } = router.game;
  const beggars = {
    get scene(): string {
      return router.showing ?? 'loading';
    },
    scenes: Object.keys(SCENES),
    get knight(): { x: number; y: number } | undefined {
      const body = state.place === 'campaign' ? state.campaign?.road?.knight.body : undefined;
      return body && { x: body.x / SUB, y: body.y / SUB };
    },
    get purse(): number | undefined {
      return state.place === 'campaign' ? state.campaign?.road?.knight.purse : undefined;
    },
    get state(): unknown {
      return structuredClone(state);
    },
    get recording(): Recording {
      return structuredClone(recording);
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
