import { missingIn, type Bound, type Choice } from '../binding/expressions/bound';
import { hasFeature, Tally, type Scored } from '../binding/figures/tally';
import type { UnitKind } from '../filing/amounts/unit';
import { isEffect } from '../financials/lines/sentences';
import type { Asking } from '../query/grammar/grammar';

/** One way of reading a question with its figures. Without `bound`, it stands for every way that the grammar lacks. */
export interface Reading extends Scored {
  bound?: Bound;
}

/** The scores are fitted so that, divided by this, they give chances among the readings of one question. */
export const TEMPERATURE = 0.55;

const NAMES_A_CHANGE = /\b(?:changes?|growth|increase[ds]?|decrease[ds]?|comparable (?:store )?(?:net )?sales)\b/i;
const ADJUSTED = /\b(?:adjusted|non-GAAP)\b/i;
const AVERAGE = /\baverage\b/i;
const OPERATIONS = ['operation', 'operands'];

/** An amount of money is no answer to "what percent" or "how many", nor a ratio to "how many dollars". */
export function isOtherKind(unit: UnitKind, value: number, asking: Asking): boolean {
  // A rate can be printed without its sign, but then it is small.
  if (asking.percent || asking.points || asking.fraction)
    return unit === 'money' || unit === 'shares' || unit === 'per-share' || (unit === 'number' && value > 100);
  return asking.unit === 'number'
    ? unit === 'money' || unit === 'percent'
    : asking.unit === 'money' && (unit === 'percent' || unit === 'ratio');
}

/** For each item, the period's figure that suits it least. */
function weakestChoices(bound?: Bound): Choice[] {
  const byItem = new Map<string, Choice>();
  for (const choice of bound?.choices ?? []) {
    if (choice.score < (byItem.get(choice.item)?.score ?? Infinity)) byItem.set(choice.item, choice);
  }
  return [...byItem.values()];
}

function isChangeItself({ figure }: Choice): boolean {
  return figure !== undefined && (figure.change ?? (NAMES_A_CHANGE.test(figure.label) || isEffect(figure)));
}

function isAverageItself({ line }: Choice): boolean {
  return line !== undefined && [line.label, line.header, ...line.parents].some(({ text }) => AVERAGE.test(text));
}

/** In "goodwill plus intangible asset impairments", the first is an impairment too. */
function isBalancePlusFlow(tree: Bound['tree']): boolean {
  if (tree?.kind !== 'operation' || tree.operation !== 'add') return false;
  const months = tree.operands.map((each) => (each.kind === 'figure' ? each.figure.period?.months : undefined));
  return months.includes(0) && months.some(Boolean);
}

/** What the grammar cannot know when it weighs a reading, since it has not seen the figures. */
function addShape(tally: Tally, { tree, unit, formula, choices: all }: Bound, choices: Choice[], asking: Asking): void {
  const found = choices.filter(({ line }) => line);
  const notes = new Set(found.flatMap(({ line }) => (line!.statement ? [] : (line!.fact.row?.table ?? line!.fact))));
  const isDifferenced =
    tree?.kind === 'operation' && all.length > choices.length && JSON.stringify(tree, OPERATIONS).includes('subtract');
  tally.add('changeOfChange', isDifferenced && !asking.points && all.every(isChangeItself));
  const isPrintedRate = tree?.kind === 'figure' && (unit === 'percent' || unit === 'ratio');
  const isNamedInFull = hasFeature(found[0], 'everyWordInName');
  tally.add('printedRate', isPrintedRate).add('printedRateOfPart', isPrintedRate && isNamedInFull);
  tally.add('adjustedByFormula', formula !== undefined && found.some(({ figure }) => ADJUSTED.test(figure!.label)));
  const isHalved = tree?.kind === 'operation' && tree.operation === 'divide' && tree.operands[1]?.kind === 'constant';
  tally.add('meanOfAverages', isHalved && all.length === 2 && all.every(isAverageItself));
  tally.add('balancePlusFlow', isBalancePlusFlow(tree));
  tally.add('furtherItem', Math.max(0, choices.length - 1)).add('acrossNotes', notes.size > 1);
  tally.add(
    'byWordsAlone',
    found.some(({ term }) => !term),
  );
}

function readingOf(bound: Bound, itemsFound: number, asking: Asking): Reading {
  const { tree, unit, value, prior, score } = bound;
  const choices = weakestChoices(bound);
  const tally = new Tally();
  let chosen = 0;
  for (const { score, features } of choices) {
    chosen += score;
    if (features) tally.addAll({ score, features });
    else tally.add('reading', -score);
  }
  addShape(tally, bound, choices, asking);
  const isYesOrNo = tree?.kind === 'operation' && tree.operation === 'greater';
  tally.add('reading', -prior).add('drift', prior + chosen - score);
  tally.add('otherKindOfResult', !isYesOrNo && isOtherKind(unit, value, asking));
  // Every figure found costs a little, which must not favour a reading that lumps them into one that is missing.
  tally.add('lumpedAbsence', missingIn(bound) ? Math.max(0, itemsFound - choices.length) : 0);
  return { bound, ...tally };
}

/** Scores a question's bound readings against each other, and against its meaning something else altogether. */
export function weighReadings(bounds: Bound[], asking: Asking): Reading[] {
  const withFigures = bounds.filter(({ choices }) => choices.length > 0);
  const itemsFound = weakestChoices(withFigures.find((bound) => !missingIn(bound))).length;
  return [
    ...withFigures.map((bound) => readingOf(bound, itemsFound, asking)).sort((a, b) => b.score - a.score),
    new Tally().add('unknownReading').add('unknownReadingPerItem', weakestChoices(withFigures[0]).length),
  ];
}
