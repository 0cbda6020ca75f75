import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { contentWords, isEveryday, stemsOf, synonymsOf } from '../../text/words';
import { firstBy } from './firstBy';
import type { Guide } from './guides';

const ADJUSTED =
  /\b(?:non-?gaap|adjusted|adj|core|underlying|organic|operational|comparable|constant.currency|(?:fx|currency).neutral)\b/gi;
const GROWTH = /\b(?:growth|grow|change|increase|y\/y|yoy)\b/i;
/** Words of guidance itself, which say nothing of what is guided to. */
const OF_GUIDING = stemsOf(
  `guidance guide outlook forecast expectation anticipated projected range midpoint prior previously old original new
   current updated raise cut lowered narrowed reaffirmed initiates implied management next diluted share growth grow
   change increase y yoy gaap continuing estimated low high plan planning spend intend target targeting see land landing baked anticipate approximately year full first second third fourth plus less`,
);

/** What some words name, apart from the words of guiding. */
interface Subject {
  terms: string[];
  /** The stems of its other words that narrow it: a product, a segment. */
  others: string[];
  marks: string[];
}

/** The guide that is nearest to a question, and whether it is the very thing. */
export interface Match {
  guide: Guide;
  exact: boolean;
}

function subjectOf(text: string, company: string, glossary: Glossary): Subject {
  const plain = text.replace(ADJUSTED, ' ');
  const terms = glossary.findInQuestion(plain).filter(({ term }) => term.lineItem ?? term.formula);
  const own = stemsOf(company);
  const others = contentWords(plain).filter(
    (word) =>
      word.weight === 1 &&
      !isEveryday(word) &&
      !/\d/.test(word.text) &&
      !OF_GUIDING.has(word.stem) &&
      !own.has(word.stem) &&
      !terms.some(({ span }) => span.start <= word.start && word.start < span.end),
  );
  return {
    terms: terms.map(({ term }) => term.term.replace(/^(?:diluted|basic) | growth$/g, '')),
    others: others.map(({ stem }) => stem),
    marks: (text.match(ADJUSTED) ?? []).map((word) => (/^(?:non|adj)/i.test(word) ? 'adjusted' : word.toLowerCase())),
  };
}

export function suits({ low: { period } }: Guide, asked: Period | undefined, question: string): boolean {
  if (!period) return true;
  const isYear = (each: Period): boolean => each.quarter === undefined || each.months === 12;
  if (/\bnext quarter\b/i.test(question)) return !isYear(period);
  if (/\b(?:full[ -]year|annual|next (?:fiscal )?year|the year)\b/i.test(question) && !/\d\d/.test(question))
    return isYear(period);
  if (!asked) return true;
  const isSameYear = period.fiscalYear === asked.fiscalYear || !/\d\d/.test(question);
  return isSameYear && (isYear(asked) ? isYear(period) : period.quarter === asked.quarter && !isYear(period));
}

/** The best of the guides that are about all that a topic names. */
export function matchGuide(guides: Guide[], topic: string, company: string, glossary: Glossary): Match | undefined {
  const asked = subjectOf(topic, company, glossary);
  const wantsGaap = /(?<!non-?)\bgaap\b/i.test(topic);
  const wantsRate = /margin|rate|%|percent/i.test(topic) || GROWTH.test(topic);
  const initials = topic.match(/\b[a-z]?[A-Z]{2,4}\b/g)?.map((short) => short.toLowerCase()) ?? [];

  const tested = guides.flatMap((guide) => {
    const [named, shown] = [guide.name, guide.label].map((text) => subjectOf(text, company, glossary)) as [
      Subject,
      Subject,
    ];
    const stems = stemsOf(guide.name);
    const letters = contentWords(guide.label).reduce((all, { stem }) => all + stem.charAt(0), '');
    const isSpelledOut = initials.some((short) => short.length > 2 && letters.startsWith(short));
    const has = (stem: string): boolean => [stem, ...synonymsOf(stem)].some((each) => stems.has(each));
    const isOnBasis = asked.marks.every((mark) => named.marks.includes(mark));
    const isAbout =
      asked.terms.length + asked.others.length === 0
        ? asked.marks.length > 0 && isOnBasis
        : isSpelledOut || (asked.terms.every((term) => named.terms.includes(term)) && asked.others.every(has));
    const unaskedMarks = new Set(named.marks.filter((mark) => !asked.marks.includes(mark))).size;
    const unasked = isSpelledOut ? 0 : shown.others.filter((stem) => !asked.others.includes(stem)).length;
    const isPercent = guide.low.unit.kind === 'percent';
    // Some things, as comparable sales are, are only ever guided to as a change.
    const musts = [
      isOnBasis && !(wantsGaap && named.marks.includes('adjusted')),
      wantsRate === isPercent || (isPercent && GROWTH.test(guide.label)),
      unasked === 0,
    ];
    const { low, high, fact } = guide;
    const preferences = [
      wantsRate === isPercent,
      named.terms.every((term) => asked.terms.includes(term)),
      -unaskedMarks,
      -unasked,
      low.period !== null,
      high !== undefined,
      low.period?.quarter === undefined,
      fact.row !== undefined,
    ];
    return isAbout ? { guide, exact: musts.every(Boolean), tests: [...musts, ...preferences] } : [];
  });
  return firstBy(tested, ({ tests }) => tests);
}
