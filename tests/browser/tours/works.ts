import { enter } from '../road/proving-ground';
import { runTo } from '../road/run-to';
import { ERRAND, HAZARDS, IDLERS, SWITCHES } from '../road/works';
import type { Tour } from '../tour';

export const roadSwitches: Tour = async (player, look) => {
  const after = async (frames: number, screen: string) => {
    await player.frames(frames);
    await look(screen);
  };
  await enter(player, SWITCHES);
  await runTo(player, 10);
  await player.press('attack');
  await player.until(() => !window.beggars.state.campaign.road.pause);
  await runTo(player, 16.5);
  await player.until(() => window.beggars.state.campaign.road.offer);
  await after(10, 'works-toll');
  await player.press('use');
  await runTo(player, 21);
  await after(20, 'works-scales');
  await runTo(player, 24.2);
  await player.press('use');
  await after(30, 'works-lock');

  await enter(player, HAZARDS);
  await after(70, 'works-hazards');
  await player.press('attack');
  await after(40, 'works-hazard-out');

  await enter(player, IDLERS);
  await look('works-idle');
  await runTo(player, 16.5);
  await after(30, 'works-going');
  await runTo(player, 24.5);
  await after(20, 'works-trainer');
};

export const roadRooms: Tour = async (player, look) => {
  const after = async (frames: number, screen: string) => {
    await player.frames(frames);
    await look(screen);
  };
  await enter(player, ERRAND);
  await runTo(player, 9);
  await player.press('use');
  await after(60, 'works-talker');
  await runTo(player, 14);
  await player.press('attack');
  await after(56, 'works-glance');
  await runTo(player, 18.8);
  await player.press('use');
  await after(14, 'works-door');
  await after(60, 'works-room');
};
