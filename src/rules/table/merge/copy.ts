// One device's copy of a group, as a merge reads it.
import { sum } from '../../common/lists';
import type { Dossier } from '../state';
import { type Address, addressOf, type Facts, factsOf, keyOf, type Kind, type Place, type Values } from './facts';
import { digest, digestsIn, firstVersion, type Version, withoutDigests } from './versions';

export const SIDES = ['here', 'file'] as const;
export type Side = (typeof SIDES)[number];
export type Both<Value> = Record<Side, Value>;

export function opposite(side: Side): Side {
  return side === 'here' ? 'file' : 'here';
}

export function onBoth<Value>(valueOf: (side: Side) => Value): Both<Value> {
  return { here: valueOf('here'), file: valueOf('file') };
}

export class Copy {
  readonly facts: Facts;
  /** A copy that has seen all of another's changes, and more, has a higher one. */
  readonly seniority: number;
  private readonly versions: Map<string, Version>;
  private readonly byKind = new Map<Kind, Address[]>();

  constructor(readonly dossier: Dossier) {
    this.facts = factsOf(dossier);
    this.versions = new Map(Object.entries(dossier.versions ?? {}));
    this.seniority = sum([...this.versions.values()].flatMap((version) => Object.values(withoutDigests(version))));
  }

  /** Of what it holds, and of what it has deleted. */
  get keys(): string[] {
    return [...new Set([...this.facts.keys(), ...this.versions.keys()])];
  }

  addresses(kind: Kind): readonly Address[] {
    const found = this.byKind.get(kind) ?? this.keys.filter((key) => key.startsWith(`${kind}/`)).map(addressOf);
    this.byKind.set(kind, found);
    return found;
  }

  value<Of extends Kind>(kind: Of, place: Place = {}): Values[Of] | undefined {
    return this.facts.get(keyOf(kind, place))?.value as Values[Of] | undefined;
  }

  knows(key: string): boolean {
    return this.facts.has(key) || this.versions.has(key);
  }

  hasDeleted(key: string): boolean {
    return !this.facts.has(key) && this.versions.has(key);
  }

  version(key: string): Version {
    const fact = this.facts.get(key);
    return this.versions.get(key) ?? (fact ? firstVersion(fact.json) : {});
  }

  /** The digests of the values that a fact is known to have had, the oldest first. */
  pasts(key: string): string[] {
    const fact = this.facts.get(key);
    return [...digestsIn(this.version(key)), ...(fact ? [digest(fact.json)] : [])];
  }

  /** From now on it has nothing to say of this fact. */
  forget(key: string): void {
    this.facts.delete(key);
    this.versions.delete(key);
    this.byKind.clear();
  }
}
