interface RoadOfVersion1 {
  knight: { body: object };
}

interface SlotOfVersion1 {
  road: RoadOfVersion1 | null;
  checkpoint: RoadOfVersion1 | null;
  records: Record<string, object>;
}

const NO_NEW_MOVE = {
  downBufferTicks: 0,
  thrust: 'none',
  thrustBufferTicks: 0,
  ivySide: 1,
  ivyTicks: 0,
  clinging: false,
  kickSide: 0,
  kickY: 0,
  kickTicks: 0,
  sliding: false,
  drift: 0,
};

function roadToVersion2(road: RoadOfVersion1 | null): object | null {
  if (!road) return null;
  const body = { ...road.knight.body, ...NO_NEW_MOVE };
  return { ...road, pause: null, worked: {}, knight: { ...road.knight, body, keys: 0, sheltered: false, wary: false } };
}

/** Version 2 keeps what has yet to be shown, who has been beaten, his newer moves, keys and switches. */
export function slotToVersion2(old: unknown): unknown {
  const slot = old as SlotOfVersion1;
  return {
    ...slot,
    road: roadToVersion2(slot.road),
    checkpoint: roadToVersion2(slot.checkpoint),
    records: Object.fromEntries(
      Object.entries(slot.records).map(([name, record]) => [name, { ...record, beaten: [] }]),
    ),
    news: [],
    finds: [],
  };
}
