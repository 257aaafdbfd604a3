import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { type Group, jarItem, jarOf } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { toast } from '../../../ui/html/toast';
import type { TableScreen } from '../screen';
import { cheerPrize } from './prize';

const FULLEST = 8;

export function isJarFull(group: Group): boolean {
  return jarOf(group).marks >= TABLE.jar.marks;
}

/** The first mark already shows, and only a full jar looks full. */
export function jarArt(group: Group): Art {
  const level = isJarFull(group) ? FULLEST : Math.ceil((jarOf(group).marks * (FULLEST - 1)) / TABLE.jar.marks);
  return artFor(`journey:jar/${level}`);
}

export function jarWords(group: Group): string {
  return isJarFull(group)
    ? t('journey.jarFull')
    : t('journey.jarHolds', { marks: jarOf(group).marks, full: TABLE.jar.marks });
}

/** Opens a full one, and says of any other how it stands. */
export function tapJar(screen: TableScreen): void {
  const { group } = screen;
  const [art, item] = [jarArt(group), jarItem(group, TABLE)];
  if (!isJarFull(group)) toast(jarWords(group), art);
  else if (screen.act({ type: 'openJar' })) cheerPrize(screen, t('journey.jarOpened'), art, item);
}
