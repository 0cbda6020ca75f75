import type { Filing, Statement } from '../filing/filing';
import { runsOf } from './sums/totals';

/** The totals that close each part of a statement, and the name of what follows the last of them. */
const PARTS: Partial<Record<Statement, { closes: [RegExp, string][]; last: string }>> = {
  balance: {
    closes: [
      [/^total current assets/i, 'current assets'],
      [/^total assets/i, 'assets'],
      [/^total current liabilities/i, 'current liabilities'],
    ],
    last: 'claims',
  },
  'cash-flow': {
    closes: [
      [/\b(?:cash|total)\b.*\b(?:operating activities|(?:by|from|in|for)\)? operations)/i, 'operating'],
      [/\b(?:cash|total)\b.*\binvest\w+ activities/i, 'investing'],
      [/\b(?:cash|total)\b.*\bfinancing activities/i, 'financing'],
    ],
    last: 'supplemental',
  },
  income: { closes: [[/\bbefore\b.*\btax|^pre-?tax/i, 'before tax']], last: 'after tax' },
};

/**
 * The part of its statement that each row stands in, by the row's fact. "Notes payable" is long-term debt only below
 * the current liabilities, and the headings that would say so are often missing.
 */
export function zonesIn(filing: Filing): Map<string, string> {
  const zones = new Map<string, string>();
  for (const run of runsOf(filing)) {
    const parts = run[0]!.statement && PARTS[run[0]!.statement];
    if (!parts) continue;
    const rows = run.flatMap(({ rows }) => rows).filter(({ factId }) => factId);
    const closed = rows.map(({ label }) => parts.closes.find(([total]) => total.test(label))?.[1]);
    if (!closed.some(Boolean)) continue;
    let zone = parts.last;
    for (let at = rows.length - 1; at >= 0; at--) zones.set(rows[at]!.factId!, (zone = closed[at] ?? zone));
  }
  return zones;
}
