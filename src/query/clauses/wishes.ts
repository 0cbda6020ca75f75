import { CURRENCY, CURRENCY_NAME, currencyNamedIn } from '../../filing/amounts/currencies';
import { scaleOfWord } from '../../filing/amounts/notation';
import type { Statement } from '../../filing/filing';
import type { Presentation } from '../../program/program';
import { SMALL_NUMBER, smallNumber } from '../periods/wordings';

/** Stands where a statement was named, so that the words that led up to it can be recognised as framing. */
export const STATEMENT_MARK = '§';

const STATEMENT_NAMES: [Statement, string][] = [
  ['comprehensive-income', 'statements? of comprehensive (?:income|loss)|comprehensive income statements?'],
  ['cash-flow', 'statements? of cash ?flows?|cash[ -]?flows? statements?|cf statement'],
  ['balance', 'balance[ -]sheets?(?! date| total| size)|statements? of financial (?:position|condition)'],
  ['equity', String.raw`statements? of (?:changes in )?(?:\w+holders['’]? )?equity|equity statement`],
  [
    'income',
    'statements? of (?:income|operations|earnings|profit (?:or|and) loss)|(?:income|earnings) statements?|(?:p&l|profit (?:and|&) loss)(?: statements?)?',
  ],
];
const STATEMENTS = STATEMENT_NAMES.map(([statement, names]) => ({
  statement,
  pattern: new RegExp(String.raw`\b(?:the |its )?(?:consolidated )?(?<!off[ -])(?:${names})(?!\w)`, 'gi'),
}));

const ROUND = String.raw`(?:(?:and |then )?round(?:ed|ing)?(?: (?:it|off|(?:your|the) (?:final )?(?:answer|result)))? )?`;
const DECIMALS = new RegExp(
  String.raw`\b${ROUND}(?:to |with |at )?(${SMALL_NUMBER}|no|a single)[ -]?(?:decimals?(?: places?| points?)?|d\.?p\b\.?|places)`,
  'i',
);
const NEAREST = new RegExp(
  String.raw`\b${ROUND}to (?:the nearest|a) (whole(?: \w+)?|integer|dollar|day|percent|tenth|hundredth|cent|thousand|million|billion)(?: of a \w+)?\b`,
  'i',
);
const NEAREST_DECIMALS: Record<string, number> = { tenth: 1, hundredth: 2, cent: 2 };
const MONEY = String.raw`(?:usd|us\$|\$|(?:u\.?s\.? )?dollars?)`;
const SCALE = new RegExp(
  String.raw`(?:\bin (?:units of )?(?:${MONEY} ?)?|(?<!\w)${MONEY} ?)(thousand|million|billion|trillion|mm|mn|bn|(?<=\$ ?)[kmb])s?\b(?: (?:of )?${MONEY})?`,
  'i',
);
const IN_CURRENCY = new RegExp(
  String.raw`(?<!denominated |held )\bin (?:\w+ions of |thousands of )?(${CURRENCY_NAME}|${CURRENCY})(?=\W*$|[,.?)]| (?:for|in|at|as|during|terms|\w+ions?|thousands?)\b)`,
  'i',
);
const IN_PERCENT =
  /\b(?:in (?:units of )?|as an? )(?:percent(?:age)?s?\b|%)(?: terms)?(?! (?:of|points?|change|(?:in|de)crease)\b)/gi;
const READINGS: [NonNullable<Presentation['as']>, RegExp][] = [
  ['bps', /(?<!\b(?:an?|hypothetical) \d+[ -]?)\b(?:bps?|basis points?)\b/i],
  ['points', /\b(?:percentage[ -]points?|pp|ppts?|pts|(?:in|many) points)\b(?!&)/i],
  [
    'percent',
    /\bin percent\b|\b(?:what|(?:as|show|give|want|like) an?) (?:percent(?:age)?\b|%)|[.?] percent(?:age)?[,.]/i,
  ],
  ['ratio', /\bas an? (?:multiple|ratio|decimal)\b|\b(?:how many times|what multiple)\b/i],
  ['days', /\b(?:in|how many) days\b/i],
];

/** The question without the currency that it wants its answer in, which is no part of any figure's name. */
export function withoutCurrency(text: string): string {
  return text.replace(IN_CURRENCY, 'in dollars');
}

export interface Wishes {
  /** The question without them, but for "in percent" and "in dollars", which bear on what is computed. */
  text: string;
  presentation: Presentation;
  statements: Statement[];
  /** The currency that it wants an amount in. Bare "dollars" name none. */
  currency?: string;
}

/** Takes from a question the statements that it says to use, and the unit and rounding that it asks for. */
export function readWishes(question: string): Wishes {
  const presentation: Presentation = {};
  const statements = new Set<Statement>();
  let text = question.replace(/\s+/g, ' ').trim();
  for (const { statement, pattern } of STATEMENTS) {
    text = text.replace(pattern, () => {
      statements.add(statement);
      return STATEMENT_MARK;
    });
  }
  text = text
    .replace(DECIMALS, (_, count: string) => {
      presentation.decimals = /single/i.test(count) ? 1 : Math.max(0, smallNumber(count));
      return '';
    })
    .replace(NEAREST, (_, unit: string) => {
      presentation.decimals = NEAREST_DECIMALS[unit.toLowerCase()] ?? 0;
      if (/(?:and|ion)$/i.test(unit)) presentation.scale = scaleOfWord(unit);
      return '';
    })
    .replace(SCALE, (written, scale: string) => {
      presentation.scale = scaleOfWord(scale);
      return new RegExp(MONEY, 'i').test(written) ? 'in dollars' : '';
    })
    .replace(IN_PERCENT, 'in percent');
  const as = READINGS.find(([, pattern]) => pattern.test(text))?.[0];
  if (as) presentation.as = as;
  const currency = currencyNamedIn(
    IN_CURRENCY.exec(question)?.[1]?.replace(/^[a-z]{3}$/, (code) => code.toUpperCase()) ?? '',
  );
  return { text, presentation, statements: [...statements], ...(currency && { currency }) };
}
