import type { Statement, Table } from './filing';

const QUALIFIERS = String.raw`(?:(?:condensed|consolidated|combined|unaudited|interim|and|audited)\s+)*`;
const OF = String.raw`statements? of ${QUALIFIERS}`;
const TITLES: [Statement, string][] = [
  ['cash-flow', String.raw`${OF}cash ?flows?|cash ?flows? statements?`],
  [
    'equity',
    String.raw`${OF}(?:changes in )?(?:[\w'’` +
      '`' +
      String.raw`,()-]+ ){0,7}(?:equity|deficit|deficiency|capital|investment)\b|${OF}retained earnings`,
  ],
  [
    'income',
    String.raw`${OF}(?:net )?\(?(?:income|operations|earnings|loss|profit or loss)|(?:income|earnings|profit and loss) statements?`,
  ],
  [
    'comprehensive-income',
    String.raw`${OF}(?:other )?comprehensive \(?(?:income|loss|earnings)|comprehensive income statements?`,
  ],
  ['balance', String.raw`balance sheets?|${OF}(?:financial )?(?:position|condition)`],
];
const TITLE_PATTERNS = TITLES.map(
  ([statement, title]) => [statement, new RegExp(String.raw`^(.{0,70}?)${QUALIFIERS}(?:${title})(.*)$`, 'i')] as const,
);
const COMPANY_BEFORE =
  /^(?:|[\d. ]+|item \d.*|.*\b(?:inc|corp\w*|company|companies|co|ltd|limited|plc|l\.?l?\.?[pc]|subsidiaries|affiliates|trust|group)\b[., |-]*)$/i;
const TITLE_GOES_ON =
  /^[\s)]*(?:$|[(,/|–—:-]|(?:and|for|as|at|years?|in|continued|unaudited|income|loss|earnings|deficit|equity)\b)/i;
const NOT_A_TITLE = /parenthetical|\bdetails?\b|\(tables\)|\bnotes? to\b|[a-z]\.$|:$|\b(?:is|are|was|were)\b/i;

/** The statement that a line is the title of. */
export function statementTitled(line: string): Statement | undefined {
  if (line.length > 220 || !/statement|balance sheet/i.test(line) || NOT_A_TITLE.test(line)) return undefined;
  for (const [statement, pattern] of TITLE_PATTERNS) {
    const [, before, after = ''] = pattern.exec(line) ?? [];
    if (before !== undefined && COMPANY_BEFORE.test(before) && TITLE_GOES_ON.test(after)) return statement;
  }
  return undefined;
}

/** Rows that each statement has, whatever the industry. */
const TELLTALES: Record<Statement, RegExp> = {
  income: /\bnet \(?(?:income|loss|earnings|profit)|\b(?:profit|loss) for the|per (?:common )?share/i,
  'comprehensive-income': /comprehensive/i,
  balance: /\bassets\b|\bliabilities\b/i,
  'cash-flow': /activities|cash/i,
  equity: /balance|\d{4}|beginning/i,
};
const SUMMARY_SECTION = /parent|guarantor|consolidating|selected|schedule i\b|registrant|summar|quarterly/i;
const DISCUSSION = /^item [1-7]\b[ab]?|management.s discussion/i;
/** The primary statements stand together, within about this many tables of one another. */
const NEIGHBOURHOOD = 8;

export interface Candidate {
  table: Table;
  index: number;
  statement: Statement;
  inNote: boolean;
}

/** Of all tables with a statement's title, marks the ones that are the filer's own primary statements. */
export function markPrimaryStatements(candidates: Candidate[], form = ''): void {
  const plausible = candidates.filter(({ table, statement }) =>
    table.rows.some(({ label }) => TELLTALES[statement].test(label)),
  );
  const scored = plausible.map((candidate, at) => {
    const { table, index, inNote } = candidate;
    const title = table.caption;
    const neighbours = plausible
      .slice(Math.max(0, at - NEIGHBOURHOOD), at + NEIGHBOURHOOD)
      .filter((other) => Math.abs(other.index - index) <= NEIGHBOURHOOD);
    const discussed = table.section.some((each) => (form.includes('Q') ? /discussion/i : DISCUSSION).test(each));
    const score =
      new Set(neighbours.map(({ statement }) => statement)).size +
      Number(/consolidated/i.test(title)) -
      4 * Number(inNote) -
      2 * Number(discussed) -
      4 * Number(SUMMARY_SECTION.test([...table.section.slice(-2), title].join(' ')));
    return { ...candidate, score };
  });
  for (const statement of Object.keys(TELLTALES)) {
    const ofKind = scored.filter((candidate) => candidate.statement === statement);
    const top = ofKind.reduce((most, { score }) => Math.max(most, score), 0);
    let next = ofKind.find(({ score }) => score >= top - 1 && score > 0)?.index;
    for (const candidate of ofKind) {
      if (candidate.index !== next || candidate.score < top - 2) continue;
      candidate.table.statement = candidate.statement;
      next++;
    }
  }
}
