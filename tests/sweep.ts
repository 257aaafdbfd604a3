/** The size of a seeded sweep: small under `npm test`, full under `npm run test:long`. */
export const sweep = (quick: number, full: number) => (process.env.LONG ? full : quick);
