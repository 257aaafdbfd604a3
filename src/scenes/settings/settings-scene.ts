import { Stage, type Needs } from '../stage';

export class SettingsScene extends Stage {
  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    this.followView();
  }
}
