export type Kind = 'amount' | 'year' | 'text';

const CURRENCY = String.raw`(?:[A-Z]{0,3}[$€£¥₹₩₪]|RMB?|CHF|Rp|W|Ps\.|Rs\.?)`;
const MINUS = '[-+−–]';
const DIGITS = String.raw`(?:\d{1,3}(?:[,'’]\d{2,3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+|\d{1,3}(?:\.\d{3})*,\d\d?|\d{1,3}(?:\.\d{3}){2,})`;
const MARK = String.raw`(?:\((?:\d|[a-z])\)|\*{1,3}|<F\d+>|-[a-z]\))`;
const NUMBER = new RegExp(
  `^~?[(]?${MINUS}?(?:${CURRENCY}${DIGITS}(?:[BMK]|bn?|m)|${CURRENCY}?[(]?${MINUS}?${DIGITS})[%)x¢p]{0,2}${MARK}{0,2}$`,
);
const BLANK = new RegExp(`^${CURRENCY}?(?:[-–—−―]{1,3}%?|-0-|[Nn]/?[AaMm]|n\\.[am]\\.|[Nn]il|#)$`);
/** Most of a page, and quick to tell. */
const PLAIN_WORD = /^[A-MO-Za-mo-z][a-z](?!\.)/;
const YEAR = new RegExp(`^(?:19|20)\\d\\d${MARK}{0,2}$`);
export const OPENER = new RegExp(`^(?:[(]?${CURRENCY}[(]?|[(])$`);

export function kindOf(text: string): Kind {
  if (PLAIN_WORD.test(text)) return 'text';
  if (YEAR.test(text)) return 'year';
  return NUMBER.test(text) || BLANK.test(text) ? 'amount' : 'text';
}
