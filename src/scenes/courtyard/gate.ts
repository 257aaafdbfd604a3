import type { GameScene } from '../../views/scene/game-scene';

/** Opens the kingdom's map. A level that is on trial is simply played again. */
export function openGate({ app }: GameScene): void {
  const { game } = app;
  const { morning } = game.campaign;
  if (!game.isTrial) void app.open('kingdom');
  else game.dispatch({ type: 'beginMorning', morning });
}
