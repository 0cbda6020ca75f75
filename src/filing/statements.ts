import type { Statement, Table } from './filing';

/** A table that may be a primary statement. */
export interface Candidate {
  table: Table;
  /** Its place among the filing's tables. */
  index: number;
  /** What its title calls it, if anything. */
  titled?: Statement;
  inNote: boolean;
}

interface Scored extends Candidate {
  statement: Statement;
  score: number;
}

/** A row that each statement has, whatever the industry. A table under its title without one is something else. */
const TELLTALES: Record<Statement, RegExp> = {
  income: /\bnet \(?(?:income|loss|earnings|profit)|\b(?:profit|loss)\)? for the|per (?:common )?share/i,
  'comprehensive-income': /comprehensive/i,
  balance: /\bassets\b|\bliabilities\b/i,
  'cash-flow': /activities|cash/i,
  equity: /balance|\d{4}|beginning/i,
};
/** Rows that together mark a statement whose title is missing, as when it is pasted or is set as an image. */
const SIGNATURES: [Statement, RegExp[]][] = [
  ['cash-flow', [/operating activities/i, /investing activities/i, /financing activities/i, /depreciation/i]],
  ['balance', [/^total assets$/i, /^total liabilities.* (?:equity|deficit)/i, /^cash/i]],
  ['income', [/revenue|sales/i, /before.* tax/i, /^net \(?(?:income|loss|earnings)/i, /\b(?:basic|diluted)\b/i]],
];
const FEWEST_ROWS = 10;
const SUMMARY = /parent|guarantor|consolidating|selected|schedule i\b|registrant|summar|quarterly/i;
const DISCUSSION = /management.s discussion/i;
const BEFORE_ITEM_8 = /^item [1-7][a-c]?\b/i;
const CONSOLIDATED = /consolidated/i;
/** The primary statements stand together, within about this many tables of one another. */
const NEIGHBOURHOOD = 8;
const PENALTIES = { inNote: 4, summary: 4, discussed: 2 };

function kindOf({ table: { rows }, titled }: Candidate): Statement | undefined {
  const has = (pattern: RegExp): boolean => rows.some(({ label }) => pattern.test(label));
  if (titled) return has(TELLTALES[titled]) ? titled : undefined;
  return rows.length < FEWEST_ROWS ? undefined : SIGNATURES.find(([, patterns]) => patterns.every(has))?.[0];
}

function scoreOf({ table: { section, caption }, inNote }: Candidate, neighbours: Set<Statement>, form: string): number {
  const discussed = section.some(
    (title) => DISCUSSION.test(title) || (form.includes('K') && BEFORE_ITEM_8.test(title)),
  );
  const summary = [...section.slice(-2), caption].some((title) => SUMMARY.test(title));
  const penalty =
    Number(inNote) * PENALTIES.inNote + Number(summary) * PENALTIES.summary + Number(discussed) * PENALTIES.discussed;
  return neighbours.size + Number(CONSOLIDATED.test(caption)) - penalty;
}

/** Marks the first of the best, and the tables that continue it: the next page, or the nine months after the three. */
function markBest(rivals: Scored[]): void {
  const top = rivals.reduce((most, { score }) => Math.max(most, score), 0);
  let next = rivals.find(({ score }) => score >= top - 1)?.index;
  for (const { table, index, statement, score } of rivals) {
    if (index !== next || score < top - 2) continue;
    table.statement = statement;
    next++;
  }
}

/** Marks the filer's own primary statements, and neither their summaries nor the parent company's. */
export function markPrimaryStatements(candidates: Candidate[], form = ''): void {
  const plausible = candidates.flatMap((candidate) => {
    const statement = candidate.inNote && !candidate.titled ? undefined : kindOf(candidate);
    return statement ? { ...candidate, statement } : [];
  });
  const scored = plausible.map((candidate, at): Scored => {
    const around = plausible.slice(Math.max(0, at - NEIGHBOURHOOD), at + NEIGHBOURHOOD);
    const near = around.filter(({ index }) => Math.abs(index - candidate.index) <= NEIGHBOURHOOD);
    return { ...candidate, score: scoreOf(candidate, new Set(near.map(({ statement }) => statement)), form) };
  });
  for (const statement of Object.keys(TELLTALES)) {
    const rivals = scored.filter((each) => each.statement === statement && each.score > 0);
    markBest(rivals.some(({ titled }) => titled) ? rivals.filter(({ titled }) => titled) : rivals);
  }
}
