import { needTexts } from '../../platform/language';
import { loadAtlases } from '../../ui/art';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import type { Playroom } from './playroom';
import type { TableRoom } from './screen';

/** The way in to the Table. All the rest of it is downloaded when it is first opened. */
export class TableScene extends GameScene {
  override readonly pausable = false;
  private playroom: Playroom | undefined;

  override get room(): TableRoom | undefined {
    return this.playroom?.screen.room;
  }

  override needsCurtain(from: unknown): boolean {
    return this.playroom?.screen.needsCurtain(from) ?? true;
  }

  needs(): Needs {
    return { atlases: [], sounds: ['table', 'battle', 'court'], music: this.playroom?.screen.needs().music };
  }

  override async prepare(): Promise<void> {
    await needTexts('table');
    if (this.playroom && !this.playroom.screen.isShown) await this.playroom.screen.follow();
    this.playroom ??= await (await import('./playroom')).Playroom.open(this);
    await Promise.all(loadAtlases(this.game, this.playroom.screen.needs().atlases));
  }

  override onTakenAway(): void {
    this.playroom?.screen.putAway();
  }

  protected build(again: boolean): void {
    this.playroom?.build(again);
  }
}
