export type * from './region-record';
export { REGIONS as SCENERY } from './regions';
