import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import { abbreviates } from '../../query/clauses/company';
import type { Span } from '../../text/span';
import { contentWords, isEveryday, stemsOf, synonymsOf, type Word } from '../../text/words';
import { paraphrasesIn, type Paraphrase } from './paraphrases';
import { runsOf, stemPhrase, type Runs, type Sentence } from './runs';

/** One thing that a question is about, and where the filing speaks of it. */
export interface Topic {
  word: Word;
  /** A name, a word of a glossary term, a word of talk, one such as "net" that narrows little, or any other. */
  kind: 'name' | 'term' | 'everyday' | 'light' | 'plain';
  /** Inverse frequency among the runs, from 0 to 1. */
  rarity: number;
  /** The word and the other ways of saying it, as stem phrases. */
  phrases: string[];
  /** By position: 1 for a sentence that has the word or another name for it, and less for a commoner word of like meaning. */
  found: Float32Array;
  /** The sentences that have the word itself. */
  said: Set<Sentence>;
  /** The sentences that have the whole of a term or a turn of phrase that the word is part of. */
  phrased: Set<Sentence>;
  /** How fully a title's stems have it, as `found` does for a sentence. */
  inTitle: (stems: string) => number;
  /** Neither a sentence nor a title has it. */
  absent: boolean;
}

const SHORTEST_CLIPPED = 4;
/** A verb or an adjective that the filing lacks, as it may "axed" or "fattest", is the asker's talk and not the subject. */
const INFLECTED = /..(?:ed|ing|est|ly)$/;
const OF_A_PEOPLE = /(?:ish|ese|i?an)$/;
/** A word of like meaning is never quite the word that was asked about. */
const ALIKE = 0.85;

export function sentencesWith(phrase: string, { withStem }: Runs): Sentence[] {
  const lists = phrase
    .trim()
    .split(' ')
    .map((stem) => withStem.get(stem) ?? []);
  const fewest = lists.reduce((a, b) => (b.length < a.length ? b : a));
  return lists.length === 1 ? fewest : fewest.filter(({ stems }) => stems.includes(phrase));
}

function rarityOf(sentences: Sentence[], { all }: Runs): number {
  return Math.log(1 + all.length / (new Set(sentences.map(({ run }) => run)).size + 1)) / Math.log(1 + all.length);
}

function isCapitalised({ text, start }: Word, question: string): boolean {
  return /^\p{Lu}/u.test(text) && !/(?:^|[.?!:]\s+)$/.test(question.slice(0, start));
}

/** The stems that a word which the filing lacks may stand for, as "aero" does for "aerospace" and "Turkish" for "Turkey". */
function longerThan({ text, stem }: Word, { withStem }: Runs): string[] {
  if (text.length < SHORTEST_CLIPPED || withStem.has(stem)) return [];
  const lower = text.toLowerCase();
  const root = lower.replace(OF_A_PEOPLE, '');
  return [...withStem.keys()].filter((other) => other.startsWith(root.length >= SHORTEST_CLIPPED ? root : lower));
}

function kindOf(word: Word, around: Paraphrase[], question: string): Topic['kind'] {
  if (around.some(({ same }) => same)) return 'term';
  if (around.length > 0) return 'plain';
  if (isCapitalised(word, question)) return 'name';
  return word.weight < 1 ? 'light' : isEveryday(word) ? 'everyday' : 'plain';
}

function topicOf(word: Word, around: Paraphrase[], question: string, runs: Runs): Topic {
  const own = ` ${word.stem} `;
  const phrasesOf = (some: Paraphrase[]): string[] =>
    some.flatMap(({ phrases }) => phrases).filter((phrase) => phrase.trim() !== '');
  const same = new Set([own, ...phrasesOf(around.filter(({ same }) => same))]);
  const alike = [...synonymsOf(word.stem), ...longerThan(word, runs)].map((stem) => ` ${stem} `);
  const phrases = [...new Set([...same, ...alike, ...phrasesOf(around)])];
  const places = new Map(phrases.map((phrase) => [phrase, sentencesWith(phrase, runs)]));
  const placesOf = (some: Iterable<string>): Sentence[] => [...some].flatMap((phrase) => places.get(phrase)!);

  const [named, meant] = [placesOf(same), placesOf(phrases)];
  const rarity = (rarityOf(named.length > 0 ? named : meant, runs) + rarityOf(meant, runs)) / 2;
  const strengths = phrases.map((phrase) =>
    same.has(phrase) ? 1 : ALIKE * Math.min(1, rarityOf(places.get(phrase)!, runs) / rarity),
  );
  const found = new Float32Array(runs.sentences.length);
  for (const [at, phrase] of phrases.entries())
    for (const { position } of places.get(phrase)!) found[position] = Math.max(found[position]!, strengths[at]!);

  const titles = new Map<string, number>();
  const inTitle = (stems: string): number =>
    titles.get(stems) ??
    titles.set(stems, Math.max(0, ...strengths.filter((_, at) => stems.includes(phrases[at]!)))).get(stems)!;
  const wholes = around.flatMap(({ start, end }) => sentencesWith(stemPhrase(question.slice(start, end)), runs));
  const absent = meant.length === 0 && !runs.all.some((run) => inTitle(run.headingStems) + inTitle(run.outerStems) > 0);
  const kind = kindOf(word, around, question);
  return {
    word,
    kind: kind === 'plain' && absent && INFLECTED.test(word.text) ? 'everyday' : kind,
    rarity,
    phrases,
    found,
    said: new Set(places.get(own)),
    phrased: new Set([...wholes, ...placesOf(phrasesOf(around))]),
    inTitle,
    absent,
  };
}

/** The topics of a question, apart from its `talk` and what is left of the company's own name. */
export function topicsOf(question: string, talk: Span[], filing: Filing, glossary: Glossary): Topic[] {
  const { company = '', ticker = '' } = filing;
  const runs = runsOf(filing);
  const own = stemsOf(`${company} ${ticker}`);
  const paraphrases = paraphrasesIn(question, filing, glossary);
  const over = <Some extends Span>(spans: Some[], word: Word): Some[] =>
    spans.filter(({ start, end }) => start < word.end && word.start < end);
  const isFiler = ({ text, stem }: Word): boolean =>
    /\p{Lu}/u.test(text) && (own.has(stem) || (!runs.withStem.has(stem) && abbreviates(text, company)));
  const isTalk = (word: Word): boolean =>
    over(talk, word).length > 0 && !over(paraphrases, word).some(({ start, end }) => end - start > word.text.length);
  const said = contentWords(question).filter((word) => !isTalk(word));
  // A question of nothing but the name, as "What is Visa+?" is, is about it.
  const words = said.every(isFiler) ? said : said.filter((word) => !isFiler(word));
  return [...new Map(words.map((word) => [word.stem, word])).values()].map((word) =>
    topicOf(word, over(paraphrases, word), question, runs),
  );
}

/** The share of some topics that pass a test, with the rare ones counting for more. */
export function share(topics: Topic[], test: (topic: Topic) => boolean | number): number {
  let [passed, whole] = [0, 0];
  for (const topic of topics) {
    passed += topic.rarity * Number(test(topic));
    whole += topic.rarity;
  }
  return whole && passed / whole;
}
