/**
 * Each entry is `[English, Portuguese]`. `{{name}}` is filled in. A text with a count has two entries, `key_one` and
 * `key_other`; Portuguese's `_zero` and `_many` are taken from `_other`.
 */
export type Texts = Record<string, readonly [en: string, pt: string]>;
