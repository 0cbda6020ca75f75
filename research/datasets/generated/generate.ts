import type { Filing } from '../../../src/filing/filing';
import type { Glossary } from '../../../src/glossary/glossary';
import { goldOf, withFigures } from '../binding';
import type { Example } from '../example';
import { Random } from '../random';
import { catalogueOf, type Catalogue, type Subject } from './catalogue';
import { isScheduled, type Draft, type Drafter, type Setting } from './draft';
import { average, cagr, change, direction, extreme, growth, lookup, total } from './overTime';
import { averageShare, combined, comparison, gap, ratio, scheduledShare, share, shareChange } from './relations';
import { withDueYears } from './schedules';
import { statedGrowth } from './statedGrowth';
import { word } from './template';
import { absentLine, absentYear } from './unanswerable';

/** Narrows a kind of question to subjects that would otherwise seldom come up. */
type Focus = (subject: Subject, catalogue: Catalogue) => boolean;

/** With each kind's weight. */
const MIX: [Drafter, number, Focus?][] = [
  [lookup, 18],
  [growth, 12],
  [change, 10],
  [share, 13],
  [scheduledShare, 1.5, isScheduled],
  [lookup, 1.5, isScheduled],
  [total, 1.5, isScheduled],
  [lookup, 4, ({ table }) => !table],
  [ratio, 4],
  [cagr, 3],
  [total, 3],
  [average, 4],
  [extreme, 1],
  [combined, 4],
  [gap, 2],
  [direction, 3],
  [comparison, 3],
  [shareChange, 3],
  [averageShare, 2],
  [statedGrowth, 1],
  [absentYear, 4],
  [absentLine, 4],
];

const SUBJECTS_TRIED = 25;
const KINDS_TRIED_PER_EXAMPLE = 3;
const SHARE_IN_SENTENCES = 0.12;
const COMPANY_SUFFIX = /^the |,? (?:inc|corp|corporation|company|co|ltd|plc)\b.*/gi;

/** Up to `count` questions with their programs. The same arguments give the same questions. */
export function generateExamples(
  filing: Filing,
  page: string,
  count: number,
  seed: number,
  glossary: Glossary,
): Example[] {
  const random = new Random(`${page}/${seed}`);
  const catalogue = catalogueOf(withDueYears(filing), glossary);
  const own = new Map(filing.facts.flatMap(({ figures }) => figures.map((figure) => [figure.id, figure] as const)));
  const weights = weightsOf(catalogue);
  const subjects = [...weights.keys()];
  const company = filing.company?.replace(COMPANY_SUFFIX, '') ?? 'the company';
  const examples = new Map<string, Example>();
  for (let tries = 0; examples.size < count && tries < count * KINDS_TRIED_PER_EXAMPLE; tries++) {
    const [drafter = lookup, , focus] = random.weighted(MIX, ([, weight]) => weight) ?? [];
    const pool = focus ? subjects.filter((subject) => focus(subject, catalogue)) : subjects;
    const draft = firstDraft(drafter, () => random.weighted(pool, (subject) => weights.get(subject) ?? 0), {
      catalogue,
      random,
    });
    const question = draft && word(draft.kind, { ...draft.slots, co: random.pick([company, 'the company']) }, random);
    if (!question || examples.has(question)) continue;
    const program = draft.program && withFigures(draft.program, ({ id }) => own.get(id));
    const gold = program ? goldOf(program) : { program: null, facts: [] };
    const id = `${page}-${draft.kind}-${examples.size}`;
    examples.set(question, { id, source: 'generated', page, filing, question, gold });
  }
  return [...examples.values()];
}

function firstDraft(drafter: Drafter, pickSubject: () => Subject | undefined, setting: Setting): Draft | undefined {
  for (let tries = 0; tries < SUBJECTS_TRIED; tries++) {
    const subject = pickSubject();
    const draft = subject && drafter(subject, setting);
    if (draft) return draft;
  }
  return undefined;
}

/** Analysts ask most about the statements and about segments' main lines, and little about any one cell of a vast table. */
function weightsOf({ subjects, consolidated, latest }: Catalogue): Map<Subject, number> {
  // In a whole filing, a row with no period is more likely misread than timeless.
  const fit = subjects.filter(
    ({ unfit, table, figures }) => !unfit && (latest === undefined || !table || figures[0].period),
  );
  const sizes = new Map<unknown, number>();
  for (const { table } of fit) sizes.set(table, (sizes.get(table) ?? 0) + 1);
  const weightOf = (subject: Subject): number => {
    const { term, statement, table, figures, entities } = subject;
    if (statement) return term && consolidated.get(term) === subject ? 10 : 3;
    const main = term ? (term.lineItem?.statement === 'income' ? 5 : 2.5) : 1;
    return (
      (main * Math.min(figures.length, 3)) /
      2 /
      Math.max(1, entities.length) /
      Math.sqrt(Math.max(1, (sizes.get(table) ?? 0) / 12))
    );
  };
  const rows = fit.filter(({ table }) => table).map((subject) => [subject, weightOf(subject)] as const);
  const sentences = fit.filter(({ table }) => !table);
  const all = rows.reduce((sum, [, weight]) => sum + weight, 0);
  const each = Math.max(latest === undefined ? 3 : 0.5, (all * SHARE_IN_SENTENCES) / sentences.length);
  return new Map([...rows, ...sentences.map((subject) => [subject, each] as const)]);
}
