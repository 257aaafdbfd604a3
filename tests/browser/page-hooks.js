/* global window, Event, navigator, performance, setTimeout */
// Runs in the page before the game: a clock that moves only when a test says so, and a pad that a test can press.
(() => {
  const startedAt = Date.now();
  let elapsedMs = 0;
  Date.now = () => startedAt + Math.floor(elapsedMs);
  const frameTime = () => 1e7 + elapsedMs;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: frameTime });
  /** Lets time go by with no frame, as between two presses in a dialog. */
  window.passTime = (milliseconds) => (elapsedMs += milliseconds);

  window.playFrames = async (count, fps, drawLast) => {
    for (let frame = 1; frame <= count; frame++) {
      elapsedMs += 1000 / fps;
      window.beggars.frame(frameTime(), 1000 / fps, drawLast && frame === count);
      // Lets the scenes' awaited sequences go on between frames, as they do in play.
      for (let turn = 0; turn < 12; turn++) await null;
    }
  };

  let crashed = false;
  for (const type of ['error', 'unhandledrejection']) window.addEventListener(type, () => (crashed = true));

  window.playUntil = async (test, value) => {
    const giveUpAt = performance.now() + 30_000;
    for (let played = 0; played < 3600 && !crashed && performance.now() < giveUpAt;) {
      if (test(value)) return true;
      // A download takes real time, which is not the game's.
      const loading = window.beggars.scene === 'loading';
      await new Promise((resolve) => setTimeout(resolve, loading ? 4 : 0));
      await window.playFrames(6, 60, false);
      if (!loading) played += 6;
    }
    return false;
  };

  window.padButtons = new Set();
  navigator.getGamepads = () => [
    {
      connected: true,
      mapping: 'standard',
      timestamp: performance.now(),
      axes: window.padAxes ?? [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: window.padButtons.has(index) })),
    },
  ];
})();
