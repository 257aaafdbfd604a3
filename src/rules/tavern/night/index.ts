export { recordOf } from './fight';
export { prizesOf } from './prize';
export * from './standing';
export * from './state';
