import type { GenerationRequest } from '../../generation/generator';
import { describePeriod, positionOf, type Period } from '../../period/period';
import { display } from '../../program/display';
import { datedFigures } from '../../program/operands';
import { ANNUALISED, flowPower } from '../../query/flowPower';
import { hasCue, mentionsIn, type Token } from '../../query/grammar/tokens';
import { areToCome, findPeriods } from '../../query/periods/periods';
import { oneReading } from '../../query/reading';
import { LIGHT_WEIGHT } from '../../text/words';
import type { Worked } from './candidates';
import timeWords from './timeWords.json';
import { accountedFor, hasOperation, type Wording } from './wording';

const [OPENS, MOVES, LENGTHS] = [timeWords.opens, timeWords.moves, timeWords.lengths].map(
  (words) => new RegExp(`^(?:${words.join('|')})$`, 'i'),
) as [RegExp, RegExp, RegExp];
const BOTH_ENDS = /\b(?:average|avg|mean|end(?:ing)?|closing)\b/i;
const A_REPORT = /\b(?:10-?[KQ]|20-F|report|filing|statement)s?\b/i;
const A_UNIT_OF_TIME = /^(?:years?|quarters?|periods?|months?)$/i;
const YEAR_ON_YEAR =
  /\b(?:yoy|y\/y|year[ -](?:on|over)[ -]year|(?:a|one) year (?:ago|earlier)|(?:prior|last|previous)[ -]year(?![ -]end))\b/i;

function periodsOf({ program }: Worked): Period[] {
  return datedFigures(program).flatMap(({ period }) => period ?? []);
}

/** Whether a word about time, which is no part of any period that was read, changes nothing or has had its effect. */
function isHeeded(token: Token, tokens: Token[], worked: Worked): boolean {
  const { text, words, term, period } = token;
  if (term ?? period ?? words.some((word) => accountedFor(word, worked.sources) > 0)) return true;
  const periods = periodsOf(worked);
  if (OPENS.test(text)) return new Set(periods.map(positionOf)).size !== 1;
  if (LENGTHS.test(text))
    return Boolean(token.cue) || (/^q/i.test(text) && periods.some(({ quarter }) => quarter)) || periods.length === 0;
  if (!MOVES.test(text) && token.cue !== 'without') return true;
  const next = tokens.slice(tokens.indexOf(token) + 1).find((each) => each.period ?? each.words.length > 0);
  const isOfTime = next !== undefined && (next.period !== undefined || A_UNIT_OF_TIME.test(next.text));
  // Only a subtraction leaves a period out.
  return !isOfTime || (token.cue === 'without' && hasOperation(worked, 'subtract'));
}

/** A year's sales less a quarter's is no change in sales. */
function unlikeLengths(worked: Worked, { query }: GenerationRequest): string[] {
  const [first, ...others] = periodsOf(worked).filter(({ months }) => months);
  const other = others.find(({ months }) => Math.abs(months! - first!.months!) > 1);
  return query.isChange && other
    ? [`This sets ${describePeriod(first!)} against ${describePeriod(other)}, which is of another length.`]
    : [];
}

/** Several periods are added up for want of any other reading, so it takes a word that asks for that, or none to spare. */
function unaskedSum(worked: Worked, { query, filing }: GenerationRequest, tokens: Token[]): string[] {
  const isToCome = areToCome(query.periods, filing);
  const isSum = worked.taken?.some(({ expression }) => expression.kind === 'series' && expression.measure === 'sum');
  if (!isSum) return [];
  const periods = periodsOf(worked);
  const isAsked = hasCue(tokens, 'sum', 'add') || tokens.some(({ term, text }) => term && /^total /i.test(text));
  // A schedule is as of one date, whichever years its rows are for, and a note may date a year's count by its last day.
  const isCount = isAsked && worked.figures.every(({ unit }) => unit.kind === 'number');
  if (periods.every(({ months }) => months === 0) && !isToCome && !isCount)
    return ['This adds up balances at several dates.'];
  if (new Set(query.periods.map(({ months = 12 }) => months || 12)).size > 1)
    return ['This adds up periods of different lengths.'];
  const { unit } = worked.working;
  const isLastAdded = worked.program.at(-1)!.operation === 'add';
  if (isLastAdded && (unit === 'percent' || unit === 'ratio')) return ['This adds up the ratios of several periods.'];
  if (query.clauses.definitions.length > 0) return [];
  const isRun = mentionsIn(tokens).some(({ run }) => run);
  const isSpare = ({ term, cue, words }: Token): boolean =>
    !term && !cue && words.some((word) => word.weight > LIGHT_WEIGHT && !accountedFor(word, worked.sources));
  return isAsked || isToCome || (isRun && !tokens.some(isSpare))
    ? []
    : ['This adds the periods up, which the question may not ask for.'];
}

/** A date among the instructions, which are not read for periods. */
function passedOver(worked: Worked, { query, filing }: GenerationRequest): string[] {
  const used = [...periodsOf(worked), ...worked.figures.flatMap(({ period }) => period ?? [])].map(positionOf);
  return query.clauses.hints.flatMap((hint) =>
    findPeriods(hint, filing)
      .filter(({ start, end }) => /\d\d/.test(hint.slice(start, end)) && !A_REPORT.test(hint))
      .filter(({ periods }) => !periods.every((period) => used.includes(positionOf(period))))
      .map(({ start, end }) => `The question names ${hint.slice(start, end)}, and no figure here is for that.`),
  );
}

/** A rate for each year, asked over several, takes a root. */
function notCompounded(worked: Worked, tokens: Token[]): string[] {
  const positions = periodsOf(worked).map(positionOf);
  const rate = tokens.find(({ cue }) => cue === 'compound');
  const isLong = Math.max(...positions) - Math.min(...positions) > 4;
  return rate && isLong && !hasOperation(worked, 'exp')
    ? [`The question says "${rate.text}", but this is not a compound rate.`]
    : [];
}

/** The formulas take closing or average balances, and never the opening one alone. */
function notOpening({ query: { clauses } }: GenerationRequest): string[] {
  const isOpening = (hint: string): boolean =>
    hint.split(/\W/).some((word) => OPENS.test(word)) && !BOTH_ENDS.test(hint);
  return clauses.definitions.length > 0
    ? []
    : clauses.hints.filter(isOpening).map((hint) => `The question says to use ${hint}, which this may not do.`);
}

/** A 10-Q's balance sheet is set against the last year end, and has no balances from a year before. */
function notYearOnYear({ figures }: Worked, { query }: GenerationRequest): string[] {
  const balances = figures.flatMap(({ period }) => (period?.months === 0 ? period : []));
  const [earliest] = balances.toSorted((a, b) => a.fiscalYear - b.fiscalYear);
  const quarters = new Set(balances.map(({ quarter = 4 }) => quarter));
  return earliest && quarters.size > 1 && balances.length === figures.length && YEAR_ON_YEAR.test(query.text)
    ? [`The filing has no balance for a year earlier, so this is against the balance ${describePeriod(earliest)}.`]
    : [];
}

/** Debt to a quarter's EBITDA is four times the multiple that analysts quote. */
function notAnnualised(
  { figures, working, taken }: Worked,
  { query }: GenerationRequest,
  { terms }: Wording,
): string[] {
  const { value, unit, presentation } = working;
  const [months = 12, ...others] = new Set(figures.flatMap(({ period }) => period?.months || []));
  const isPartYear = months < 12 && others.length === 0 && figures.some(({ period }) => period?.months === 0);
  if (!isPartYear || typeof value !== 'number' || (unit !== 'ratio' && unit !== 'percent')) return [];
  const power = flowPower(oneReading(query.select, taken), terms);
  if (!power || ANNUALISED.test(query.text)) return [];
  const yearly = display(value * (12 / months) ** power, { kind: unit }, presentation);
  return [`This sets a balance against ${months} months' results. At their pace for a full year, it is ${yearly}.`];
}

/** Where the operands do not account for all that a question says about time. */
export function periodDoubts(worked: Worked, request: GenerationRequest, wording: Wording): string[] {
  const { tokens } = wording;
  return [
    ...notYearOnYear(worked, request),
    ...notAnnualised(worked, request, wording),
    ...tokens
      .filter((token) => !isHeeded(token, tokens, worked))
      .map(({ text }) => `The question says "${text}", which may call for another period than this.`),
    ...unlikeLengths(worked, request),
    ...notCompounded(worked, tokens),
    ...notOpening(request),
    ...unaskedSum(worked, request, tokens),
    ...passedOver(worked, request),
  ];
}
