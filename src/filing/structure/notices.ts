import type { Filing } from '../filing';
import { isPeriodicReport } from '../forms';

const ELSEWHERE = /incorporated (?:\w+ ){0,4}by reference/i;
const STATEMENTS_ITEM = /^item (?:8|1[78])\b/i;

/** What a user should know before relying on this reading. */
export function noticesOf({ form = '', facts, tables }: Pick<Filing, 'form' | 'facts' | 'tables'>): string[] {
  if (!isPeriodicReport({ form })) return [];
  const primary = tables.filter(({ statement }) => statement);
  if (primary.length === 0) {
    const pointed = facts.some(
      ({ section, text }) => section.some((title) => STATEMENTS_ITEM.test(title)) && ELSEWHERE.test(text),
    );
    return [
      pointed
        ? 'The financial statements are not in this file: it incorporates them by reference from another document, usually the annual report in Exhibit 13. Open that document, or the full submission.'
        : 'No financial statements were found in this file.',
    ];
  }
  const unscaled = primary.some(({ rows }) =>
    rows.some(({ cells }) => cells.some(({ figure }) => figure?.scale === null)),
  );
  return unscaled
    ? [
        'A financial statement does not say whether its amounts are in thousands or millions, so they are taken as printed.',
      ]
    : [];
}
