/* global window, navigator, performance */
// Runs in the page before the game: a clock that moves only when a test says so, and a pad that a test can press.
(() => {
  const startedAt = Date.now();
  let elapsedMs = 0;
  Date.now = () => startedAt + elapsedMs;

  window.playFrames = async (count, fps, drawLast) => {
    for (let frame = 1; frame <= count; frame++) {
      elapsedMs += 1000 / fps;
      window.beggars.frame(1e7 + elapsedMs, 1000 / fps, drawLast && frame === count);
      // Lets the scenes' awaited sequences go on between frames, as they do in play.
      for (let turn = 0; turn < 12; turn++) await null;
    }
  };

  window.padButtons = new Set();
  navigator.getGamepads = () => [
    {
      connected: true,
      mapping: 'standard',
      timestamp: performance.now(),
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: window.padButtons.has(index) })),
    },
  ];
})();
