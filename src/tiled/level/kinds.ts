import { CLASSES } from '../../rules/road/classes';
import { findName } from '../names';

export const KINDS = Object.keys(CLASSES);

/** The key of `CLASSES` that a class in a map stands for, if any. */
export function kindNamed(className: string): string | undefined {
  return className ? findName(className, KINDS) : undefined;
}
