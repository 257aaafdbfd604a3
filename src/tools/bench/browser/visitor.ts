import type { Page } from '@playwright/test';
import type Phaser from 'phaser';
import type { Game, GameAction } from '../../../game/game';

/** What the bench's build leaves on `window`. */
export interface Parts {
  phaser: Phaser.Game;
  game: Game;
  router: { showing: string | undefined; open(overlay: string): void; close(): void };
}

/** Takes the game from scene to scene by its own actions, on a clock that runs as fast as it can. */
export class Visitor {
  constructor(private readonly page: Page) {}

  async act(action: GameAction, scene: string): Promise<void> {
    await this.page.evaluate(`window.parts.game.dispatch(${JSON.stringify(action)})`);
    await this.see(scene);
  }

  /** Stands the knight at someone and presses Use. */
  async meet(kind: string, scene: string): Promise<void> {
    await this.page.evaluate((wanted) => {
      const { game } = (window as unknown as { parts: Parts }).parts;
      const { actors = [], knight } = game.campaign.road ?? {};
      const { x, y } = actors.find((actor) => actor.kind === wanted) as { x: number; y: number };
      Object.assign(knight?.body ?? {}, { x, y, vx: 0, vy: 0, grounded: true });
      const input = { x: 0, y: 0, jump: false, jumpHeld: false, attack: false, use: true } as const;
      for (let tries = 0; tries < 9; tries++) game.dispatch({ type: 'tick', input });
    }, kind);
    await this.see(scene);
  }

  async setOut(morning: string): Promise<void> {
    await this.act({ type: 'goTo', place: 'title' }, 'title');
    await this.act({ type: 'newGame', classId: 'guerreiro', morning }, 'order');
    await this.page.evaluate(() => {
      const { game } = (window as unknown as { parts: Parts }).parts;
      game.dispatch({ type: 'setOut' });
      while (game.campaign.news.length > 0) game.dispatch({ type: 'seen', what: 'news' });
    });
    await this.see('road');
  }

  async lookAt(overlay: string): Promise<void> {
    await this.page.evaluate(`void window.parts.router.open('${overlay}')`);
    await this.see(overlay);
    await this.page.evaluate('window.parts.router.close()');
  }

  /** Waits for a scene, and stays two seconds. */
  private async see(scene: string): Promise<void> {
    await this.page.evaluate(async (wanted) => {
      const { phaser, router } = (window as unknown as { parts: Parts }).parts;
      let nowMs = Date.now();
      Date.now = () => nowMs;
      phaser.loop.sleep();
      const giveUpAt = performance.now() + 60_000;
      for (let stayed = 0; stayed < 120; stayed += router.showing === wanted ? 1 : 0) {
        if (performance.now() > giveUpAt) throw new Error(`Waited for "${wanted}" in "${router.showing}"`);
        nowMs += 17;
        if (stayed === 119) phaser.step(nowMs, 17);
        else phaser.headlessStep(nowMs, 17);
        await (stayed % 20 === 0 ? new Promise((resolve) => setTimeout(resolve)) : null);
      }
    }, scene);
  }
}
