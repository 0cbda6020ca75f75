/** Questions that look like the others, about a year or a line that the whole filing lacks. */
import type { Filing } from '../../../src/filing/filing';
import type { Term } from '../../../src/glossary/term';
import type { Period } from '../../../src/period/period';
import { stemsOf } from '../plausibility';
import { OPTIONAL_STEMS, type Subject } from './catalogue';
import { isScheduled, subjectSlots, type Draft, type Drafter, type Setting } from './draft';
import { inSentence } from './labels';
import { nameOf } from './naming';
import { isYearEnd, PeriodWording } from './periods';
import { joined } from './rewording';
import type { Slots } from './template';
import vocabulary from './vocabulary.json';

const stemsByFiling = new WeakMap<Filing, Set<string>[]>();

/** For each fact, its words, its sections' words and its figures' years. */
function factStems(filing: Filing): Set<string>[] {
  const stems =
    stemsByFiling.get(filing) ??
    filing.facts.map(({ text, figures, row }) => {
      const caption = row ? filing.tables[row.table]?.caption : '';
      return stemsOf([text, caption, ...figures.map(({ period }) => period?.fiscalYear ?? '')].join(' '));
    });
  stemsByFiling.set(filing, stems);
  return stems;
}

function isMentioned(filing: Filing, name: string): boolean {
  const stems = [...stemsOf(name)].filter((stem) => !OPTIONAL_STEMS.has(stem));
  return factStems(filing).some((fact) => stems.every((stem) => fact.has(stem)));
}

function namesOf({ term, aliases = [], lineItem }: Term): string[] {
  return [term, ...aliases, ...(lineItem?.labels ?? [])];
}

function asked(slots: Slots, period: Period, { catalogue, random }: Setting, compare: boolean): Draft {
  const wording = new PeriodWording(random, catalogue.latest);
  if (!compare) return { kind: 'lookup', slots: { ...slots, ...wording.one(period) }, program: null };
  const before = { ...period, fiscalYear: period.fiscalYear - 1, end: undefined };
  const kind = random.pick(['growth', 'growth', 'change'] as const);
  return { kind, slots: { ...slots, ...wording.two(before, period) }, program: null };
}

export const absentYear: Drafter = (subject, setting) => {
  const { catalogue, random } = setting;
  const [first, last] = [subject.figures[0].period, subject.figures.at(-1)?.period];
  if (!first || !last || !isYearEnd(last) || isScheduled(subject, catalogue)) return undefined;
  const earlier = first.fiscalYear - random.pick([1, 1, 1, 2, 3, 5]);
  const fiscalYear = random.chance(0.75) ? earlier : last.fiscalYear + random.pick([1, 1, 2]);
  const labels =
    subject.entities.length > 0 ? subject.entities : [subject.measure, ...(subject.term ? namesOf(subject.term) : [])];
  if (labels.some((label) => isMentioned(catalogue.filing, `${label} ${fiscalYear}`))) return undefined;
  const name = nameOf(subject, subject.figures, catalogue, random);
  if (!name) return undefined;
  const slots = subjectSlots(subject, name, setting);
  const period = { fiscalYear, months: last.months };
  if (fiscalYear > last.fiscalYear || random.chance(0.7)) return asked(slots, period, setting, random.chance(0.15));
  // The subtler case: the later year is there, and only the base is missing.
  const periods = new PeriodWording(random, catalogue.latest).two(period, random.pick([first, last]));
  const explicit = { ...periods, later: undefined, laterTag: undefined };
  return { kind: random.pick(['growth', 'change'] as const), slots: { ...slots, ...explicit }, program: null };
};

export const absentLine: Drafter = (subject, setting) => {
  const period = subject.figures.at(-1)?.period;
  const x = period && !isScheduled(subject, setting.catalogue) && absentName(subject, setting);
  return x ? asked({ x }, period, setting, setting.random.chance(0.3)) : undefined;
};

function absentName(subject: Subject, { catalogue: { filing, glossary }, random }: Setting): string | undefined {
  const lacking = (name = ''): string | undefined => (isMentioned(filing, name) ? undefined : name);
  const way = random.pick(['entity', 'entity', 'measure', 'line item']);
  if (way === 'entity') {
    const bySegment = subject.term?.lineItem?.statement === 'income' && subject.figures[0].unit.kind === 'money';
    const entity = !bySegment ? undefined : lacking(random.pick(vocabulary.absentEntities));
    return entity && joined(inSentence(subject.measure), [entity], random).text;
  }
  if (way === 'measure') {
    const measure = lacking(random.pick(vocabulary.absentMeasures));
    return measure && joined(measure, subject.entities.slice(0, 1), random).text;
  }
  // A term with a formula may be computed from lines that are there.
  const term = random.pick(glossary.terms.filter(({ lineItem, formula }) => lineItem && !formula));
  if (!term || namesOf(term).some((name) => isMentioned(filing, name))) return undefined;
  return random.pick([term.term, ...(term.aliases ?? [])]);
}
