/** How figures and answers are put into words, the same in hovers, lists, the panel and copied text. */
import type { Answer } from '../engine/answer';
import { valuesIn, type Result } from '../engine/result';
import type { Figure, Filing } from '../filing/filing';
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
const NAMES_SOMETHING = /[\p{L}%]|\d{3}/u;
const OWN_CAPITALS = /^\p{Ll}+\p{Lu}/u;
const ITEM_NUMBER = /^item\s+\d+[a-c]?/i;
const PART = /^part\s+[iv]+\b/i;

/** A name that the filer spells with a capital inside it, as in "iPhone", stays as it is. */
export function capitalise(text: string): string {
  return OWN_CAPITALS.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** What a heading says apart from its period, such as a segment or a model's number. */
function apartFromPeriod(heading: string): string | undefined {
  const rest = heading.replace(PERIOD_WORDS, ' ').trim().replace(GAPS, ' ');
  return NAMES_SOMETHING.test(rest) ? rest : undefined;
}

/** The row with the row above it, since "Products" alone could be sales or their cost. */
export function lineItemOf({ label, parents, period }: Figure): string {
  const parent = parents.findLast((each) => !period || apartFromPeriod(each))?.replace(/:$/, '');
  if (!parent || label.toLowerCase().includes(parent.toLowerCase())) return label;
  return label ? `${parent} › ${label}` : parent;
}

/** The period, after whatever else the column's header says, such as a segment. */
export function periodOf({ period, header }: Figure): string {
  return period ? [apartFromPeriod(header), describePeriod(period)].filter(Boolean).join(', ') : header;
}

/** Never empty: a total is often printed with no label. */
export function rowNameOf(figure: Figure): string {
  return capitalise(lineItemOf(figure)) || (figure.column === undefined ? 'In a sentence' : 'Row without a label');
}

/** A figure's row and column: `Deliveries · 737, fiscal 2022`. */
export function figureName(figure: Figure): string {
  return [rowNameOf(figure), periodOf(figure)].filter(Boolean).join(' · ');
}

/** `10-K · fiscal 2024`, as far as it is known. */
export function reportOf({ form, period }: Pick<Filing, 'form' | 'period'>): string {
  return [form, period && describePeriod(period)].filter(Boolean).join(' · ');
}

const LANGUAGE_MODELS: Partial<Record<NonNullable<Answer['generator']>, string>> = {
  gemini: 'Gemini',
  editor: "the editor's language model",
  openai: 'your language model',
};

/** The analyst changed a figure of it, or of an answer that it builds on. */
export function isEdited(result: Result): boolean {
  return valuesIn(result).some(({ edited }) => edited);
}

/** `Steps chosen by Gemini`, if a language model chose any of them. */
export function authorOf(result: Result): string | undefined {
  const name = valuesIn(result)
    .map(({ generator }) => generator && LANGUAGE_MODELS[generator])
    .find(Boolean);
  return name ? `Steps chosen by ${name}` : undefined;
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
export function confidenceOf(result: Result): string | undefined {
  if (isEdited(result) || valuesIn(result).some(({ generator }) => generator === 'worksheet')) return undefined;
  // A table's confidence is its cells', which says nothing of a doubt about its rows.
  return 'rows' in result && result.status === 'unsure' ? undefined : chanceOf(result.confidence);
}

export function chanceOf(confidence: number): string {
  return `${Math.min(HIGHEST_PERCENT, Math.round(confidence * 100))}% confident`;
}
