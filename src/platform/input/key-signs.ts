// A binding holds the place of a key. What is printed there depends on the player's layout.
type Signs = Readonly<Record<string, string>>;

/** Only Chromium has it, and only over HTTPS. */
interface LayoutTeller {
  keyboard?: { getLayoutMap?: () => Promise<Iterable<[code: string, sign: string]>> };
}

const pressed = new Map<string, string>();
let remembered: Signs = {};
let layout = new Map<string, string>();

/** A real press, in this visit or an earlier one, is surer than the browser, which names only one of several layouts. */
export function signOn(code: string): string | undefined {
  return pressed.get(code) ?? remembered[code] ?? layout.get(code);
}

export function rememberSigns(signs: Signs): void {
  remembered = signs;
}

/** Asks the browser for the layout, and learns it from each key that is pressed. */
export function watchKeySigns(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const isModified = event.shiftKey || event.altKey || event.getModifierState?.('AltGraph');
    if (!isModified && /^\S$/u.test(event.key)) pressed.set(event.code, event.key);
  };
  window.addEventListener('keydown', onKeyDown, true);
  (navigator as LayoutTeller).keyboard?.getLayoutMap?.().then(
    (signs) => (layout = new Map(signs)),
    // A page in a frame may be refused.
    () => undefined,
  );
}
