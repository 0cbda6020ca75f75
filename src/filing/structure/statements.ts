import { plainLabel } from '../blocks/text';
import type { Statement, Table } from '../filing';
import { isComplete } from '../flow/completeness';
import type { ShapedTable } from '../flow/parts';
import { CONSOLIDATED } from '../flow/statementTitles';

/** A table that may be a primary statement. */
export interface Candidate {
  table: Table;
  /** Its place among the filing's tables. */
  index: number;
  statement: Statement;
  /** It is known by its title, and not only by its rows. */
  titled: boolean;
  inNote: boolean;
  /** As it was read, with the lines above it. */
  shaped: ShapedTable;
}

interface Scored extends Candidate {
  score: number;
}

/** A row that each statement has, whatever the industry. A table under its title without one is something else. */
const TELLTALES: Record<Statement, RegExp> = {
  income:
    /\bnet \(?(?:income|loss|earnings|profit)|\b(?:profit|loss)\)? (?:for the|after tax|attributable)|per (?:common )?share/i,
  'comprehensive-income': /comprehensive/i,
  balance: /\bassets\b|\bliabilities\b/i,
  'cash-flow': /activities|cash/i,
  equity: /balance|\d{4}|beginning/i,
};
/** Rows that together mark a statement whose title is missing, as when it is pasted or is set as an image. */
const SIGNATURES: [Statement, RegExp[]][] = [
  ['cash-flow', [/operating activities/i, /investing activities/i, /financing activities/i, /depreciation/i]],
  ['balance', [/^total assets$/i, /^total (?:liabilities|capitalization).* (?:equity|deficit|liabilities)/i, /^cash/i]],
  ['income', [/revenue|sales/i, /before.* tax/i, /^net \(?(?:income|loss|earnings)/i, /\b(?:basic|diluted)\b/i]],
];
const FEWEST_ROWS = 10;
const SUMMARY =
  /parent|stand-?alone|^company |guarantor|consolidating|selected|schedule i\b|registrant|(?<!10-K )summar|quarterly/i;
const PARENT_ONLY = /^.{0,50}\bparent (?:company|only)\b.{0,30}$/i;
const DISCUSSION = /management.s discussion/i;
const BEFORE_ITEM_8 = /^item [1-7][a-c]?\b/i;
/** The primary statements stand together, within about this many tables of one another. */
const NEIGHBOURHOOD = 8;
const COMPLETE = 2;
const PENALTIES = { inNote: 4, summary: 4, discussed: 2 };

/** The statement that a table with no title has the rows of. */
export function statementByRows({ shape: { rows } }: ShapedTable): Statement | undefined {
  if (rows.length < FEWEST_ROWS) return undefined;
  const labels = rows.map(({ label }) => plainLabel(label));
  const has = (pattern: RegExp): boolean => labels.some((label) => pattern.test(label));
  return SIGNATURES.find(([, patterns]) => patterns.every(has))?.[0];
}

/** Whether the titles over a table make it an extract or a part, and not the filer's own statement. */
export function isSummary(titles: string[]): boolean {
  return titles.some((title) => SUMMARY.test(title));
}

function scoreOf(
  { table: { section, caption }, inNote, shaped }: Candidate,
  neighbours: Set<Statement>,
  form: string,
): number {
  const discussed = section.some(
    (title) => DISCUSSION.test(title) || (form.includes('K') && BEFORE_ITEM_8.test(title)),
  );
  const summary = isSummary([...section.slice(-2), caption]) || shaped.above.some((line) => PARENT_ONLY.test(line));
  const penalty =
    Number(inNote) * PENALTIES.inNote + Number(summary) * PENALTIES.summary + Number(discussed) * PENALTIES.discussed;
  return neighbours.size + Number(CONSOLIDATED.test(caption)) - penalty;
}

/** The same statement for another length of time, which the footnotes of the first may set apart from it. */
function isOfOtherPeriod(table: Table, first: Table): boolean {
  const [own, other] = [table, first].map(
    ({ rows }) => rows.flatMap(({ cells }) => cells).find(({ figure }) => figure)?.figure,
  );
  return table.caption === first.caption && own?.unit.kind === 'money' && own.period?.months !== other?.period?.months;
}

/** Marks the first of the best, and the tables that continue it: the next page, or the nine months after the three. */
function markBest(rivals: Scored[]): void {
  const top = rivals.reduce((most, { score }) => Math.max(most, score), 0);
  const first = rivals.find(({ score }) => score >= top - 1);
  let next = first?.index;
  for (const { table, index, statement, score } of rivals) {
    const follows =
      index === next ||
      (first && index > first.index && index <= (next ?? 0) + 2 && isOfOtherPeriod(table, first.table));
    if (!follows || score < top - 2) continue;
    table.statement = statement;
    next = index + 1;
  }
}

/** Marks the filer's own primary statements, and neither their summaries nor the parent company's. */
export function markPrimaryStatements(candidates: Candidate[], form = ''): void {
  const plausible = candidates.filter(
    ({ table, statement, titled }) => !titled || table.rows.some(({ label }) => TELLTALES[statement].test(label)),
  );
  const scored = plausible.map((candidate, at): Scored => {
    const around = plausible.slice(Math.max(0, at - NEIGHBOURHOOD), at + NEIGHBOURHOOD);
    const near = around.filter(({ index }) => Math.abs(index - candidate.index) <= NEIGHBOURHOOD);
    const { statement, index } = candidate;
    const run = near.filter((each) => each.statement === statement && Math.abs(each.index - index) <= 1);
    const complete = run.some(({ shaped }) => isComplete(statement, shaped));
    const score = scoreOf(candidate, new Set(near.map((each) => each.statement)), form);
    return { ...candidate, score: score > 0 && complete ? score + COMPLETE : score };
  });
  for (const statement of Object.keys(TELLTALES)) {
    const rivals = scored.filter((each) => each.statement === statement && each.score > 0);
    // The title of the real statement may be an image, while the parent company's has one.
    const best = rivals.reduce((most, { score }) => Math.max(most, score), 0);
    const titled = rivals.filter((each) => each.titled && each.score > best - PENALTIES.summary + 1);
    markBest(titled.length > 0 ? titled : rivals);
  }
}
