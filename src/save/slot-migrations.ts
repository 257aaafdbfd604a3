interface RoadOfVersion1 {
  knight: object;
}

interface SlotOfVersion1 {
  road: RoadOfVersion1 | null;
  checkpoint: RoadOfVersion1 | null;
  records: Record<string, object>;
}

function withCalmKnight(road: RoadOfVersion1 | null): object | null {
  return road && { ...road, knight: { ...road.knight, sheltered: false, wary: false } };
}

/** Version 2 keeps what has yet to be shown, who has been beaten, and how the knight was last put back. */
export function slotToVersion2(old: unknown): unknown {
  const slot = old as SlotOfVersion1;
  return {
    ...slot,
    road: withCalmKnight(slot.road),
    checkpoint: withCalmKnight(slot.checkpoint),
    records: Object.fromEntries(
      Object.entries(slot.records).map(([name, record]) => [name, { ...record, beaten: [] }]),
    ),
    news: [],
    finds: [],
  };
}
