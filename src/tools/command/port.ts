/** Saves belong to an address, so the port never moves. */
export const PORT = 5180;
