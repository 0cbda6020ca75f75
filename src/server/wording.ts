/** How figures and answers are put into words, the same in hovers, lists, the panel and copied text. */
import type { Answer } from '../engine/answer';
import type { Figure } from '../filing/filing';
import { MONTH_NAMES } from '../period/dates';
import { describePeriod } from '../period/period';
import { SCALE_NAMES } from '../program/display';

/** Never 100%: no answer is certain. */
const HIGHEST_PERCENT = 99;

export const OUT_OF_DATE = 'A figure in these steps has since changed in the filing.';

const PERIOD_PHRASES = [
  String.raw`\(.*?\)`,
  String.raw`\b(?:for the |as (?:of|at) |at )?(?:${MONTH_NAMES.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)}|t)?`).join('|')})\b\.?`,
  String.raw`\b(?:for the )?(?:[\w-]+[ -](?:months?|weeks)|fiscal years?|years?|quarters?)(?: end(?:ed|ing)?)?\b`,
  String.raw`\b(?:fiscal|as of|in (?:thousands|millions|billions))\b`,
  String.raw`\b(?:fy ?)?\d{4}\b|\b\d{1,2}\b(?=,| \d{4})|,`,
];
const PERIOD_WORDS = new RegExp(PERIOD_PHRASES.join('|'), 'gi');
const BRACKETS = /[[\]]/g;
const GAPS = / {2,}/g;
const LETTER = /[\p{L}%]/u;
const ITEM_NUMBER = /^item\s+\d+[a-c]?/i;
const PART = /^part\s+[iv]+\b/i;

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The row with the row above it, since "Products" alone could be sales or their cost. */
export function lineItemOf({ label, parents }: Figure): string {
  const parent = parents.at(-1)?.replace(/:$/, '');
  if (!parent || label.toLowerCase().includes(parent.toLowerCase())) return label;
  return label ? `${parent} › ${label}` : parent;
}

/** The period, after whatever else the column's header says, such as a segment. */
export function periodOf({ period, header }: Figure): string {
  if (!period) return header;
  const rest = header.replace(PERIOD_WORDS, ' ').trim().replace(GAPS, ' ');
  return LETTER.test(rest) ? `${rest}, ${describePeriod(period)}` : describePeriod(period);
}

/** `Item 8 › Note 4 – Debt`: the innermost section in full, and an Item by its number alone. */
export function shortSection(titles: string[]): string {
  const item = titles
    .slice(0, -1)
    .map((title) => ITEM_NUMBER.exec(title)?.[0])
    .findLast(Boolean);
  const inner = titles.filter((title) => !PART.test(title) && !(item && title.startsWith(item))).slice(-2);
  return [item, ...inner].filter(Boolean).join(' › ');
}

/** A formula as people write it, without the brackets that mark its line items. */
export function formulaOf(expression: string): string {
  return expression.replace(BRACKETS, '').replaceAll(' * ', ' × ').replaceAll(' / ', ' ÷ ').replaceAll(' - ', ' − ');
}

/** `in millions`, for a table figure whose printed digits do not say so. */
export function scaleOf({ scale, column }: Figure): string | undefined {
  const name = column === undefined || scale === null ? undefined : SCALE_NAMES[scale];
  return name && `in ${name}s`;
}

/** `97% confident`. An answer that the analyst edited or wrote in a worksheet has no confidence of ours. */
export function confidenceOf({
  confidence,
  edited,
  generator,
}: Pick<Answer, 'confidence' | 'edited' | 'generator'>): string | undefined {
  if (edited || generator === 'worksheet') return undefined;
  return `${Math.min(HIGHEST_PERCENT, Math.round(confidence * 100))}% confident`;
}
