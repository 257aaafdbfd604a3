import { Stage, type Needs } from '../stage';

export class OrderScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.followView();
  }
}
