import type { z } from 'zod';
import { CLASSES } from '../../rules/road/classes';
import { Morning } from '../../rules/road/level';
import { MAP_CLASS } from '../../tiled/level/build-level';
import { choicesOf, fieldOf, type Catalogues, type Field } from '../../tiled/level/fields';
import { LEFTWARD, TERRAIN_NAMES } from '../../tiled/level/terrain';
import { ROLE_NAMES } from '../../tiled/map/layers';
import { readLocales } from '../texts/locales';
import { PROJECT_ROOT } from './disk';

interface Member {
  name: string;
  type: string;
  value: unknown;
  propertyType?: string;
}

/** A class or an enum as a project file holds it, but for its id and its colour. */
export type PropertyType =
  | { type: 'class'; name: string; useAs: string[]; members: Member[] }
  | { type: 'enum'; name: string; storageType: 'string'; values: string[]; valuesAsFlags: boolean };

/** Tiled's name for each plain type of JSON Schema, and its value when there is no default. */
const PLAIN_TYPES = new Map<string | undefined, [string, unknown]>([
  ['string', ['string', '']],
  ['integer', ['int', 0]],
  ['number', ['float', 0]],
  ['boolean', ['bool', false]],
  ['array', ['list', []]],
]);

/** Every class and enum that the game reads from a map. */
export function propertyTypes(
  catalogues: Catalogues,
  classes: Readonly<Record<string, z.ZodObject>> = CLASSES,
  languages: readonly string[] = readLocales(PROJECT_ROOT).map(({ code }) => code),
): PropertyType[] {
  const types = new Map<string, PropertyType>();

  function addClass(name: string, field: Field, useAs: string[]): string {
    const members = Object.entries(field.properties ?? {}).flatMap(([key, member]): Member | Member[] =>
      member.byLanguage
        ? languages.map((code) => ({ name: code, type: 'string', value: '' }))
        : toMember(name, key, member),
    );
    // This is the order that Tiled saves them in.
    types.set(name, { type: 'class', name, useAs, members: members.sort((a, b) => (a.name < b.name ? -1 : 1)) });
    return name;
  }

  function toMember(owner: string, name: string, field: Field): Member {
    const ownType = `${owner}.${name}`;
    const choices = choicesOf(field.items ?? field, catalogues);
    if (choices) {
      const isShared = field.catalogue && choices.length === catalogues[field.catalogue].length;
      const propertyType = isShared ? `${field.catalogue} id` : ownType;
      const valuesAsFlags = field.items !== undefined;
      types.set(propertyType, {
        type: 'enum',
        name: propertyType,
        storageType: 'string',
        values: [...choices],
        valuesAsFlags,
      });
      return { name, type: 'string', propertyType, value: String(field.default ?? (valuesAsFlags ? '' : choices[0])) };
    }
    if (field.properties)
      return { name, type: 'class', propertyType: addClass(ownType, field, ['property']), value: {} };
    if (field.linksTo) return { name, type: 'object', value: 0 };

    const plain = PLAIN_TYPES.get(field.type);
    if (!plain) throw new TypeError(`Tiled has no type of property for ${ownType}`);
    const value = field.default ?? plain[1];
    const item = (held: unknown): unknown => ({ type: toMember(owner, name, field.items ?? {}).type, value: held });
    return { name, type: plain[0], value: Array.isArray(value) ? value.map(item) : value };
  }

  addClass(MAP_CLASS, fieldOf(Morning), ['map']);
  for (const [name, schema] of Object.entries(classes)) addClass(name, fieldOf(schema), ['object', 'tile']);
  const conveyor: Field = { properties: { [LEFTWARD]: { type: 'boolean', default: false } } };
  for (const name of TERRAIN_NAMES) addClass(name, name === 'conveyor' ? conveyor : {}, ['tile']);
  for (const name of ROLE_NAMES) addClass(name, {}, ['layer']);
  return [...types.values()];
}
