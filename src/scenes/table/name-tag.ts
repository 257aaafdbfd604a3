import type { Child, Group } from '../../rules/table';
import { cut, lettered } from '../../ui/lettering';
import { childName } from './names';
import { div, span } from '../../ui/html/parts';

/** The child's label. Where the canvas has no letters for the name, a sheet shows the name under it. */
export function nameTag(group: Group, child: Child): HTMLElement {
  return span('name', childName(group, child), !lettered(child.name) && div('', cut(child.name, 12)));
}
