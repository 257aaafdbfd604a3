import type { Sight } from '../../../views/road/sight';

export class DuelHud {
  constructor(readonly sight: Sight) {}

  draw(): void {}
}
