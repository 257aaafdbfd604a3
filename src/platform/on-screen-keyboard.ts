/**
 * An on-screen keyboard covers the page without resizing it. This tells the style sheets how much is out of sight, so
 * that dialogs fit in the rest, and brings the field that is being typed in back into view.
 */
export function watchKeyboard(): void {
  const seen = window.visualViewport;
  const follow = (): void => {
    if (!seen) return;
    // Zooming shrinks what is seen too, and a dialog must not shrink with it.
    const [above, below] =
      seen.scale > 1.01 ? [0, 0] : [seen.offsetTop, window.innerHeight - seen.offsetTop - seen.height];
    const { style } = document.documentElement;
    style.setProperty('--hidden-above', `${Math.round(above)}px`);
    style.setProperty('--hidden-below', `${Math.round(below)}px`);
    document.querySelector('input:focus, textarea:focus')?.scrollIntoView({ block: 'nearest' });
  };
  seen?.addEventListener('resize', follow);
  seen?.addEventListener('scroll', follow);
}
