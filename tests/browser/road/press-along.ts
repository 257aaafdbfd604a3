/** In the page, since a round trip for each key would take minutes. A repeat holds Jump where the route does not press it. */
export async function pressAlong(route) {
  let down = [];
  for (const [tick, { x, y, jumpHeld, jump, attack, use }] of route.entries()) {
    const held = {
      ArrowLeft: x < 0,
      ArrowRight: x > 0,
      ArrowUp: y < 0,
      ArrowDown: y > 0,
      Space: jumpHeld,
      KeyX: attack,
      KeyC: use,
    };
    const pressed = { Space: jump, KeyX: attack, KeyC: use };
    const send = (type, code, repeat) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { code, repeat, bubbles: true }));
    for (const code of down) send('keyup', code, false);
    down = Object.keys(held).filter((code) => held[code]);
    for (const code of down) send('keydown', code, !pressed[code]);
    if (jump && !jumpHeld) for (const type of ['keydown', 'keyup']) send(type, 'Space', false);
    await window.playFrames(1, 60, tick % 240 === 0);
  }
}
