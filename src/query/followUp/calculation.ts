import { CHANGES, hasCue, type Cue } from '../grammar/tokens';
import calculations from './calculations.json';
import { phraseOf, pointsBack, tellingTokens, type Context, type Phrase } from './phrase';

export type Operator = keyof typeof calculations | 'change' | 'percentChange';

/** Arithmetic that a follow-up spells out. A side that is left out, as in "divided by revenue?", is empty. */
export interface Calculation {
  operator: Operator;
  sides: [Phrase, Phrase];
}

const LEAD_IN =
  /^(?:what (?:percent(?:age)?|portion|share) (?:does|did|do)|what(?:['’]s| is| was| are| were| would be)?(?! %| percent| share| portion| proportion| fraction)|how much(?: is| was| does| did| do)?|calculate)\b ?/i;

/** In "as a percent of revenue, what was capex?" the side that seemed to be left out comes later. */
const ASKS = /\b(?:what|how)\b/i;

/** "% of revenue" is of the earlier answer, but "% of revenue from Europe" has both its sides. */
const OPENS_WITH_SHARE = /^ (?:%|percent|share|portion|proportion|fraction)/i;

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
const UNNAMED_WORDS: [RegExp, Operator][] = [
  [/\b(?:ratio|quotient)\b/i, 'ratio'],
  [/\bthe product of\b/i, 'multiply'],
  [/\b(?:percent(?:age)?|fraction|portion|proportion)\b(?! of)/i, 'share'],
];

export function readCalculation(phrase: Phrase, context: Context): Calculation | undefined {
  const text = ` ${phrase.text.replace(LEAD_IN, '')}`;
  const terms = phrase.tokens.filter(({ term }) => term).map((token) => token.text);
  for (const { operator, pattern } of PATTERNS) {
    const { left, right } = pattern.exec(text)?.groups ?? {};
    if (left === undefined || right === undefined || ASKS.test(left) || ASKS.test(right)) continue;
    // "Times interest earned" is a name, and no product.
    if (!terms.every((term) => left.includes(term) || right.includes(term))) continue;
    const sides: Calculation['sides'] = [phraseOf(left.trim(), context), phraseOf(right.trim(), context)];
    // "The price paid per share" is a name too.
    if (operator === 'per' && !pointsBack(sides[0])) continue;
    if (left.trim() !== '' || !OPENS_WITH_SHARE.test(text) || tellingTokens(sides[1]).length < 2)
      return { operator, sides };
  }
  return undefined;
}

/** The operator of "and the difference?" or "what is their average?". */
export function unnamedOperator({ text, tokens }: Phrase, unit?: 'percent' | 'dollars'): Operator | undefined {
  if (hasCue(tokens, 'compound', 'highest', 'lowest', 'than', 'more', 'less')) return undefined;
  const changes = hasCue(tokens, ...CHANGES);
  if (changes && hasCue(tokens, 'mean')) return undefined;
  if (hasCue(tokens, 'points') || (changes && (unit === 'dollars' || hasCue(tokens, 'dollars')))) return 'change';
  if (changes && (unit === 'percent' || hasCue(tokens, 'percent', 'part') || /\bfraction\b/i.test(text)))
    return 'percentChange';
  return (
    UNNAMED.find(([cues]) => hasCue(tokens, ...cues))?.[1] ?? UNNAMED_WORDS.find(([words]) => words.test(text))?.[1]
  );
}
