import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Span } from '../../text/span';
import { contentWords, isEveryday, stemsOf, synonymsOf, type Word } from '../../text/words';
import { stemPhrase, type Run, type Runs, type Sentence } from './runs';
import thesaurus from './thesaurus.json';

/** One thing that a question is about, and where the filing speaks of it. */
export interface Topic {
  word: Word;
  /** It is a word of talk, or one such as "net" or "segment" that narrows little. */
  minor: boolean;
  /** It is written as a name is, so a filing that never has it does not speak of it. */
  name: boolean;
  /** Inverse frequency among the runs. */
  rarity: number;
  /** The sentences that have the word itself. */
  said: Set<Sentence>;
  /** Those that have it or another way of saying it. */
  meant: Set<Sentence>;
  /** The runs whose headings do. */
  headed: Set<Run>;
}

/** What analysts say, before a colon, and what filings say for it. */
const THESAURUS = thesaurus.flatMap((entry) => {
  const [asked = '', written = ''] = entry.split(': ');
  const pattern = new RegExp(String.raw`\b(?:${asked.replaceAll(', ', '|')})(?:s|es|ed|ing)?(?!\w)`, 'gi');
  return { pattern, phrases: written.split(', ').map(stemPhrase) };
});
const PERIOD_WORD = /^(?:(?:fy|q[1-4]|[1-4]q|h[12])?\d{2,4}(?:q[1-4])?|q[1-4]|yoy|y)$/i;
const MODEL_NUMBER = /^\d{3}$/;

/** Other ways of saying stretches of the question. */
function paraphrasesIn(question: string, glossary: Glossary): (Span & { phrases: string[] })[] {
  const terms = glossary.findInQuestion(question).map(({ term, span }) => {
    const labels = term.lineItem?.labels.filter((label) => !label.includes('*')) ?? [];
    return { ...span, phrases: [term.term, ...(term.aliases ?? []), ...labels].map(stemPhrase) };
  });
  const talk = THESAURUS.flatMap(({ pattern, phrases }) =>
    Array.from(question.matchAll(pattern), ({ 0: said, index }) => ({
      start: index,
      end: index + said.length,
      phrases,
    })),
  );
  return [...terms, ...talk];
}

function sentencesWith(phrase: string, { withStem }: Runs): Sentence[] {
  const lists = phrase
    .trim()
    .split(' ')
    .map((stem) => withStem.get(stem) ?? []);
  return lists.reduce((a, b) => (b.length < a.length ? b : a)).filter(({ stems }) => stems.includes(phrase));
}

function isName({ text, start }: Word, question: string): boolean {
  return /^\p{Lu}/u.test(text) && !/(?:^|[.?!:]\s+)$/.test(question.slice(0, start));
}

/** The topics of a question, apart from its periods and the company's own name. */
export function topicsOf(question: string, filing: Filing, runs: Runs, glossary: Glossary): Topic[] {
  const own = stemsOf(`${filing.company ?? ''} ${filing.ticker ?? ''}`);
  const paraphrases = paraphrasesIn(question, glossary);
  const words = contentWords(question).filter(
    ({ text, stem }) => !own.has(stem) && (!PERIOD_WORD.test(text) || MODEL_NUMBER.test(text)),
  );
  return [...new Map(words.map((word) => [word.stem, word])).values()].map((word) => {
    const around = paraphrases.filter(({ start, end }) => start < word.end && word.start < end);
    const others = around.flatMap(({ phrases }) => phrases).filter((phrase) => phrase.trim() !== '');
    const phrases = [...new Set([...[word.stem, ...synonymsOf(word.stem)].map((stem) => ` ${stem} `), ...others])];
    const meant = new Set(phrases.flatMap((phrase) => sentencesWith(phrase, runs)));
    const said = new Set(runs.withStem.get(word.stem));
    const inRuns = new Set([...(said.size > 0 && around.length === 0 ? said : meant)].map(({ run }) => run)).size;
    return {
      word,
      minor: around.length === 0 && (word.weight < 1 || isEveryday(word)),
      name: around.length === 0 && isName(word, question),
      rarity: Math.log(1 + runs.all.length / (inRuns + 1)) / Math.log(1 + runs.all.length),
      said,
      meant,
      headed: new Set(runs.all.filter(({ headingStems }) => phrases.some((phrase) => headingStems.includes(phrase)))),
    };
  });
}
