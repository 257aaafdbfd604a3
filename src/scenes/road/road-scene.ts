import { Stage, type Needs } from '../stage';

export class RoadScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.followView();
  }
}
