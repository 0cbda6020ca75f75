import { aloneSignals, type ConfidenceModel, type Weights } from '../../src/engine/judge/confidence';
import { hear, judge } from '../../src/engine/judge/judge';
import type { Signals } from '../../src/engine/judge/signals';
import type { Glossary } from '../../src/glossary/glossary';
import { isRight, outcomeOf, type Outcome, type Trial } from './questions';

interface Example {
  signals: Signals;
  holds: boolean;
}

type Part = Exclude<keyof ConfidenceModel, 'quick'>;
type Examples = Record<Part, Example[]>;

/** A few hundred questions cannot support large weights. */
const RIDGE = 0.25;
const ROUNDS = 200;
/** Signals that can only count against an outcome. All the others can only count for it. */
const AGAINST: Record<Part, string[]> = {
  together: [
    'modelOnMetric',
    'modelRival',
    'unusedFact',
    'unexplained',
    'unknownScale',
    'otherUnit',
    'trivial',
    'missing',
  ],
  alone: ['unexplained', 'unknownScale'],
  missing: ['bestBelief', 'topRetrieval'],
};

/** Logistic regression by Newton steps on one weight at a time, with each weight held to its side of zero. */
export function fitLogistic(examples: Example[], against: string[] = []): Weights {
  const names = ['bias', ...Object.keys(examples[0]?.signals ?? {})];
  const columns = names.map((name) => examples.map(({ signals }) => signals[name] ?? 1));
  const weights = names.map(() => 0);
  const logits = examples.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, column] of columns.entries()) {
      const weight = weights[index]!;
      const ridge = index === 0 ? RIDGE / 100 : RIDGE;
      let [slope, curve] = [ridge * weight, ridge];
      column.forEach((signal, at) => {
        const predicted = 1 / (1 + Math.exp(-logits[at]!));
        slope += (predicted - Number(examples[at]!.holds)) * signal;
        curve += predicted * (1 - predicted) * signal ** 2;
      });
      const moved = weight - Math.max(-1, Math.min(1, slope / curve));
      const held = index === 0 ? moved : against.includes(names[index]!) ? Math.min(0, moved) : Math.max(0, moved);
      column.forEach((signal, at) => (logits[at]! += (held - weight) * signal));
      weights[index] = held;
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, Math.round(weights[index]! * 100) / 100 + 0]));
}

/** Each generator is also heard on its own, which is how a language model is. */
function examplesOf({ labelled, request, generations }: Trial, glossary: Glossary): Examples {
  const hearings = [generations, ...generations.map((generation) => [generation])].map((some) =>
    hear(request, some, glossary),
  );
  const [together = [], ...alone] = hearings.map(({ pools }) =>
    pools.map(({ pool: [shown], signals }) => ({ signals, holds: isRight(labelled, shown.working.value) })),
  );
  return {
    together,
    alone: alone.flat().map(({ signals, holds }) => ({ signals: aloneSignals(signals), holds })),
    missing: hearings
      .slice(0, 1)
      .filter(({ pools }) => pools.length > 0)
      .map(({ missing }) => ({ signals: missing, holds: labelled.answer === null })),
  };
}

function fit(examples: Examples[]): ConfidenceModel {
  const weightsFor = (part: Part): Weights =>
    fitLogistic(
      examples.flatMap((each) => each[part]),
      AGAINST[part],
    );
  return { together: weightsFor('together'), alone: weightsFor('alone'), missing: weightsFor('missing') };
}

const FOLDS = 5;

/** Fits the confidence model, and answers each question with a model that was fitted without its filing. */
export function calibrate(trials: Trial[], glossary: Glossary): { model: ConfidenceModel; heldOut: Outcome[] } {
  const files = [...new Set(trials.map(({ labelled }) => labelled.file))];
  const cases = trials.map((trial) => ({
    trial,
    fold: files.indexOf(trial.labelled.file) % FOLDS,
    examples: examplesOf(trial, glossary),
  }));
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    const model = fit(cases.filter((each) => each.fold !== fold).map(({ examples }) => examples));
    return cases
      .filter((each) => each.fold === fold)
      .map(({ trial }) => outcomeOf(trial, judge(trial.request, trial.generations, glossary, model), glossary));
  });
  return { model: fit(cases.map(({ examples }) => examples)), heldOut: heldOut.flat() };
}
