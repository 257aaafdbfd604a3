export * from './bots';
export * from './look-ahead';
export * from './play';
