import { Stage, type Needs } from '../stage';

export class TableScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.app.game.dispatch({ type: 'goTo', place: 'title' });
  }
}
