import Phaser from 'phaser';
import FACES from '../../../assets/atlases/bews-faces.json';
import { BEW } from '../../content/bew';
import { personalityOf, raceOf } from '../../rules/bew';
import { at, lookUp } from '../../rules/common/lists';
import { addIcon, addSprite, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { COLOURS } from '../../ui/colours';

export type Move = 'idle' | 'attack' | 'hurt' | 'faint';

/** A bew on its feet: its race's body, wearing its personality's face. */
export class Figure extends Phaser.GameObjects.Container {
  private readonly toy: Phaser.GameObjects.Sprite;
  private readonly face: Phaser.GameObjects.Sprite;
  private readonly race: string;
  private move: Move = 'idle';

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    private readonly bewId: string,
    private readonly facing: 1 | -1 = 1,
  ) {
    super(scene, x, y);
    const race = raceOf(bewId, BEW);
    this.race = race.id;
    this.toy = addSprite(scene, 0, 0, artFor(`bews:${race.id}/idle`)).setFlipX(facing < 0);
    this.face = addIcon(scene, 0, 0, 'bews:face/COR').setFlipX(facing < 0);
    this.add([this.toy, this.face]);
    this.toy.on(Phaser.Animations.Events.ANIMATION_UPDATE, () => this.placeFace());
    this.toy.on(Phaser.Animations.Events.ANIMATION_COMPLETE, () => this.move !== 'faint' && this.play('idle'));
    this.play('idle');
    // Neighbours do not bob in step.
    this.toy.anims.setProgress((race.number % 4) / 3);
    this.placeFace();
    scene.add.existing(this);
  }

  play(move: Move): this {
    this.move = move;
    show(this.toy, artFor(`bews:${this.race}/${move}`), true);
    this.toy.anims.timeScale = move === 'idle' ? 1 : this.scene.time.timeScale;
    const face = move === 'faint' ? 'out' : move === 'hurt' ? 'hurt' : personalityOf(this.bewId);
    show(this.face, `bews:face/${face}`);
    this.placeFace();
    return this;
  }

  /** Out of the lamp's light, while it waits its turn. */
  setShaded(shaded: boolean): void {
    for (const part of [this.toy, this.face]) part.setTint(shaded ? COLOURS.grey : 0xffffff);
  }

  private placeFace(): void {
    const offset = lookUp<number[]>(FACES, this.toy.frame.name);
    this.face.setPosition(at(offset, 0) * this.facing, at(offset, 1));
  }
}
