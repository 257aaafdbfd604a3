/** Shows the loading bar at a share from 0 to 1, or hides it. */
export function showLoading(progress: number | null): void {
  const bar = document.getElementById('loading');
  if (!bar) return;
  bar.hidden = progress === null;
  bar.style.setProperty('--progress', String(progress ?? 0));
  bar.setAttribute('aria-valuenow', String(Math.round((progress ?? 0) * 100)));
}
