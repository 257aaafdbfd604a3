const BEYOND_THE_FONT = /[^ -~¡-ÿẽẼĩĨũŨỹỸ’]/gu;
/** Letters that Unicode does not take apart into a plain one and a mark. */
const STAND_INS: Partial<Record<string, string>> = {
  ...{ ł: 'l', Ł: 'L', đ: 'd', Đ: 'D', ı: 'i', œ: 'oe', Œ: 'Oe' },
  ...{ '–': '-', '—': '-', '‘': '’', ʻ: '’' },
};

/** A name in the canvas's letters: other accents and emoji are left out. Empty if that leaves nothing to call it by. */
export function lettered(name: string): string {
  const kept = name
    .normalize()
    .replace(BEYOND_THE_FONT, (sign) => STAND_INS[sign] ?? sign.normalize('NFKD').replace(/[^ -~]/g, ''))
    .replace(/ +/g, ' ')
    .trim();
  return /\p{L}/u.test(name) && !/\p{L}/u.test(kept) ? '' : kept;
}
