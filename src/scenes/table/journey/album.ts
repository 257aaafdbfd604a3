import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { groupAlbum } from '../../../rules/table';
import { div, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { smallArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import type { TableScreen } from '../screen';

/** Whatever any child has met or caught. It does not say who, since it is nobody's race. */
export function openAlbum({ group }: TableScreen): void {
  const { seen, caught } = groupAlbum(group);
  const all = Object.entries(TABLE.monstrinhomon.species);
  const page = ([monsterId, { class: classId }]: (typeof all)[number]): Part => {
    if (!seen.includes(monsterId))
      return div('stack centre slot unknown', picture(`icons:class/${classId}`), span('', '?'));
    const isCaught = caught.includes(monsterId);
    return div(
      `stack centre slot ${isCaught ? 'caught' : 'seen'}`,
      picture(smallArt({ monsterId })),
      span('name', monsterName({ monsterId, level: 1, name: '' })),
      span('', picture(`icons:class/${classId}`), isCaught && picture('icons:caught')),
    );
  };
  new Sheet({ id: 'group-album', size: 'wide' }, () => ({
    title: t('journey.albumHolds', { seen: seen.length, caught: caught.length, all: all.length }),
    body: [div('columns album', ...all.map(page))],
  }));
}
