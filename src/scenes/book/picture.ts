import { HOME_REGION } from '../../content/regions';
import { looks } from '../../platform/screen';
import { flood, show } from '../../ui/art';
import { centred, type Box } from '../../ui/box';
import { COLOURS } from '../../ui/colours';
import type { Layer } from '../../ui/layer';
import { addPrompt, type Move } from '../../ui/prompt';
import type { BookPage } from '../../views/road/book-page';

const SKY = 0x8cc8ee;
const GROUND = 9;
/** Flowers stand this far above the ground in the verge's drawing. */
const FLOWERS = 16;
/** The row of the far backdrop at the picture's bottom edge. */
const FAR_FOOT = 116;
const APART = 26;
const THRUST_HEIGHT = 22;
/** From the foot of that pose's picture to the top of his plume. */
const THRUST_TALLNESS = 50;

/** A strip of meadow in a frame. Returns the middle of its ground. */
function addMeadow(page: Layer, { x, y, width, height }: Box): { x: number; y: number } {
  const { add } = page.scene;
  const ground = y + height - GROUND;
  page.add(add.rectangle(x - 1, y - 1, width + 2, height + 2, COLOURS.ink).setOrigin(0));
  page.add(add.rectangle(x, y, width, height, SKY).setOrigin(0));
  page.add(
    add
      .tileSprite(x, y, width, height, HOME_REGION, 'backdrop/far')
      .setOrigin(0)
      .setTilePosition(40, FAR_FOOT - height),
  );
  page.add(add.tileSprite(x, ground - FLOWERS, width, GROUND + FLOWERS, 'title', 'verge').setOrigin(0));
  return { x: x + Math.floor(width / 2), y: ground };
}

export function drawKnight(page: Layer, frame: Box): void {
  const { x, y } = addMeadow(page, frame);
  page.sprite(x - 40, y, 'people:knight/run');
  for (const [coin, height] of [6, 16, 20, 16].entries())
    page.sprite(x - 4 + coin * 16, y - height, 'things:coin/spin');
}

export function drawMove(page: Layer, frame: Box, move: Move): void {
  const { x } = addMeadow(page, frame);
  const y = frame.y + Math.floor((frame.height - GROUND) / 2);
  const prompt = addPrompt(page.scene, x, y, move);
  page.panel(centred(x, y - prompt.height / 2 - 2, prompt.width + 16, prompt.height + 4), 'bubble');
  page.add(prompt);
}

export function drawStranger(page: Layer, frame: Box, { still }: BookPage): void {
  const { x, y } = addMeadow(page, frame);
  flood(page.sprite(x, y, still).stop(), COLOURS.night);
}

/** The knight shows what to do, for a player who does not read. */
export function drawMeeting(page: Layer, frame: Box, { acting, answer, aloft = 0 }: BookPage): void {
  const { x, y } = addMeadow(page, frame);
  const side = answer === 'run' ? -1 : 1;
  const other = page.sprite(x + side * APART, y - aloft, acting).setFlipX(side > 0 && answer !== 'chase');
  const pose = answer === 'jump' ? 'apex' : answer === 'chase' ? 'run' : answer;
  const knight = page.sprite(x - side * APART, y, `people:knight/${pose}`);
  if (answer === 'thrust') {
    other.setX(x).setFlipX(false);
    // In a low frame he comes down beside it, or his plume would cross the title.
    const height = Math.min(THRUST_HEIGHT, y - frame.y - THRUST_TALLNESS);
    knight.setPosition(x - Math.round((THRUST_HEIGHT - height) * 0.7), y - height);
  } else if (answer === 'attack' || answer === 'give') {
    knight.setX(x - 6).play({ key: knight.name, repeat: -1, repeatDelay: 500 });
  } else if (answer === 'jump') {
    const place = (share: number): void => {
      const across = (share - 0.5) * 120;
      const height = Math.max(0, 24 - (across * across) / 50);
      show(knight, height > 0 ? 'people:knight/apex' : 'people:knight/run');
      knight.setPosition(Math.round(x + across), Math.round(y - height));
    };
    other.setX(x);
    place(0.5);
    // The knight is the target, so that the tween ends when the page is cleared.
    const lap = { alpha: 1, duration: 1300, repeat: -1 };
    if (!looks.reducedMotion)
      page.scene.tweens.add({ targets: knight, ...lap, onUpdate: (tween) => place(tween.data[0]?.progress ?? 0) });
  }
}
