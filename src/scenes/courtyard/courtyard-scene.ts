import { Stage, type Needs } from '../stage';

export class CourtyardScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.followView();
  }
}
