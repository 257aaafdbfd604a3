// Which characters the pixel fonts have, as the insides of a regular expression's class. `npm run assets -- fonts` draws these.

/** In the first download. */
export const BASIC_LETTERS = ' -~¡-ÿẽẼĩĨũŨỹỸ’';
export const BASIC_SIGNS = '‘“”–—…•←↑→↓−≥≤›‹★♥♪';

/** Fetched when a text has one: every other Latin, Greek and Cyrillic letter of Galmuri, and those languages' signs. */
export const MORE_LETTERS = 'Ā-ƚƜ-ƹƻ-ƽǀ-ǶǸ-țȞ-ȠȢ-ȳȷ-ȹȽȿ-ɅɈ-ʯͿΆΈ-ΊΌΎ-ΡΣ-ϏЀ-џҐґӀ-ӂӏ-ӵӸӹḀ-ỿⁿↄⱻ';
/** Kana are here, and not among the letters that names keep, since half of a Japanese name is no name. */
export const MORE_SIGNS = '„‚№€\\u00a0\\u202fぁ-んァ-ヶー、。「」！？\\u3000';
