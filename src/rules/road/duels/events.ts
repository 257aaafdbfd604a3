export type DuelEvent = { type: 'duelBegan'; id: number };
