import { CHANGES, hasCue, type Cue, type Token } from '../../query/grammar/tokens';
import calculations from './calculations.json';
import { written, type Parts } from './parts';

export type Operator = keyof typeof calculations | 'change' | 'percentChange';

/** Arithmetic that a follow-up spells out. A side that is left out, as in "divided by revenue?", is empty. */
export interface Calculation {
  operator: Operator;
  sides: [string, string];
}

const LEAD_IN =
  /^(?:what(?:['’]s| is| was| are| were| would be)?(?! %| percent| share| portion| proportion| fraction)|how much(?: is| was| does| did| do)?|calculate)\b ?/i;

/** In "as a percent of revenue, what was capex?" the side that seemed to be left out comes later. */
const ASKS = /\b(?:what|how)\b/i;

const PATTERNS = Object.entries(calculations).flatMap(([operator, wordings]) =>
  wordings.map((wording) => ({
    operator: operator as Operator,
    pattern: new RegExp(`^ ?${wording.replace('{A}', '(?<left>.*?)').replace('{B}', '(?<right>.+?)')}$`, 'i'),
  })),
);

/** What a follow-up can ask of earlier answers without naming them, the most particular first. */
const UNNAMED: [Cue[], Operator][] = [
  [['percentChange', 'growth'], 'percentChange'],
  [['difference'], 'difference'],
  [CHANGES, 'change'],
  [['mean'], 'mean'],
  [['sum'], 'sum'],
];
const RATIO = /\bratio\b/i;

export function readCalculation(question: Parts): Calculation | undefined {
  const text = ` ${question.text.replace(LEAD_IN, '')}`;
  const terms = question.tokens.filter(({ term }) => term).map((token) => written(question, [token]));
  for (const { operator, pattern } of PATTERNS) {
    const { left, right } = pattern.exec(text)?.groups ?? {};
    if (left === undefined || right === undefined || ASKS.test(left) || ASKS.test(right)) continue;
    // "Times interest earned" is a name, and no product.
    if (terms.every((term) => left.includes(term) || right.includes(term)))
      return { operator, sides: [left.trim(), right.trim()] };
  }
  return undefined;
}

/** The operator of "and the difference?" or "what is their average?". */
export function unnamedOperator(typed: string, tokens: Token[]): Operator | undefined {
  if (hasCue(tokens, 'compound', 'highest', 'lowest', 'than', 'more', 'less')) return undefined;
  if (hasCue(tokens, 'mean') && hasCue(tokens, ...CHANGES)) return undefined;
  if (hasCue(tokens, 'dollars', 'points') && hasCue(tokens, ...CHANGES)) return 'change';
  if (hasCue(tokens, 'percent')) return 'percentChange';
  return UNNAMED.find(([cues]) => hasCue(tokens, ...cues))?.[1] ?? (RATIO.test(typed) ? 'ratio' : undefined);
}
