export { fighters as default } from '../bews/fighters';
