import { z } from 'zod';
import type { TextKey as Key } from '../../../locales/keys';

/** Content holds no words, only where they are in `locales/`. */
export type TextKey = Key;
export const TextKey = z.custom<TextKey>((key) => typeof key === 'string');
