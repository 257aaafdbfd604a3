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

/** For when what was said must no longer be on the page, such as the name of a child who has been deleted. */
export function forgetAnnouncements(): void {
  document.getElementById('announcer')?.replaceChildren();
}
