import { likeliest, type Weighing } from '../../src/binding/programs/match';
import { fitSoftmax, type Choice } from '../fitting/softmax';
import type { Example } from './examples';

const FOLDS = 2;
const FITTING = { ridge: 0.5, rounds: 120 };
/** Rows seldom go, so some examples are also shown with theirs taken out. */
const SHOWN_WITHOUT = 8;
const THRESHOLDS = [0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97];

function choicesOf({ options, none, exists }: Example, index: number): Choice[] {
  const choice = { options: [...options, { features: none, right: !exists }] };
  if (!exists || index % SHOWN_WITHOUT !== 0) return [choice];
  const amounts = new Set(options.flatMap(({ right, amount }) => (right ? amount : [])));
  const others = options.filter(({ amount, features }) => !amounts.has(amount) && !features.sameTag);
  return [choice, { options: [...others, { features: none, right: true }], weight: 0.5 }];
}

const weightsFor = (examples: Example[]): Weighing['weights'] => fitSoftmax(examples.flatMap(choicesOf), FITTING);

/** The weights, and the lowest chance from which matches are right `precision` of the time on companies left out. */
export function fitWeighing(examples: Example[], precision: number, countsAbsent = false): Weighing {
  const tickers = [...new Set(examples.map(({ ticker }) => ticker))];
  const outcomes = Array.from({ length: FOLDS }, (_, fold) => {
    const isHeld = ({ ticker }: Example): boolean => tickers.indexOf(ticker) % FOLDS === fold;
    const weights = weightsFor(examples.filter((example) => !isHeld(example)));
    return examples.filter(isHeld).flatMap(({ options, none, exists }) => {
      // A row whose tag has gone may only have been tagged anew, so it cannot count against a match.
      if (!exists && !countsAbsent) return [];
      const best = likeliest(options, none, weights);
      const amount = best && options[best.index]!.amount;
      return best ? { chance: best.chance, right: options.some((each) => each.right && each.amount === amount) } : [];
    });
  }).flat();
  const isEnough = (threshold: number): boolean => {
    const relied = outcomes.filter(({ chance }) => chance >= threshold);
    return relied.filter(({ right }) => right).length >= precision * relied.length;
  };
  return { sure: THRESHOLDS.find(isEnough) ?? THRESHOLDS.at(-1)!, weights: weightsFor(examples) };
}
