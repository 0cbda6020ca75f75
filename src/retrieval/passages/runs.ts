import type { Fact, Filing } from '../../filing/filing';
import { contentWords } from '../../text/words';

/** The most characters that a passage may have. */
export const LONGEST_PASSAGE = 700;
/** A run this long ends with its paragraph, so that short paragraphs and bullets keep company and long ones do not. */
const ENOUGH = 300;
const HEADINGS_READ = 4;

/** A sentence or a table row, with its stems in order between spaces, so that a phrase is found by `includes`. */
export interface Sentence {
  fact: Fact;
  /** In `Filing.facts`. */
  position: number;
  stems: string;
  run: Run;
}

/** Neighbouring sentences under one heading, or neighbouring rows of one table: what is embedded as one text. */
export interface Run {
  sentences: Sentence[];
  text: string;
  /** The nearest title, or a table's caption. */
  heading: string;
  /** The stems of the nearest title and of a table's caption and headers, spaced like a sentence's. */
  headingStems: string;
  /** The stems of the titles above that one. */
  outerStems: string;
  /** It is the first under its heading. */
  opens: boolean;
}

export interface Runs {
  all: Run[];
  /** By position. */
  sentences: Sentence[];
  /** The sentences that have a stem. */
  withStem: ReadonlyMap<string, Sentence[]>;
}

export function stemPhrase(text: string): string {
  return ` ${contentWords(text)
    .map(({ stem }) => stem)
    .join(' ')} `;
}

/** A stretch of the filing, without the spaces that align its tables. */
export function textBetween({ text }: Filing, start: number, end: number): string {
  return text
    .slice(start, end)
    .replace(/^─+$/gm, '')
    .replace(/ {3,}/g, '  ')
    .replace(/\s*\n\s*/g, '\n');
}

/** Whether two neighbouring facts can be quoted as one passage. */
export function continues(before: Fact, fact: Fact): boolean {
  return before.section.at(-1) === fact.section.at(-1) && before.row?.table === fact.row?.table;
}

function readRuns(filing: Filing): Runs {
  const all: Run[] = [];
  const withStem = new Map<string, Sentence[]>();
  const titles = new Map<string, string>();
  const stemsOfTitles = (parts: (string | undefined)[]): string => {
    const title = parts.join(' ');
    return titles.get(title) ?? titles.set(title, stemPhrase(title)).get(title)!;
  };
  const runFrom = ({ row, section }: Fact, opens: boolean): Run => {
    const table = row && filing.tables[row.table];
    return {
      sentences: [],
      text: '',
      heading: table?.caption || (section.at(-1) ?? ''),
      headingStems: stemsOfTitles([section.at(-1), table?.caption, table?.corner, ...(table?.headers ?? [])]),
      outerStems: stemsOfTitles(section.slice(-HEADINGS_READ, -1)),
      opens,
    };
  };

  const sentences = filing.facts.map((fact, position) => {
    const before = filing.facts[position - 1];
    const text = textBetween(filing, fact.span.start, fact.span.end);
    let run = all.at(-1);
    const follows = before !== undefined && continues(before, fact);
    const startsParagraph = !fact.row && filing.text[fact.span.start - 1] === '\n';
    const length = run?.text.length ?? 0;
    if (!run || !follows || length + text.length >= LONGEST_PASSAGE || (startsParagraph && length > ENOUGH)) {
      all.push((run = runFrom(fact, before?.section.at(-1) !== fact.section.at(-1))));
    }
    const words = fact.row ? [...fact.row.parents, text].join(' ') : text;
    const stems = contentWords(words).map(({ stem }) => stem);
    const sentence = { fact, position, stems: ` ${stems.join(' ')} `, run };
    run.sentences.push(sentence);
    run.text += (run.text && ' ') + text;
    for (const stem of stems) {
      const others = withStem.get(stem);
      if (!others) withStem.set(stem, [sentence]);
      else if (others.at(-1) !== sentence) others.push(sentence);
    }
    return sentence;
  });
  return { all, sentences, withStem };
}

const runsByFiling = new WeakMap<Filing, Runs>();

export function runsOf(filing: Filing): Runs {
  let runs = runsByFiling.get(filing);
  if (!runs) runsByFiling.set(filing, (runs = readRuns(filing)));
  return runs;
}
