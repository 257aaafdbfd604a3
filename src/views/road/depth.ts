/** The map draws from −90 to 0, and above 100. */
export const DEPTH = {
  scenery: -96,
  behindMap: -95,
  fog: 2,
  buildings: 5,
  things: 10,
  signs: 15,
  people: 20,
  pursuer: 25,
  companion: 30,
  knight: 40,
  loose: 50,
  effects: 60,
};
