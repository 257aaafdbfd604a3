const KEPT_LINES = 6;

/** Has a screen reader say what the canvas shows. */
export function announce(text: string): void {
  const region = document.getElementById('announcer');
  if (!region) return;
  const line = document.createElement('p');
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}
