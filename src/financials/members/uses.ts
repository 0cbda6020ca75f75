import type { Filing, Table } from '../../filing/filing';
import { stemsIn } from '../model/wording';
import { remember, remembering } from '../remember';
import { undated } from '../undated';
import { nameKey } from './names';
import vocabulary from './vocabulary.json';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const TELLS_SEGMENTS = /\b(?:reportable|reporting|operating|business|two|three|four|five|six) segments\b/i;
const COUNTS_SEGMENTS = new RegExp(String.raw`\b(${COUNTS.join('|')}|single) (?:[a-z-]+ ){0,3}?segments?\b`, 'i');
const LISTS_SEGMENTS = /\bsegments(?::| (?:are|consist|include|as follows)\b)/i;
const BEFORE_SEGMENT = /(?:[A-Z&][^\s,]* (?:and )?){1,5}(?=[Ss]egment\b)/g;
/** The entries of a list of segments follow the sentence that announces it, each opening with a name. */
const LIST = { entries: 8, opening: 45 };
const LONGEST_CAPTION = 160;
const MEASURES = Object.entries(vocabulary.measures).map(
  ([name, pattern]) => [name, new RegExp(pattern, 'i')] as const,
);

const measureIn = remembering((text) => MEASURES.find(([, pattern]) => pattern.test(text))?.[0]);

/** Stems between spaces, so that a name is found only as whole words. */
function spaced(texts: string[]): string {
  return ` ${[...new Set(texts)].map((text) => stemsIn(text).join(' ')).join(' | ')} `;
}

/** What the prose says of the company's segments. */
interface Told {
  mentioned: string;
  listed: string;
  called: string;
  counts: Set<number>;
}

function toldIn({ facts }: Filing): Told {
  const [mentioned, listed, called, counts]: [string[], string[], string[], Set<number>] = [[], [], [], new Set()];
  facts.forEach(({ kind, text }, at) => {
    if (kind !== 'sentence' || !text.includes('egment')) return;
    const names = text.match(BEFORE_SEGMENT) ?? [];
    called.push(...names);
    mentioned.push(...(TELLS_SEGMENTS.test(text) ? [text] : names));
    const count = COUNTS_SEGMENTS.exec(text)?.[1]!.toLowerCase();
    if (count) counts.add(Math.max(1, COUNTS.indexOf(count) + 1));
    if (!count && !LISTS_SEGMENTS.test(text)) return;
    const entries = text.endsWith(':') ? facts.slice(at + 1, at + 1 + LIST.entries) : [];
    listed.push(text, ...entries.map((entry) => entry.text.slice(0, LIST.opening)));
  });
  return { mentioned: spaced(mentioned), listed: spaced(listed), called: spaced(called), counts };
}

/** Calls `credit` with each name of a table, and the measure that the table gives for it. */
function measuresIn(table: Table, credit: (name: string, measure: string) => void): void {
  const headings = [...new Set(table.headers.map(undated))];
  const title =
    measureIn(table.corner) ?? (table.caption.length < LONGEST_CAPTION ? measureIn(table.caption) : undefined);
  const across = headings.flatMap((heading) => measureIn(heading) ?? []);
  for (const { label, cells } of table.rows) {
    const parents = cells.find(({ figure }) => figure)?.figure?.parents;
    if (!parents) continue;
    const own = measureIn(label);
    if (own) for (const name of [...parents, ...headings, table.section.at(-1) ?? '']) credit(name, own);
    else {
      const over = parents.map(measureIn).findLast(Boolean);
      for (const measure of over ? [over] : across.length > 0 ? across : title ? [title] : []) credit(label, measure);
    }
  }
}

/**
 * How a filing uses a name, over all its pages. One table seldom shows whether "Aerospace" is a segment or a product,
 * but only a segment has a profit and assets of its own, and is listed as one.
 */
export class NameUses {
  private prose?: Told;
  private measures?: Map<string, Set<string>>;
  private readonly uses = new Map<string, string[]>();

  constructor(private readonly filing: Filing) {}

  /** The numbers of segments that the filing says it has. */
  get counts(): Set<number> {
    return this.told.counts;
  }

  /** Whether it comes up where the prose speaks of segments. */
  isMentioned(text: string): boolean {
    return nameKey(text) !== '' && this.told.mentioned.includes(` ${nameKey(text)} `);
  }

  /** `listed` among the segments, `called` one, and each measure that some table gives for it. */
  of(text: string): string[] {
    const key = nameKey(text);
    return remember(this.uses, key, () => {
      if (key === '' || key === 'total') return [];
      const said = (['listed', 'called'] as const).filter((how) => this.told[how].includes(` ${key} `));
      return [...said, ...[...(this.measured.get(key) ?? [])].sort()];
    });
  }

  private get told(): Told {
    return (this.prose ??= toldIn(this.filing));
  }

  private get measured(): Map<string, Set<string>> {
    if (this.measures) return this.measures;
    const measures = new Map<string, Set<string>>();
    for (const table of this.filing.tables.filter(({ statement }) => !statement))
      measuresIn(table, (name, measure) => remember(measures, nameKey(name), () => new Set()).add(measure));
    return (this.measures = measures);
  }
}
