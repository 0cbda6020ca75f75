import type { Generation, GenerationRequest } from '../../generation/generator';
import type { Weights } from './confidence';
import type { Heard, Hearing } from './hearing';
import described from './signals.json';

const REASONS = new Map(Object.entries(described.against));
const MOST_REASONS = 2;
/** A signal that takes less than this from the log odds is not worth a sentence. */
const WORTH_SAYING = 0.25;
/** Signals that nearly every answer has, and so explain nothing about this one. */
const USUAL = ['operands', 'doubted'];

function quoted(texts: string[]): string {
  return [...new Set(texts)].map((text) => `"${text}"`).join(' or ');
}

/** Why a value is not certain, in plain words: the signals that count most against it, made specific where they can be. */
export function whyUnsure(
  { pool: [shown], signals, remarks }: Heard,
  { wording }: Hearing,
  weights: Weights,
  rival?: string,
): string[] {
  const absent = wording.unexplained(shown).flatMap(({ word, share }) => (share > 0.9 ? word.text : []));
  // The question does not name a formula's line items, and need not.
  const unasked = shown.formula ? [] : wording.unasked(shown).map(({ text }) => text);
  const specific = new Map([
    [described.against.unexplained, absent.length > 0 && `Nothing around these figures mentions ${quoted(absent)}.`],
    [
      described.against.unasked,
      unasked.length > 0 && `The figure's name also says ${quoted(unasked.slice(0, 3))}, which the question does not.`,
    ],
    [described.against.rival, rival && `The question could also be read to give ${rival}.`],
  ]);
  const against = Object.entries(signals)
    .map(([name, value]) => ({ name, cost: -(weights[name] ?? 0) * value }))
    .filter(({ name, cost }) => cost > WORTH_SAYING && !USUAL.includes(name) && !(name in remarks))
    .sort((a, b) => b.cost - a.cost)
    .flatMap(({ name }) => REASONS.get(name) ?? []);
  const reasons = [
    ...Object.values(remarks).flatMap((remark) => remark ?? []),
    ...(absent.length > 0 ? [described.against.unexplained] : []),
    ...(rival ? [described.against.rival] : []),
    ...against,
  ];
  return [
    ...new Set(reasons.length > 0 ? reasons : ['Nothing else in the filing confirms this reading of the question.']),
  ]
    .slice(0, MOST_REASONS)
    .map((reason) => specific.get(reason) || reason);
}

export function whyNotFound(
  { filing }: GenerationRequest,
  generations: Generation[],
  { numerical, pools }: Hearing,
): string[] {
  if (!numerical)
    return ['This question does not ask for a number, or for a yes or no about numbers. The nearest facts may help.'];
  const [likeliest] = generations
    .flatMap(({ missing }) => missing ?? [])
    .sort((a, b) => Number(b.generator === 'formula') - Number(a.generator === 'formula'));
  const wasRuledOut = pools.length === 0 && generations.some(({ candidates }) => candidates.length > 0);
  const fallback = wasRuledOut
    ? 'No figures were found for the period and unit asked for.'
    : 'No figures in this filing were found to answer it.';
  return [likeliest?.reason ?? fallback, ...filing.notices];
}
