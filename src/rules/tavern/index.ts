export * from './actions';
export * from './content';
export * from './draw';
export { ladderOf, matchToResume, type Rung } from './ladder';
export { expForNextStock, stockedRaces } from './shop';
export * from './state';
export * from './stay';
export * from './step';
