export { keepers as default } from '../bews/keepers';
