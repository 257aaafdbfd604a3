export { TUTORIAL } from './campaign';
