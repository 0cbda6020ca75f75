import type { UnitKind } from '../../filing/amounts/unit';
import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import { isLength, isMove } from '../../financials/lines/sentences';
import { expectedUnit } from '../../glossary/term';
import { LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import { isAllSaid, isInClause, isInName } from './coverage';
import { asksForEffect } from './effects';
import { asksAny, asksForLength, MOVES, type Sought } from './sought';
import type { Feature, Tally } from './tally';

const PER = /\b(?:per|average|each)\b|\//i;
const RATES = stemsOf(labelWords.rates);
const ONLY_RATE = /^(?:rates?|yields?|volatility)$/i;
const OFTEN_RATES = stemsOf(labelWords.oftenRates);
const SHARES = stemsOf(labelWords.shares);
const COUNTS = stemsOf(labelWords.counts);
const PRICES = stemsOf(labelWords.prices);
const MONEY = stemsOf(labelWords.money);
const HELD_AT = stemsOf(labelWords.heldAt);
const FRACTIONS: UnitKind[] = ['percent', 'points', 'ratio'];

function clashOf(wanted: UnitKind, kind: UnitKind, isOfTerm: boolean): Feature | undefined {
  if (wanted === kind) return undefined;
  if (kind === 'number') return wanted === 'shares' ? 'countForShares' : 'countForAmount';
  if (wanted === 'number' && kind === 'shares' && isOfTerm) return 'otherUnitOfTerm';
  if (wanted === 'number') return kind === 'shares' || kind === 'days' ? undefined : 'amountForCount';
  if (FRACTIONS.includes(wanted) !== FRACTIONS.includes(kind)) return 'fractionForAmount';
  return isOfTerm ? 'otherUnitOfTerm' : 'otherUnitOfWords';
}

function isOfMoney({ stem }: Word): boolean {
  return MONEY.has(stem);
}

/** "Intermodal revenue" is money, and "revenue carloads" are not. */
export function asksForMoney({ item: { words, unit, term } }: Sought): boolean {
  const last = words.findLast((word) => isOfMoney(word) || word.weight >= 0.5);
  return !unit && !term && last !== undefined && isOfMoney(last);
}

/** Whether a small word only says what kind of figure this is: a "rate" of a percentage, "outstanding" of a balance. */
export function isSaidByUnit({ stem }: Word, { figures }: Line): boolean {
  const { unit, period } = figures[0]!;
  if (FRACTIONS.includes(unit.kind)) return RATES.has(stem);
  return period?.months === 0 && HELD_AT.has(stem);
}

function isPerUnit({ label, header, caption, parents, figures }: Line): boolean {
  return (
    figures[0]?.unit.kind === 'per-share' || [label, header, caption, ...parents].some(({ text }) => PER.test(text))
  );
}

/** Counts the ways in which a line measures something other than the item does. A "rate" is a fraction, and little else is. */
export function addUnit(tally: Tally, line: Line, sought: Sought): void {
  if (isLength(line)) return void tally.add('unaskedLength', !asksForLength(sought));
  tally.add('amountForLength', sought.preferences.length === true && !line.fact.row && Boolean(line.figures[0]!.scale));
  const { term, words, perUnit, unit = expectedUnit(term) } = sought.item;
  const {
    unit: { kind },
    scale,
  } = line.figures[0]!;
  const rateWords = words.filter(({ stem }) => RATES.has(stem));
  const isFraction = FRACTIONS.includes(kind);
  const clash = unit && clashOf(unit, kind, term !== undefined);
  const isBareCount = kind === 'number' && !line.fact.row && !scale;
  if (isBareCount && (unit ? unit === 'money' : words.some(isOfMoney))) tally.add('countForMoney');
  else if (kind === 'shares' && (unit === 'per-share' || perUnit)) tally.add('sharesForPerShare');
  else if (clash) tally.add(clash);
  if (!unit) {
    const isLikely = (): boolean =>
      isMove(line)
        ? asksAny(sought, MOVES)
        : asksForEffect(sought) || (asksAny(sought, OFTEN_RATES) && !words.some(isOfMoney));
    if (isFraction && rateWords.length === 0) tally.add(isLikely() ? 'likelyFraction' : 'unaskedFraction');
    tally.add('unaskedCount', kind === 'number' && !line.fact.row && !asksAny(sought, COUNTS));
    tally.add('unaskedShares', kind === 'shares' && !asksAny(sought, SHARES));
    tally.add('unaskedPerShare', kind === 'per-share' && !perUnit && !asksAny(sought, PRICES));
  }
  tally.add(
    'amountForVolume',
    kind === 'money' && !perUnit && words.some((word) => COUNTS.has(word.stem) && !isInName(word, line)),
  );
  tally.add('notPerUnit', perUnit === true && !isPerUnit(line));
  const lacking = rateWords.filter(
    (word) => !isFraction && word.stem !== 'share' && word.weight >= LIGHT_WEIGHT && !isInName(word, line),
  );
  // A sentence may say that an amount "would affect the tax rate".
  if (words.some(isOfMoney) && (isInClause(line, lacking) || (isMove(line) && isAllSaid(line, lacking)))) return;
  tally.add('rateLacking', lacking.length > 0);
  tally.add('millionsForRate', kind === 'money' && Boolean(scale) && lacking.some(({ text }) => ONLY_RATE.test(text)));
}
