import { bindQuery } from '../binding/expressions/bindQuery';
import { missingIn, programOf, withPrior, type Bound } from '../binding/expressions/bound';
import type { Glossary } from '../glossary/glossary';
import type { Presentation } from '../program/program';
import type { Asking } from '../query/grammar/grammar';
import type { Candidate, Generation, GenerationRequest, Generator } from './generator';

/** Below 1, so that a small lead in score counts for more than it would as a plain chance. */
const TEMPERATURE = 0.55;
const MOST_CANDIDATES = 5;
/** Stands for every reading that the grammar does not know. Readings that fit worse than this are mostly wrong. */
const UNKNOWN_READING = -4.3;

const OTHER_UNIT = -2;
const FOR_EACH_ITEM = -0.6;

/** An amount of money is no answer to "what percent" or "how many", nor a ratio to "how many dollars". */
function isOtherUnit({ unit, tree, value }: Bound, asking: Asking): boolean {
  if (tree?.kind === 'operation' && tree.operation === 'greater') return false;
  // A rate can be printed without its sign, but then it is small.
  if (asking.percent || asking.points || asking.fraction)
    return unit === 'money' || unit === 'shares' || unit === 'per-share' || (unit === 'number' && value > 100);
  return asking.unit === 'number'
    ? unit === 'money' || unit === 'percent'
    : asking.unit === 'money' && (unit === 'percent' || unit === 'ratio');
}

function itemsIn(bound?: Bound): number {
  return new Set(bound?.choices.map((choice) => choice.item)).size;
}

/** Every figure found costs a little, which must not favour a reading that lumps them into one that is missing. */
function withFairAbsence(bounds: Bound[]): Bound[] {
  const found = itemsIn(bounds.find((bound) => !missingIn(bound)));
  return bounds
    .map((bound) => withPrior(bound, missingIn(bound) ? FOR_EACH_ITEM * Math.max(0, found - itemsIn(bound)) : 0))
    .sort((a, b) => b.score - a.score);
}

function presentationOf({ unit, tree }: Bound): Presentation | undefined {
  return tree?.kind === 'operation' && (unit === 'percent' || unit === 'ratio' || unit === 'days')
    ? { as: unit }
    : undefined;
}

function generateFromFormulas(request: GenerationRequest, glossary: Glossary): Generation {
  const { clauses, asking } = request.query;
  const bounds = bindQuery(request.query, request, glossary)
    .map((bound) => withPrior(bound, isOtherUnit(bound, asking) ? OTHER_UNIT : 0))
    .sort((a, b) => b.score - a.score);

  const distinct = withFairAbsence(bounds).filter(
    ({ value, choices }, index) =>
      choices.length > 0 &&
      bounds.findIndex((other) => Object.is(other.value, value) || Math.abs(other.value / value - 1) < 1e-9) === index,
  );
  const weightOf = (score: number): number => Math.exp(score / TEMPERATURE);
  const items = itemsIn(distinct[0]);
  const total = distinct.reduce(
    (sum, { score }) => sum + weightOf(score),
    weightOf(UNKNOWN_READING + FOR_EACH_ITEM * items),
  );
  const [spelledOut] = clauses.definitions;
  const candidates = distinct.flatMap((bound): Candidate[] => {
    if (missingIn(bound) || !bound.tree) return [];
    const formula = spelledOut
      ? { name: `${spelledOut.name ?? 'formula'}, as asked`, expression: spelledOut.body }
      : bound.formula;
    const score = weightOf(bound.score) / total;
    return [
      {
        program: programOf(bound.tree),
        generator: 'formula',
        score,
        fit: Math.min(0, bound.score),
        presentation: presentationOf(bound),
        formula,
      },
    ];
  });
  const lacking = distinct.find(missingIn);
  const reason = lacking && missingIn(lacking);
  return {
    candidates: candidates.slice(0, MOST_CANDIDATES),
    asksFor: asking.percent || asking.points || asking.fraction ? 'ratio' : asking.unit && 'amount',
    ...(reason && { missing: { reason, score: weightOf(lacking.score) / total, generator: 'formula' } }),
  };
}

/** Reads a question as a formula over line items, and binds each item to a figure. It needs no model. */
export function createFormulaGenerator(glossary: Glossary): Generator {
  return { generate: (request) => Promise.resolve(generateFromFormulas(request, glossary)) };
}
