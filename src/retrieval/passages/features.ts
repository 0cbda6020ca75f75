import type { Glossary } from '../../glossary/glossary';
import { contentWords } from '../../text/words';
import cues from './cues.json';
import { stemPhrase, type Run, type Sentence } from './runs';
import type { Topic } from './topics';

export type Features = Record<string, number>;

/** A question, as the ranker sees it. */
export interface Asked {
  text: string;
  topics: Topic[];
  /** The year that it names, or else the filing's. */
  year?: number;
  /** The length in months of the period that it names. */
  months?: number;
}

const patternsOf = (sources: Record<string, string>): [string, RegExp][] =>
  Object.entries(sources).map(([name, source]) => [name, new RegExp(source, 'i')]);
const QUESTION_KINDS = patternsOf(cues.questions);
const SENTENCE_KINDS = patternsOf(cues.sentences);
const SECTION_KINDS = patternsOf(cues.sections);
const MOVEMENT = new RegExp(cues.sentences.movement, 'i');
const YEAR = /\b(?:19|20)\d\d\b/g;
const YEAR_TO_DATE = /\b(?:six|nine)[ -]months|year-to-date|first half/i;
const QUARTER = /\bthree[ -]months|\bquarter/i;
const PROPER_NAME = /(?<=[a-z,] )\p{Lu}\p{L}+/gu;

function kindsOf(text: string, kinds: [string, RegExp][]): string[] {
  return kinds.flatMap(([name, pattern]) => (pattern.test(text) ? name : []));
}

/** The share of some topics that pass a test, with the rare ones counting for more. */
function share(topics: Topic[], test: (topic: Topic) => boolean | number): number {
  const whole = topics.reduce((sum, { rarity }) => sum + rarity, 0);
  return whole && topics.reduce((sum, topic) => sum + topic.rarity * Number(test(topic)), 0) / whole;
}

function mainTopics({ topics }: Asked): Topic[] {
  const main = topics.filter(({ minor }) => !minor);
  return main.length > 0 ? main : topics;
}

/** How much of the question a run has, by words alone. It orders the runs for the costly look. */
export function wordMatch(run: Run, asked: Asked): number {
  const found = ({ said, meant, headed }: Topic): number => {
    const [same, alike] = [said, meant].map((set) => run.sentences.filter((sentence) => set.has(sentence)).length);
    const times = same! + alike! + 2 * Number(headed.has(run));
    return times / (times + 1);
  };
  return share(mainTopics(asked), found) + share(asked.topics, found);
}

/** The share of some words that the question does not account for, as "Europe" in "Europe net sales". */
function unasked(text: string, { topics }: Asked, glossary: Glossary): number {
  const terms = glossary.findInQuestion(text).filter(({ term }) => term.lineItem ?? term.formula);
  const words = contentWords(text).filter(({ weight, text: word }) => weight === 1 && !/\d/.test(word));
  const strange = words.filter(
    ({ stem, start }) =>
      !topics.some(({ word }) => word.stem === stem) &&
      !terms.some(({ span }) => span.start <= start && start < span.end),
  );
  return strange.length / (strange.length + 1);
}

/** What moved, in a sentence such as "Research and development expense increased", against what was asked about. */
function subjectFeatures({ fact }: Sentence, asked: Asked, glossary: Glossary): Features {
  const verb = fact.row ? null : MOVEMENT.exec(fact.text);
  if (!verb) return {};
  const isNoun = / in$/.test(verb[0]);
  const subject = isNoun
    ? fact.text.slice(verb.index + verb[0].length).split(/ (?:was|were|of|for) /)[0]!
    : fact.text.slice(0, verb.index);
  const termsIn = (text: string): unknown[] => glossary.findInQuestion(text).map(({ term }) => term);
  const [moved, wanted] = [termsIn(subject), termsIn(asked.text)];
  const stems = stemPhrase(subject);
  return {
    subjectWords: share(mainTopics(asked), ({ word }) => stems.includes(` ${word.stem} `)),
    subjectItem: Number(wanted.length > 0 && moved.includes(wanted[0])),
    subjectOtherItem: Number(moved.some((term) => !wanted.includes(term))),
    subjectUnasked: unasked(subject, asked, glossary),
  };
}

function periodFeatures(text: string, { year, months }: Asked): Features {
  const years = (text.match(YEAR) ?? []).map(Number);
  const [isQuarter, isToDate] = [QUARTER.test(text), YEAR_TO_DATE.test(text)];
  return {
    year: Number(year !== undefined && years.includes(year)),
    earlierYears: Number(year !== undefined && years.length > 0 && Math.max(...years) < year),
    otherLength: Number(
      months === 3 ? isToDate && !isQuarter : (months === 6 || months === 9) && isQuarter && !isToDate,
    ),
  };
}

/** The sentence of a run that has most of the question. Of two that have as much, the one of the kind asked for. */
export function answeringSentence(run: Run, asked: Asked): Sentence {
  const kinds = kindsOf(asked.text, QUESTION_KINDS);
  const rank = (sentence: Sentence): number[] => [
    share(mainTopics(asked), ({ meant, headed }) => meant.has(sentence) || headed.has(run)),
    kindsOf(sentence.fact.text, SENTENCE_KINDS).filter((kind) => kinds.includes(kind)).length,
    share(asked.topics, ({ meant }) => meant.has(sentence)),
  ];
  const ranked = run.sentences.map((sentence) => ({ sentence, rank: rank(sentence) }));
  return ranked.sort((a, b) => b.rank.map((value, at) => value - a.rank[at]!).find(Boolean) ?? 0)[0]!.sentence;
}

/** What the ranker weighs about one run. `likeness` is the inner product of its embedding and the question's. */
export function runFeatures(run: Run, likeness: number, asked: Asked, glossary: Glossary): Features {
  const main = mainTopics(asked);
  const best = answeringSentence(run, asked);
  const inRun = ({ meant }: Topic): boolean => run.sentences.some((sentence) => meant.has(sentence));
  const pairs = asked.topics.slice(1).map(({ word }, at) => ` ${asked.topics[at]!.word.stem} ${word.stem} `);
  const hasPair = (pair: string): boolean => run.sentences.some(({ stems }) => stems.includes(pair));
  const features: Features = {
    likeness: 4 * likeness,
    words: wordMatch(run, asked),
    covered: share(main, (topic) => inRun(topic) || topic.headed.has(run)),
    whole: Number(main.every((topic) => inRun(topic) || topic.headed.has(run))),
    sentenceSaid: share(main, ({ said }) => said.has(best)),
    sentenceMeant: share(main, ({ meant }) => meant.has(best)),
    sentenceMinor: share(asked.topics, ({ meant }) => meant.has(best)),
    headed: share(main, ({ headed }) => headed.has(run)),
    headingUnasked: unasked(run.heading, asked, glossary),
    opensTopic: run.opens ? share(main, ({ headed }) => headed.has(run)) : 0,
    pairs: pairs.filter(hasPair).length / (pairs.length + 1),
    lacksName: Number(main.some((topic) => topic.name && !inRun(topic) && !topic.headed.has(run))),
    length: Math.log(run.text.length + 1) / 3,
    ...periodFeatures(`${run.heading} ${run.text}`, asked),
  };
  const traits: Features = {
    table: Number(best.fact.row !== undefined),
    names: Math.min(1, (best.fact.text.match(PROPER_NAME)?.length ?? 0) / 6),
    ...Object.fromEntries(kindsOf(best.fact.text, SENTENCE_KINDS).map((kind) => [kind, 1])),
    ...Object.fromEntries(kindsOf(best.fact.section.join(' > '), SECTION_KINDS).map((kind) => [`in ${kind}`, 1])),
  };
  const kinds = kindsOf(asked.text, QUESTION_KINDS);
  if (kinds.includes('reason')) Object.assign(features, subjectFeatures(best, asked, glossary));
  for (const kind of ['any', ...kinds]) {
    for (const [trait, value] of Object.entries(traits)) features[`${kind}: ${trait}`] = value;
  }
  return features;
}

/** What the ranker weighs about the filing's not addressing the question at all. */
export function silenceFeatures(asked: Asked): Features {
  const main = mainTopics(asked);
  const isAbsent = ({ meant, headed }: Topic): boolean => meant.size === 0 && headed.size === 0;
  return {
    silence: 4,
    absentName: 2 * Number(main.some((topic) => topic.name && isAbsent(topic))),
    absentWords: 2 * share(main, isAbsent),
  };
}

/** What it weighs about the answer's being in a run that neither search found. */
export const ELSEWHERE: Features = { elsewhere: 4 };
