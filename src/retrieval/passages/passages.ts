import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Embedder } from '../../inference/embedder';
import type { Period } from '../../period/period';
import { answeringSentence, type Asked } from './features';
import { quote, type Quotation } from './quote';
import { byWords, candidatesFor, rank, SHORTLIST, type Ranking } from './ranking';
import { runsOf, type Run } from './runs';
import { topicsOf } from './topics';
import { RunVectors, type VectorStore } from './vectors';

export const MOST_PASSAGES = 3;
/** The chance at which passages are given as answered. It is lower than a number needs, since a reader can judge them. */
export const SURE_OF_WORDS = 0.7;
/** Until a filing is indexed, a question embeds the runs that share its words: this many shortlists of them at most. */
const MOST_ROUNDS = 4;
/** A run this much less likely than the best would only distract from it. */
const FAR_BEHIND = 0.001;
/** Two runs that share this much of their words say the same thing, as the discussion and a note often do. */
const SAME_WORDS = 0.8;

export interface Quotations {
  /** Best first. */
  quotations: Quotation[];
  /** The chance that one of them answers the question. */
  chance: number;
  /** The chance that nothing in the filing does. */
  silence: number;
  /** The names in the question that the filing never has. */
  unmentioned: string[];
}

export interface PassageRetriever {
  retrieve(question: string, filing: Filing, period?: Period, signal?: AbortSignal): Promise<Quotations>;
  /** Embeds a whole filing, so that passages which share no word with a question are found too. */
  index(filing: Filing, signal?: AbortSignal): Promise<void>;
}

export function askedOf(text: string, filing: Filing, glossary: Glossary, period = filing.period): Asked {
  const topics = topicsOf(text, filing, runsOf(filing), glossary);
  return { text, topics, year: period?.fiscalYear, months: period?.months };
}

function saySame(first: Run, second: Run): boolean {
  const wordsOf = ({ text }: Run): Set<string> => new Set(text.split(' '));
  const [some, others] = [wordsOf(first), wordsOf(second)];
  return [...others].filter((word) => some.has(word)).length >= SAME_WORDS * others.size;
}

/** The best runs as passages. One that an earlier passage holds or repeats only adds to that passage's chance. */
export function quotationsOf({ runs, silence }: Ranking, asked: Asked, filing: Filing): Quotations {
  const shown: { run: Run; quotation: Quotation }[] = [];
  const [rarest] = asked.topics.filter(({ said }) => said.size > 0).sort((a, b) => b.rarity - a.rarity);
  let chance = 0;
  for (const { run, chance: own } of runs) {
    const { position, fact } = answeringSentence(run, asked);
    const isShown = shown.some(
      ({ run: other, quotation: { span } }) =>
        (span.start <= fact.span.start && fact.span.end <= span.end) || saySame(other, run),
    );
    if (!isShown && (shown.length === MOST_PASSAGES || own < runs[0]!.chance * FAR_BEHIND)) continue;
    chance += own;
    if (isShown) continue;
    const core = run.sentences.map((sentence) => sentence.position);
    const keyWordAt = fact.span.start + fact.text.toLowerCase().indexOf(rarest?.word.text.toLowerCase() ?? '');
    shown.push({ run, quotation: quote(filing, position, core, keyWordAt) });
  }
  const unmentioned = asked.topics.filter(({ name, meant, headed }) => name && meant.size + headed.size === 0);
  return {
    quotations: shown.map(({ quotation }) => quotation),
    chance,
    silence,
    unmentioned: unmentioned.map(({ word }) => word.text),
  };
}

export function createPassageRetriever(glossary: Glossary, embedder: Embedder, store?: VectorStore): PassageRetriever {
  const opened = new WeakMap<Filing, Promise<RunVectors>>();
  const vectorsOf = (filing: Filing): Promise<RunVectors> =>
    opened.get(filing) ?? opened.set(filing, RunVectors.open(filing, embedder, store)).get(filing)!;

  return {
    index: async (filing, signal) => (await vectorsOf(filing)).fill(signal),
    async retrieve(text, filing, period, signal) {
      const asked = askedOf(text, filing, glossary, period);
      const runs = { all: runsOf(filing).all, byWords: byWords(asked) };
      const [vectors, [question]] = await Promise.all([vectorsOf(filing), embedder.embed([text], signal)]);
      for (let round = 1; ; round++) {
        await vectors.add(runs.byWords.slice(0, round * SHORTLIST), signal);
        const candidates = candidatesFor(asked, runs, { question: question!, vectors }, glossary);
        const found = quotationsOf(rank(candidates, asked), asked, filing);
        const isLast = round === MOST_ROUNDS || round * SHORTLIST >= runs.byWords.length;
        if (isLast || Math.max(found.chance, found.silence) >= SURE_OF_WORDS) return found;
      }
    },
  };
}
