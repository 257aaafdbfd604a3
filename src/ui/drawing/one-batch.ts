// Phaser has a shader each for sprites, shapes, tiles and repeats, and every change of shader ends a batch. This is a
// short cut: it adds what is plain to the sprites' batch, to the same pixels, and hands everything else to Phaser.
import Phaser from 'phaser';
import { stampBlock, stampImage, stampPanel, stampRepeats } from './pictures';
import { Stamper, type Stamp } from './stamper';
import type { Thing } from './thing';
import { stampTiles } from './tiles';

type Container = Phaser.GameObjects.Container;

/** A container's place in the world, and what it passes on to its children. */
interface Within {
  x: number;
  y: number;
  alpha: number;
  scrollFactorX: number;
  scrollFactorY: number;
}

const { GameObjects, BlendModes } = Phaser;
const { RENDER_MASK } = GameObjects.GameObject;
const { NORMAL, SKIP_CHECK } = BlendModes;
const NOTHING: Within = { x: 0, y: 0, alpha: 1, scrollFactorX: 1, scrollFactorY: 1 };
const parentMatrix = new GameObjects.Components.TransformMatrix();

function stepOf({ prototype }: { prototype: object }): unknown {
  return (prototype as { renderWebGL: unknown }).renderWebGL;
}

/** By the step of Phaser's that each stands in for, so that a class that draws in its own way is none of them. */
const STAMPS = new Map<unknown, Stamp<never>>([
  [stepOf(GameObjects.TileSprite), stampRepeats],
  [stepOf(GameObjects.NineSlice), stampPanel],
  [stepOf(GameObjects.Rectangle), stampBlock],
  [stepOf(Phaser.Tilemaps.TilemapLayer), stampTiles],
]);
const SPRITE_STEP = stepOf(GameObjects.Sprite);
const IMAGE_STEP = stepOf(GameObjects.Image);
const CONTAINER_STEP = stepOf(GameObjects.Container);

function isBlended({ _blendMode: blendMode }: Thing): boolean {
  return blendMode !== NORMAL && blendMode !== SKIP_CHECK;
}

function isShown(child: Thing, { camera }: Stamper): boolean {
  return child.renderFlags === RENDER_MASK && (child.cameraFilter & camera.id) === 0;
}

function hasOwnShading({ lighting, customRenderNodes }: Thing): boolean {
  for (const _ in customRenderNodes) return true;
  return lighting;
}

/** False, with nothing drawn, if it is for Phaser to draw. */
function stamp(thing: Thing, stamper: Stamper, within: Within): boolean {
  const steps = thing._renderSteps;
  const step = steps[0];
  if (steps.length !== 1 || thing._rotation !== 0) return false;
  const stampIt = step === SPRITE_STEP || step === IMAGE_STEP ? stampImage : STAMPS.get(step);
  if (stampIt !== stampBlock && (thing._scaleX !== 1 || thing._scaleY !== 1)) return false;
  if (step === CONTAINER_STEP) return stampChildren(thing as unknown as Container, stamper, within);
  if (!stampIt || thing.vertexRoundMode !== 'safeAuto' || hasOwnShading(thing)) return false;
  // Phaser picks the tiles in view by the layer's own place and scroll, whatever holds it.
  if (stampIt === stampTiles && within !== NOTHING) return false;
  const x = stamper.leftAt(within.scrollFactorX * thing.scrollFactorX) + within.x + thing.x;
  const y = stamper.topAt(within.scrollFactorY * thing.scrollFactorY) + within.y + thing.y;
  const alpha = thing._alpha * within.alpha;
  // Nearly everything is a picture, and a call that always goes to one place is much the quicker.
  return stampIt === stampImage
    ? stampImage(thing, stamper, x, y, alpha)
    : stampIt(thing as never, stamper, x, y, alpha);
}

function stampChildren(container: Container, stamper: Stamper, outer: Within): boolean {
  const children = container.list as Thing[];
  if (children.some(isBlended)) return false;
  const within = {
    x: outer.x + container.x,
    y: outer.y + container.y,
    alpha: container.alpha * outer.alpha,
    scrollFactorX: container.scrollFactorX * outer.scrollFactorX,
    scrollFactorY: container.scrollFactorY * outer.scrollFactorY,
  };
  for (const child of children)
    if (isShown(child, stamper) && !stamp(child, stamper, within)) handOver(child, stamper, within);
  return true;
}

/** Has Phaser draw a child as its own container would. */
function handOver(child: Thing, { context }: Stamper, within: Within): void {
  const { alpha, scrollFactorX, scrollFactorY } = child;
  const {
    alphaTopLeft: a = alpha,
    alphaTopRight: b = alpha,
    alphaBottomLeft: c = alpha,
    alphaBottomRight: d = alpha,
  } = child as Partial<Thing>;
  const isFaded = within.alpha !== 1;
  child.scrollFactorX *= within.scrollFactorX;
  child.scrollFactorY *= within.scrollFactorY;
  if (isFaded) child.setAlpha(a * within.alpha, b * within.alpha, c * within.alpha, d * within.alpha);
  child.renderWebGLStep(context.renderer, child, context, parentMatrix.setTransform(1, 0, 0, 1, within.x, within.y));
  if (isFaded) child.setAlpha(a, b, c, d);
  child.scrollFactorX = scrollFactorX;
  child.scrollFactorY = scrollFactorY;
}

/** None for a camera that does more than scroll and shake, by whole pixels. */
function stamperFor(context: Phaser.Renderer.WebGL.DrawingContext): Stamper | undefined {
  const camera = context.camera as Phaser.Cameras.Scene2D.Camera;
  const view = camera.getViewMatrix(!context.useCanvas);
  const onlyScrolls = view.a === 1 && view.b === 0 && view.c === 0 && view.d === 1;
  const isWhole = camera.roundPixels && Number.isInteger(view.tx) && Number.isInteger(view.ty);
  const isPlain = onlyScrolls && isWhole && context.blendMode === NORMAL;
  return isPlain ? new Stamper(context, camera, view) : undefined;
}

/** Takes the short cut for all that this game's cameras draw. It gives the way to stop. */
export function drawInOneBatch(game: Phaser.Game): () => void {
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const compositor = renderer.renderNodes.getNode('ListCompositor') as Phaser.Renderer.WebGL.RenderNodes.ListCompositor;
  const phasersWay = compositor.run.bind(compositor);
  compositor.run = (context, list, parent, step) => {
    // A later step is a filter's drawing of its own object.
    const stamper = parent || step ? undefined : stamperFor(context);
    if (!stamper) return phasersWay(context, list, parent, step);
    for (let index = 0; index < list.length; index++) {
      const thing = list[index] as Thing;
      // A blend mode may carry over to what follows.
      if (isBlended(thing)) return phasersWay(context, list.slice(index));
      if (!stamp(thing, stamper, NOTHING)) thing.renderWebGLStep(renderer, thing, context, undefined, 0, list, index);
    }
  };
  return () => void (compositor.run = phasersWay);
}
