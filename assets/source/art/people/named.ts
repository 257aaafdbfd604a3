import type { Pack } from '../lib/pack';

type Sprites = NonNullable<Pack['sprites']>;

/** The same sprites, each named `subject/action`. */
export function named(subjects: Record<string, Sprites>): Sprites {
  return Object.fromEntries(
    Object.entries(subjects).flatMap(([subject, actions]) =>
      Object.entries(actions).map(([action, sprite]) => [`${subject}/${action}`, sprite]),
    ),
  );
}
