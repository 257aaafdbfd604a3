import Phaser from 'phaser';
import { at } from '../../rules/common/lists';
import { frameOf, type Art } from '../../ui/art';
import { Stamper } from '../../ui/drawing/stamper';
import { luck, type Pose } from './motion';

interface Loop {
  frames: Phaser.Textures.Frame[];
  frameRate: number;
}

export interface Member extends Pose {
  flying?: boolean;
}

function loopOf(scene: Phaser.Scene, art: Art): Loop {
  const animation = scene.anims.get(art);
  if (!animation) return { frames: [scene.textures.getFrame(...frameOf(scene, art))], frameRate: 0 };
  const { frames, frameRate } = animation;
  return { frames: frames.map(({ frame }) => frame), frameRate };
}

const draw: Phaser.Types.GameObjects.RenderWebGLStep = (_, object, context) => {
  const swarm = object as Swarm;
  const stamper = new Stamper(context);
  const x = stamper.leftFor(swarm);
  const y = stamper.topFor(swarm);
  swarm.members.forEach((member, index) => {
    if (member.alpha <= 0) return;
    const frame = swarm.frameFor(index);
    const { cutWidth: width, cutHeight: height } = frame;
    const left = Math.round(x + member.x) - (width >> 1);
    const top = Math.round(y + member.y) - height;
    stamper.tint(0xffffff, member.alpha);
    if (member.leftwards) stamper.stamp(frame.glTexture, frame, left + width, top, -width, height);
    else stamper.stamp(frame.glTexture, frame, left, top, width, height);
  });
};

/** Many small things of one kind, each standing on its point. A sprite apiece would cost a quarter of the frame. */
export class Swarm extends Phaser.GameObjects.Image {
  override type = 'Swarm';
  /** The clock of their animations. */
  timeMs = 0;
  private readonly resting: Loop;
  private readonly flying: Loop;
  /** Keeps them out of step with each other. */
  private readonly phases: number[];

  constructor(
    scene: Phaser.Scene,
    readonly members: readonly Member[],
    art: Art,
    flyingArt = art,
  ) {
    super(scene, 0, 0, ...frameOf(scene, art));
    this.resting = loopOf(scene, art);
    this.flying = loopOf(scene, flyingArt);
    this.phases = members.map((_, index) => luck(index, 5));
    scene.add.existing(this.addRenderStep(draw, 0));
  }

  loopFor(index: number): Loop {
    return at(this.members, index).flying ? this.flying : this.resting;
  }

  frameFor(index: number): Phaser.Textures.Frame {
    const { frames, frameRate } = this.loopFor(index);
    const turned = (this.timeMs / 1000) * frameRate + at(this.phases, index) * frames.length;
    return at(frames, Math.floor(turned) % frames.length);
  }
}
