import { Stage, type Needs } from '../stage';

export class GuillotineScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.followView();
  }
}
