import { z } from 'zod';
import type { Kind } from './kind';
import type { Placed } from './level';
import { apprentice } from './people/apprentice';
import { baker } from './people/baker';
import { beggar } from './people/beggar';
import { boss } from './people/boss';
import { broomWitch } from './people/broom-witch';
import { trainer, wild } from './people/challengers';
import { chase } from './people/chase';
import { ghost } from './people/ghost';
import { goose } from './people/goose';
import { magpie, nest } from './people/magpie';
import { pickpocket } from './people/pickpocket';
import { piggyBank } from './people/piggy-bank';
import { potionSeller } from './people/potion-seller';
import { taxCollector } from './people/tax-collector';
import { vendor } from './people/vendor';
import { witch } from './people/witch';
import { bridge, target } from './things/bridge';
import { crate, crumble, spring } from './things/blocks';
import { bakery, fountain, sign, start, tavern } from './things/places';
import { door } from './things/door';
import { gate } from './things/gate';
import { hazard } from './things/hazard';
import { key } from './things/key';
import { platform, rail } from './things/platform';
import { room } from './things/room';
import { switchKind } from './things/switch';
import { talker } from './things/talker';
import { chest, coin, secret } from './things/treasure';
import { updraft } from './things/updraft';
import { camera, fog } from './things/zones';

/** Every kind of person and thing, under its class in Tiled. */
const KINDS = {
  Start: start,
  Bakery: bakery,
  Tavern: tavern,
  Fountain: fountain,
  Sign: sign,
  Coin: coin,
  Chest: chest,
  Secret: secret,
  Target: target,
  Bridge: bridge,
  Platform: platform,
  Spring: spring,
  Crumble: crumble,
  Updraft: updraft,
  Crate: crate,
  Beggar: beggar,
  Vendor: vendor,
  Witch: witch,
  Baker: baker,
  PotionSeller: potionSeller,
  Wild: wild,
  Trainer: trainer,
  Boss: boss,
  Chase: chase,
  Fog: fog,
  Camera: camera,
  Gate: gate,
  Switch: switchKind,
  Key: key,
  Door: door,
  Room: room,
  Hazard: hazard,
  Rail: rail,
  Talker: talker,
  Goose: goose,
  Magpie: magpie,
  Nest: nest,
  TaxCollector: taxCollector,
  Pickpocket: pickpocket,
  BroomWitch: broomWitch,
  Ghost: ghost,
  PiggyBank: piggyBank,
  Apprentice: apprentice,
};

type Kinds = typeof KINDS;
export type KindName = keyof Kinds;
export type ActorOf<Name extends KindName> = z.infer<Kinds[Name]['state']>;
export type PlacedOf<Name extends KindName> = Placed<z.infer<Kinds[Name]['schema']>>;

type StateSchema = Kinds[KindName]['state'];
/** The state of one person or thing. */
export const Actor = z.discriminatedUnion('kind', Object.values(KINDS).map(({ state }) => state) as [StateSchema]);
export type Actor = z.infer<typeof Actor>;

/** The schema of each class that an object in a map may have. */
export const CLASSES: Readonly<Record<string, z.ZodObject>> = Object.fromEntries(
  Object.entries(KINDS).map(([name, { schema }]) => [name, schema]),
);

export const TEMPLATES = Object.entries(KINDS).map(([name, { template }]) => [name, template] as const);

/** The reader has parsed the object with this kind's schema, and its actor was spawned by it. */
export function kindOf(placed: Placed): Kind<z.ZodObject, z.ZodObject> {
  return KINDS[placed.kind as KindName];
}
