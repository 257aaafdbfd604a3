/** The middle of each stop's marker on the journey's map, in the order of the road. The map is painted round them. */
export const SPOTS: readonly { x: number; y: number }[] = [
  { x: 28, y: 86 },
  { x: 60, y: 124 },
  { x: 104, y: 88 },
  { x: 146, y: 124 },
  { x: 180, y: 82 },
  { x: 222, y: 126 },
  { x: 254, y: 88 },
  { x: 296, y: 128 },
  { x: 342, y: 110 },
  { x: 362, y: 50 },
];
