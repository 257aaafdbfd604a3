import type { ArtNames } from '../../assets/art-names';

type Atlas = keyof ArtNames;

/** A picture or an animation, as `atlas:name`: `people:knight/run`. A name that no atlas has fails the type check. */
export type Art = { [Name in Atlas]: `${Name}:${ArtNames[Name]}` }[Atlas];

/** The rest of every name that begins so: `ArtUnder<'people:knight/'>` is his poses. */
export type ArtUnder<Start extends string, Names = Art> = Names extends `${Start}${infer Rest}` ? Rest : never;

/** Those of the patterns that no picture fits. */
type Unmatched<Pattern> = Pattern extends unknown ? ([Extract<Art, Pattern>] extends [never] ? Pattern : never) : never;

/** For a name with an id from the content in it. The type check holds its fixed parts to some picture that exists. */
export function artFor<const Pattern extends string>(
  name: Pattern & ([Unmatched<Pattern>] extends [never] ? unknown : { noSuchArt: Unmatched<Pattern> }),
): Art {
  return name as string as Art;
}

/** One frame of an animation, as a still picture. */
export function frameAt(animation: Art, index: number): Art {
  return `${animation}/${index}` as Art;
}

/** Ends the name of an atlas that is made from the one without it, when it is first shown. */
export const SECOND_COLOURING = '~';

export function inSecondColouring(art: Art): Art {
  return art.replace(':', `${SECOND_COLOURING}:`) as Art;
}

/** What must be loaded to show it. */
export function atlasOf(art: Art): string {
  return art.slice(0, art.indexOf(':')).replace(SECOND_COLOURING, '');
}
