import { DoorView } from './door';
import { GateView } from './gate';
import { HazardView } from './hazard';
import { KeyView } from './key';
import { SwitchView } from './switch';
import { TalkerView } from './talker';

/** The views of switches and of what goes with them. The scene draws a Room, and a Rail is drawn by what follows it. */
export const WORKS_VIEWS = {
  Gate: GateView,
  Switch: SwitchView,
  Key: KeyView,
  Door: DoorView,
  Room: null,
  Hazard: HazardView,
  Rail: null,
  Talker: TalkerView,
};
