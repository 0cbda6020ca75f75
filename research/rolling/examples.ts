import { absence, likeness, type Features } from '../../src/binding/programs/likeness';
import { candidatesFor, describe } from '../../src/binding/programs/search';
import type { Figure } from '../../src/filing/filing';
import { itemsOf } from '../../src/financials/items';
import type { Glossary } from '../../src/glossary/glossary';
import { figuresIn, moveOf, readingsOf, successive, tagOf, truths, type Readings } from './pairs';

/** A figure's candidates in another filing, with the ones that the tags call right. */
export interface Example {
  ticker: string;
  options: { features: Features; amount: number; right: boolean }[];
  none: Features;
  /** The other filing has its tag, whether or not among the candidates. */
  exists: boolean;
}

type Way = 'blind' | 'tagged';

/** How many figures to take from a pair of filings, for each way of reading the two. */
const FORWARD: [Way, Way, number][] = [
  ['blind', 'blind', 420],
  ['tagged', 'tagged', 110],
  ['blind', 'tagged', 70],
];
const OTHERWISE: [Way, Way, number][] = [
  ['blind', 'blind', 110],
  ['tagged', 'tagged', 30],
];
const ACROSS: [Way, Way, number][] = [
  ['blind', 'blind', 70],
  ['tagged', 'tagged', 50],
  ['blind', 'tagged', 20],
];

function spread<Each>(all: Each[], count: number, offset: number): Each[] {
  const step = Math.max(1, all.length / count);
  return Array.from(
    { length: Math.min(count, all.length) },
    (_, index) => all[Math.floor(index * step + offset) % all.length]!,
  );
}

/** Two companies tag one line item with different concepts, which the glossary has side by side. */
function itemKey(glossary: Glossary): (figure: Figure) => string {
  return (figure) => {
    const [concept = '', ...dimensions] = tagOf(figure).split(' ');
    return [itemsOf(glossary).reportedAs(concept.replace(/^.*:/, ''))[0]?.term ?? concept, ...dimensions].join(' ');
  };
}

function examplesOf(
  ticker: string,
  before: Readings,
  after: Readings,
  ways: [Way, Way, number][],
  glossary: Glossary,
): Example[] {
  const peer = ways === ACROSS;
  const known = truths(before, after);
  for (const [original, truth] of peer ? truths(before, after, itemKey(glossary)) : []) {
    if (known.get(original)?.rights.length === 0) known.set(original, truth);
  }
  // Most of what one company tags has no counterpart at another, and a third of those are enough to learn from.
  const isWorthAsking = (figure: Figure): boolean => {
    const { original, rights = [] } = known.get(before.truthOf(figure)) ?? {};
    return original !== undefined && (!peer || rights.length > 0 || figure.span.start % 3 === 0);
  };
  return ways.flatMap(([from, to, count], way) => {
    const move = moveOf(before[from], after[to], peer);
    const figures = figuresIn(move.source).filter(isWorthAsking);
    return spread(figures, count, way).flatMap((figure): Example[] => {
      const { rights } = known.get(before.truthOf(figure))!;
      const sought = describe(figure, move, glossary);
      if (!sought) return [];
      const amounts = new Set(rights.map(({ value }) => Math.abs(value)));
      const options = candidatesFor(sought).map((candidate) => {
        const truth = after.truthOf(candidate.figure);
        const amount = Math.abs(candidate.figure.value);
        // Zeros and small numbers are equal by chance, so one of those must be the tagged figure itself.
        const right =
          (truth && rights.includes(truth)) || (amounts.has(amount) && Math.abs(candidate.figure.number) >= 100);
        return { features: likeness(sought, candidate), amount, right };
      });
      // A filer that retags a row has not dropped it.
      const isRetagged =
        rights.length === 0 &&
        !peer &&
        options.some(({ features: each }) => each.sameLabel && (each.repeats ?? each.sameName));
      return isRetagged ? [] : [{ ticker, options, none: absence(sought), exists: rights.length > 0 }];
    });
  });
}

/** Examples from the companies that are not reserved: from each report to the next and back, and to a peer's. */
export async function rollingExamples(
  data: string,
  glossary: Glossary,
): Promise<Record<'company' | 'peer', Example[]>> {
  const examples = { company: [] as Example[], peer: [] as Example[] };
  let previous: Readings | undefined;
  for (const [first, next] of successive(data, '10k', false)) {
    const [before, after] = [await readingsOf(first), await readingsOf(next)];
    examples.company.push(...examplesOf(first.ticker, before, after, FORWARD, glossary));
    examples.company.push(...examplesOf(first.ticker, after, before, OTHERWISE, glossary));
    if (previous) examples.peer.push(...examplesOf(first.ticker, previous, after, ACROSS, glossary));
    if (previous) examples.peer.push(...examplesOf(first.ticker, before, previous, ACROSS, glossary));
    previous = after;
  }
  for (const [first, next] of successive(data, '10q', false)) {
    examples.company.push(
      ...examplesOf(first.ticker, await readingsOf(first), await readingsOf(next), OTHERWISE, glossary),
    );
  }
  return examples;
}
