import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { t } from '../../platform/language';
import type { Player } from '../../rules/monstrinhomon';
import type { Ending } from '../../rules/morning/record';
import type { Art } from '../../ui/art';
import { isGiant, poseArt } from '../../views/battle/assets';
import { monsterName } from '../../views/battle/words';

interface Marcher {
  name: string;
  walk: Art;
  bow?: Art;
  /** Drawn facing left. */
  turned?: boolean;
}

/** A few of the parade, and the credit that they march under. */
export interface Troupe {
  heading: string;
  words: string;
  marchers: readonly Marcher[];
}

const LIBRARIES = [
  'Phaser',
  'howler.js',
  'Zod',
  'i18next',
  'pure-rand',
  'idb-keyval',
  'fflate',
  'fzstd',
  'parse-xml',
  'Papa Parse',
];
const ABREAST = 5;

function cast(ending: Ending): Troupe[] {
  const knight = ending === 'honours' ? 'endings:gilded' : 'throne:hero';
  const king: Marcher =
    ending === 'banished'
      ? { name: t('kingdom.ghost'), walk: 'endings:ghost/idle', bow: 'endings:ghost/delighted' }
      : { name: t('morning.king'), walk: 'throne:king/content', bow: 'throne:king/delighted' };
  const guest = (id: 'beggar' | 'vendor' | 'witch'): Marcher => ({
    name: t(`kingdom.${id}`),
    walk: `endings:${id}/idle`,
    bow: `endings:${id}/merry`,
  });
  return [
    {
      heading: t('kingdom.game'),
      words: t('kingdom.madeHere'),
      marchers: [
        { name: t('morning.baker'), walk: 'bakery:baker/idle', bow: 'bakery:baker/happy', turned: true },
        { name: t('kingdom.knight'), walk: `${knight}/walk`, bow: `${knight}/cheer` },
        { ...king, turned: true },
      ],
    },
    {
      heading: t('kingdom.lettering'),
      words: t('kingdom.font'),
      marchers: [
        guest('beggar'),
        guest('vendor'),
        guest('witch'),
        { name: t('kingdom.frog'), walk: 'people:frog/hop', bow: 'people:frog/croak' },
      ],
    },
    {
      heading: t('kingdom.builtWith'),
      words: LIBRARIES.join(', '),
      marchers: [
        { name: t('kingdom.guard'), walk: 'throne:guard/idle' },
        { name: t('morning.executioner'), walk: 'endings:executioner' },
        { name: t('kingdom.trader'), walk: 'courtyard:trader/idle' },
      ],
    },
  ];
}

/** The cast, then every species that he has caught, as far as he has raised it. */
export function troupesOf(ending: Ending, { album, team, box }: Player): Troupe[] {
  const friends = album.caught.map((monsterId): Marcher => {
    const levels = [...team, ...box].filter((monster) => monster.monsterId === monsterId).map(({ level }) => level);
    const look = { monsterId, level: Math.max(1, ...levels), name: '' };
    return {
      name: monsterName(look),
      walk: poseArt(look, 'idle'),
      bow: poseArt(look, 'cheer'),
    };
  });
  const all = Object.keys(MONSTRINHOMON.species).filter((monsterId) => !isGiant({ monsterId })).length;
  const rows = Math.ceil(friends.length / ABREAST);
  return [
    ...cast(ending),
    ...Array.from({ length: rows }, (_, row) => ({
      heading: t('kingdom.friends'),
      words: t('kingdom.caught', { caught: friends.length, all }),
      marchers: friends.slice(Math.ceil((row * friends.length) / rows), Math.ceil(((row + 1) * friends.length) / rows)),
    })),
  ];
}
