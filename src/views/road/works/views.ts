/** The views of switches and of what goes with them. */
export const WORKS_VIEWS = {
  Gate: null,
  Switch: null,
  Key: null,
  Door: null,
  Room: null,
  Hazard: null,
  Rail: null,
  Talker: null,
};
