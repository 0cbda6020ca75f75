import { financialsOf, type Financials } from '../../../financials/financials';
import { linesOf } from '../../../financials/lines/lines';
import type { Glossary } from '../../../glossary/glossary';
import type { Term } from '../../../glossary/term';
import { filingOf } from '../../../library/subject';
import type { Period } from '../../../period/period';
import { figuresOf } from '../../../program/operands';
import { atPeriod } from '../../../query/derive';
import type { Query } from '../../../query/query';
import { levelOf } from '../../../query/shapes/level';
import type { Ranking, Split } from '../../../query/shapes/shape';
import { contentWords, stemsOf, type Word } from '../../../text/words';
import type { Answer } from '../../answer';
import { distinct } from '../../derived';
import { plainPlaces } from '../names';
import type { Setting } from '../setting';
import { segmentsOf } from './segments';

/** A line item or a metric that a question names. */
export interface NamedTerm {
  term: Term;
  /** The question's words for it. */
  words: Word[];
  /** The stems of each of the names that filings give it. */
  names: string[][];
}

/** How something is to be split, and for when. */
export interface Splitting {
  split: Split;
  periods: Period[];
  ranking?: Ranking;
  /** It is about the move from the first period to the last. */
  isMove: boolean;
}

/** What a question says about the rows that it wants. */
export interface Wanted extends Splitting {
  financials: Financials;
  glossary: Glossary;
  /** The words for what is split, and those for the parts. */
  words: Word[];
  splitWords: Word[];
  terms: NamedTerm[];
  /** The value of what is split, under each reading of the question that has one. The fullest reading comes first. */
  wholes: Answer[];
}

function namesOf({ term, aliases = [], lineItem }: Term): string[][] {
  const names = [...(lineItem?.labels ?? []), term, ...aliases].map((name) =>
    [...stemsOf(name)].filter((stem) => stem !== 'total' && stem !== 'net'),
  );
  return distinct(names, String).filter((stems) => stems.length > 0);
}

/** Analysts call a segment by its initials, whether or not the filing does. */
function spelledOut(text: string, segments: () => string[]): string {
  return text.replace(
    /\b[A-Z]{3,5}\b/g,
    (word) => segments().find((name) => name.replace(/(\w)\S*\s*/g, '$1') === word.toLowerCase()) ?? word,
  );
}

/** Binds each reading of a question to its total. The filing that prints the first of those is the one to split it. */
export async function wantedBy(
  readings: Query[],
  asked: Splitting,
  { subject, glossary, cell }: Setting,
): Promise<Wanted> {
  const wholes: Answer[] = [];
  for (const query of distinct(readings, ({ topic }) => [...stemsOf(topic)].join())) {
    const whole = await cell(atPeriod(levelOf(query), asked.periods.at(-1)!), subject);
    if (typeof whole.value === 'number') wholes.push(whole);
    if (whole.status === 'answered') break;
  }
  const filing = filingOf(subject, figuresOf(wholes[0]?.steps ?? [])[0]?.filing ?? '');
  const { company } = linesOf(filing);
  const financials = financialsOf(filing, glossary);
  const topic = spelledOut(plainPlaces(readings[0]!.topic).replace(/(?<=organic)ally/i, ''), () =>
    segmentsOf({ financials, glossary }),
  );
  const words = contentWords(topic).filter(({ stem }) => !company.includes(stem));
  const terms = glossary
    .findInQuestion(topic)
    .filter(({ term }) => term.lineItem ?? term.formula)
    .map(({ term, span }) => ({
      term,
      words: words.filter(({ start }) => span.start <= start && start < span.end),
      names: namesOf(term),
    }));
  return {
    ...asked,
    financials,
    glossary,
    words,
    splitWords: contentWords(asked.split.words),
    terms,
    wholes: asked.split.isRate ? [] : wholes,
  };
}
