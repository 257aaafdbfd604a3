export * from './bots';
export * from './play';
