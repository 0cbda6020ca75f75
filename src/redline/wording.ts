/** What a paragraph says, apart from how it is set: its wrapping, case, quotes, dashes, ligatures and bullets. */
import { MONTH_NAMES } from '../period/dates';
import { tokeniser, type Written } from '../text/tokenise';

export interface Keyed extends Written {
  /** The same however the word is set. A number keeps its sign and its decimal point. */
  key: string;
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const split = tokeniser({
  wholes: [
    String.raw`\(\$? ?${NUMBER} ?%? ?\)`,
    String.raw`(?<![^\s$(])[-−]${NUMBER}`,
    NUMBER,
    String.raw`[\p{L}\p{M}]+`,
  ],
});

const MONTH = `(?:${MONTH_NAMES.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)}|t)?`).join('|')})`;
const DATE_AND_AMOUNT_WORDS = new RegExp(
  [
    // "May" and "march" are months only beside a day or a year.
    String.raw`\b${MONTH}\.?,? (?:of )?(?=\d)`,
    String.raw`(?<=\b\d\d? )${MONTH}\b(?!(?<=may) [a-z])`,
    String.raw`\b(?:first|second|third|fourth)(?= (?:fiscal )?quarter)`,
    String.raw`\bn/?[am]\b`,
    String.raw`\b(?:three[ -]+and )?(?:three|six|nine|twelve)(?=[ -]months? (?:periods? )?end)`,
    String.raw`(?<=\d)(?: ?(?:thousand|million|billion|trillion|percent)|st|nd|rd|th)\b`,
  ].join('|'),
  'gi',
);
/** A section's or a list item's number, or the letter that a PDF's bullet comes out as. */
const NUMBERING = /^(?:(?:item|note) \d+[a-c]?\b|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)] |[olnüÿ] )/i;

function keyOf(word: string): string {
  if (/\d/.test(word)) return (/^[-−(]/.test(word) ? '-' : '') + word.replace(/[^\d.]/g, '');
  return word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function keyedWords(text: string): Keyed[] {
  return split(text).map(({ start, end, text: word }) => ({ start, end, text: word, key: keyOf(word) }));
}

/** Spaces count only between numbers, since a PDF breaks words apart and runs them together. */
export function joinKeys(words: Keyed[]): string {
  return words.map(({ key }) => (/\d/.test(key) ? `${key};` : key)).join('');
}

/** Equal for two texts that say the same. */
export function wordingOf(text: string): string {
  return joinKeys(keyedWords(text));
}

export function withoutNumbering(text: string): string {
  return text.replace(NUMBERING, '');
}

/** The words that are left when dates, amounts and numbering are taken out. */
export function lastingWords(text: string): string[] {
  const words = keyedWords(withoutNumbering(text).replace(DATE_AND_AMOUNT_WORDS, ' '));
  return words.map(({ key }) => key).filter((key) => !/\d/.test(key));
}
