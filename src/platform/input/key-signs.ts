// A binding holds the place of a key. What is printed there depends on the player's layout.
type Signs = Readonly<Record<string, string>>;

/** Only Chromium has it, and only over HTTPS. */
interface LayoutTeller {
  keyboard?: { getLayoutMap?: () => Promise<Iterable<[code: string, sign: string]>> };
}

const seen = new Map<string, string>();
let remembered: Signs = {};

/** What this visit has learnt wins over what an earlier one remembered. */
export function signOn(code: string): string | undefined {
  return seen.get(code) ?? remembered[code];
}

export function rememberSigns(signs: Signs): void {
  remembered = signs;
}

/** Asks the browser for the layout, and learns it from each key that is pressed. */
export function watchKeySigns(): void {
  const learn = (code: string, sign: string): void => void (/^\S$/u.test(sign) && seen.set(code, sign));
  const onKeyDown = (event: KeyboardEvent): void => {
    const isModified = event.shiftKey || event.altKey || event.getModifierState?.('AltGraph');
    if (!isModified) learn(event.code, event.key);
  };
  window.addEventListener('keydown', onKeyDown, true);
  (navigator as LayoutTeller).keyboard?.getLayoutMap?.().then(
    (layout) => [...layout].forEach(([code, sign]) => learn(code, sign)),
    // A page in a frame may be refused.
    () => undefined,
  );
}
