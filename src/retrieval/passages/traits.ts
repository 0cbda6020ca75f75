import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { contentWords, isEveryday } from '../../text/words';
import { measurablesIn } from './asked';
import { directionOf, kindsOf } from './cues';
import cues from './cues.json';
import { continues, stemPhrase, type Runs, type Sentence } from './runs';

/** What some words name: line items, and whatever else narrows them, as "Europe" does in "Europe net sales". */
export interface Named {
  stems: string;
  terms: Term[];
  others: string[];
}

/** The periods that some words speak of. */
export interface When {
  years: number[];
  quarter: boolean;
  toDate: boolean;
}

/** What a sentence is like, whatever is asked. */
export interface Traits {
  /** Its kinds and those of its section, each from 0 to 1. */
  kinds: Record<string, number>;
  /** The sentence that it carries on from, as "The increase was due to" or a bullet does. */
  lead?: Sentence;
  /** What it, or its lead, says moved. */
  subject?: Named;
  direction: number;
  isRatio: boolean;
  heading: Named;
  /** The title above its heading, unless that is an item's or a part's. */
  outer?: Named;
  /** How many sentences of its item or note come before it, up to a few dozen. */
  intoItem: number;
  own: When;
  /** Its own periods, or else those of what comes just before it or of its titles. */
  when: When;
}

const [MOVEMENT, CAUSE, BULLET, FOLLOWS_ON, RATIO] = [
  cues.sentences.movement,
  cues.sentences.reason,
  cues.sentences.bullet,
  cues.followsOn,
  cues.ratio,
].map((source) => new RegExp(source, 'i')) as [RegExp, RegExp, RegExp, RegExp, RegExp];
const YEAR = /\b(?:19|20)\d\d\b/g;
const YEAR_TO_DATE = /\b(?:six|nine)[ -]month|year-to-date|first half|\bYTD\b/i;
const QUARTER = /\bthree[ -](?:and \w+ )?month|\bquarter\b|\bQ[1-4]\b/i;
const PROPER_NAME = /(?<=[a-z,] )\p{Lu}\p{L}+/gu;
const OF_TIME = /^(?:\d|months?$|compar|versus|results?$|first|second|third|fourth|three|six|nine|billion|million)/i;
const FURTHEST_LEAD = 8;
const LOOKS_BACK = 3;
const ITEM = /^(?:item|note) \d|^\d+\. /i;
const FAR_INTO_ITEM = 60;
const MOST_TITLES = 5000;

function namedIn(text: string, glossary: Glossary): Named {
  const terms = measurablesIn(text, glossary);
  const others = contentWords(text).filter(
    (word) =>
      word.weight === 1 &&
      !OF_TIME.test(word.text) &&
      !isEveryday(word) &&
      !terms.some(({ span }) => span.start <= word.start && word.start < span.end),
  );
  return { stems: stemPhrase(text), terms: terms.map(({ term }) => term), others: others.map(({ stem }) => stem) };
}

const titles = new WeakMap<Glossary, Map<string, Named>>();

function namedTitle(title: string, glossary: Glossary): Named {
  const known = titles.get(glossary) ?? titles.set(glossary, new Map()).get(glossary)!;
  if (known.size > MOST_TITLES) known.clear();
  return known.get(title) ?? known.set(title, namedIn(title, glossary)).get(title)!;
}

function intoItem({ fact, position }: Sentence, { sentences }: Runs): number {
  const item = fact.section.findLast((title) => ITEM.test(title));
  const before = sentences.slice(Math.max(0, position - FAR_INTO_ITEM), position);
  return item ? before.filter((other) => other.fact.section.includes(item)).length : FAR_INTO_ITEM;
}

/** What moved, in a sentence such as "Research expense increased" or "The increase in sales was due to". */
function subjectOf({ fact: { row, text } }: Sentence): string | undefined {
  if (row) return undefined;
  const verb = MOVEMENT.exec(text);
  if (verb?.[0].endsWith(' in'))
    return text.slice(verb.index + verb[0].length).split(/ (?:was|were|is|for|during|compared|primarily) /)[0];
  const end = (verb ?? /\b(?:was|were) /.exec(text) ?? CAUSE.exec(text))?.index;
  return end === undefined ? undefined : text.slice(0, end);
}

function leadOf({ fact, position }: Sentence, { sentences }: Runs): Sentence | undefined {
  if (fact.row) return undefined;
  const before = sentences.slice(Math.max(0, position - FURTHEST_LEAD), position);
  const lead = BULLET.test(fact.text)
    ? before.findLast((other) => !BULLET.test(other.fact.text) && other.fact.text.endsWith(':'))
    : FOLLOWS_ON.test(fact.text) && before.at(-1);
  return lead && continues(lead.fact, fact) ? lead : undefined;
}

function whenOf(text: string): When {
  return { years: (text.match(YEAR) ?? []).map(Number), quarter: QUARTER.test(text), toDate: YEAR_TO_DATE.test(text) };
}

function whenAround({ fact, position, run }: Sentence, { sentences }: Runs): When {
  const before = sentences.slice(Math.max(0, position - LOOKS_BACK), position + 1).reverse();
  const texts = before.flatMap((other) => (continues(other.fact, fact) ? other.fact.text : []));
  const whens = [...texts, run.heading, ...fact.section.slice(-3, -1).reverse()].map(whenOf);
  const { quarter = false, toDate = false } = whens.find((each) => each.quarter || each.toDate) ?? {};
  return { years: whens.find(({ years }) => years.length > 0)?.years ?? [], quarter, toDate };
}

function readTraits(sentence: Sentence, runs: Runs, glossary: Glossary): Traits {
  const { fact, run } = sentence;
  const lead = leadOf(sentence, runs);
  const subjects = [lead && subjectOf(lead), subjectOf(sentence)].filter((each) => each !== undefined);
  const kinds = [
    ...(fact.row ? ['table'] : kindsOf(fact.text, 'sentences')),
    ...kindsOf(fact.section.join(' > '), 'sections').map((kind) => `in ${kind}`),
  ];
  return {
    kinds: {
      names: Math.min(1, (fact.text.match(PROPER_NAME)?.length ?? 0) / 6),
      ...Object.fromEntries(kinds.map((kind) => [kind, 1])),
    },
    lead,
    ...(subjects.length > 0 && { subject: namedIn(subjects.join(', '), glossary) }),
    direction: directionOf(fact.text) || (lead ? directionOf(lead.fact.text) : 0),
    isRatio: subjects.some((subject) => RATIO.test(subject)),
    heading: namedTitle(run.heading, glossary),
    ...(fact.section.length > 3 && { outer: namedTitle(fact.section.at(-2)!, glossary) }),
    intoItem: intoItem(sentence, runs),
    own: whenOf(fact.text),
    when: whenAround(sentence, runs),
  };
}

const known = new WeakMap<Glossary, WeakMap<Sentence, Traits>>();

export function traitsOf(sentence: Sentence, runs: Runs, glossary: Glossary): Traits {
  const traits = known.get(glossary) ?? known.set(glossary, new WeakMap()).get(glossary)!;
  return traits.get(sentence) ?? traits.set(sentence, readTraits(sentence, runs, glossary)).get(sentence)!;
}

export function isAboutRatio(text: string): boolean {
  return RATIO.test(text);
}
