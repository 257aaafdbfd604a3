import Phaser from 'phaser';
import { at } from '../../rules/common/lists';
import { frameOf, type Art } from '../../ui/art';
import { luck, type Pose } from './motion';

interface Loop {
  frames: Phaser.Textures.Frame[];
  frameRate: number;
}

export interface Member extends Pose {
  flying?: boolean;
}

/** A member's picture, with the alpha and frame that it was last given. */
interface Figure {
  member: Member;
  image: Phaser.GameObjects.Image;
  /** Keeps it out of step with the others. */
  phase: number;
  alpha: number;
  frame: Phaser.Textures.Frame | undefined;
}

function loopOf(scene: Phaser.Scene, art: Art): Loop {
  const animation = scene.anims.get(art);
  if (!animation) return { frames: [scene.textures.getFrame(...frameOf(scene, art))], frameRate: 0 };
  const { frames, frameRate } = animation;
  return { frames: frames.map(({ frame }) => frame), frameRate };
}

/** Many small things of one kind, each standing on its point. A sprite apiece would cost a quarter of the frame. */
export class Swarm extends Phaser.GameObjects.Container {
  override type = 'Swarm';
  private readonly resting: Loop;
  private readonly flying: Loop;
  private readonly figures: Figure[];

  constructor(scene: Phaser.Scene, members: readonly Member[], art: Art, flyingArt = art) {
    super(scene);
    this.resting = loopOf(scene, art);
    this.flying = loopOf(scene, flyingArt);
    this.figures = members.map((member, index) => ({
      member,
      image: new Phaser.GameObjects.Image(scene, 0, 0, ...frameOf(scene, art)).setOrigin(0).setAlpha(0),
      phase: luck(index, 5),
      alpha: 0,
      frame: undefined,
    }));
    scene.add.existing(this.add(this.figures.map(({ image }) => image)));
  }

  loopFor(index: number): Loop {
    return at(this.figures, index).member.flying ? this.flying : this.resting;
  }

  /** Puts each picture where its member is, at this time of its animation. */
  pose(timeMs: number): void {
    for (const figure of this.figures) {
      const { member, image, phase } = figure;
      if (member.alpha !== figure.alpha) image.setAlpha((figure.alpha = member.alpha));
      if (member.alpha <= 0) continue;
      const { frames, frameRate } = member.flying ? this.flying : this.resting;
      const frame = at(frames, Math.floor((timeMs / 1000) * frameRate + phase * frames.length) % frames.length);
      if (frame !== figure.frame) image.setFrame((figure.frame = frame), true, false);
      image.x = Math.round(member.x) - (frame.cutWidth >> 1);
      image.y = Math.round(member.y) - frame.cutHeight;
      image.flipX = member.leftwards;
    }
  }
}
