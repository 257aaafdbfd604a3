import { Stage, type Needs } from '../stage';

export class BattleScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.app.game.phase('battle');
  }
}
