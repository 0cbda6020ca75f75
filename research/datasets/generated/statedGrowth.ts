import type { Fact, Figure } from '../../../src/filing/filing';
import { stemsOf } from '../plausibility';
import { step, type Drafter } from './draft';
import { hasWord, isJunk, plainLabel } from './labels';
import { PeriodWording } from './periods';
import { loosely } from './rewording';

const RISE =
  /^(?:(?:in|during|for) [^,]*\d{4}, )?(?:our |the )?([a-z][a-z&. -]+?) (?:increased|grew|rose) (?:by )?(?:approximately )?$/i;

/** Growth that a sentence states outright, of something that no table holds, is looked up and not computed. */
export const statedGrowth: Drafter = (_subject, { catalogue, random }) => {
  const fact = random.pick(
    catalogue.filing.facts.filter(
      ({ figures: [first], row }) => !row && first?.change && first.unit.kind === 'percent',
    ),
  );
  const [figure] = fact?.figures ?? [];
  const subject = fact && figure?.period && riserOf(fact, figure);
  if (!subject || !figure.period) return undefined;
  const stems = [...stemsOf(subject)];
  const holds = (words: Set<string>): boolean => stems.every((stem) => words.has(stem));
  const inTable = catalogue.byStem.get(stems[0] ?? '')?.some(({ context }) => holds(context));
  const restated = catalogue.filing.facts.some(
    ({ id, figures: [first] }) => id !== fact.id && first?.change && holds(stemsOf(first.label)),
  );
  if (inTable === true || restated) return undefined;
  const before = { ...figure.period, fiscalYear: figure.period.fiscalYear - 1, end: undefined };
  const { later, laterTag, yoy } = new PeriodWording(random, catalogue.latest).two(before, figure.period);
  const slots = { x: loosely(subject, random), later, laterTag, yoy, '?rose': '' };
  return { kind: 'growth', slots, program: [step('lookup', { kind: 'figure', figure })] };
};

function riserOf(fact: Fact, figure: Figure): string | undefined {
  const subject = plainLabel(RISE.exec(fact.text.slice(0, figure.span.start - fact.span.start))?.[1] ?? '');
  return subject.includes(' ') && hasWord(subject, 'measures') && !isJunk(subject) ? subject : undefined;
}
