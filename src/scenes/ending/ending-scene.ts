import { Stage, type Needs } from '../stage';

export class EndingScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.app.game.dispatch({ type: 'goTo', place: 'title' });
  }
}
