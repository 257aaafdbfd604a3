export * from './actions';
export * from './content';
export * from './draw';
export { ladderOf, type Rung } from './ladder';
export { expForNextStock, stockedRaces } from './shop';
export * from './state';
export * from './step';
