declare module 'virtual:map-files' {
  /** The address of each map file from the site's base, by its path from the project's root. */
  const addresses: Record<string, string>;
  export default addresses;
}

declare module 'virtual:languages' {
  // A module's declaration can name a file only in this way.
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports
  const languages: readonly import('../../content/language-files').LanguageFiles[];
  export default languages;
}
