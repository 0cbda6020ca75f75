import type { Table } from '../../../filing/filing';
import type { Financials } from '../../../financials/financials';
import { linesOf } from '../../../financials/lines/lines';
import { remember } from '../../../financials/remember';
import { distinct } from '../../derived';
import { membersOf, totalOf, type Group } from './group';
import { TableGroups } from './tableGroups';

const CHANGE = /\b(?:change|variance|increase)\b/i;

const byTable = new WeakMap<Table, Group[]>();

export function groupsIn(table: Table, financials: Financials): Group[] {
  return remember(byTable, table, () =>
    merged(new TableGroups(table, financials, ({ change }) => !change).found, financials),
  );
}

/** The groups among a table's percentages, and among the changes that it prints. */
export function ratesIn(table: Table, financials: Financials): Group[] {
  return new TableGroups(
    table,
    financials,
    ({ unit, change, header }) => unit.kind === 'percent' || (change ?? CHANGE.test(header)),
  ).found;
}

/** One of each set of groups with the same members. It has the origins of them all, and the lines of the first. */
export function merged(groups: Group[], { filing }: Financials): Group[] {
  const lines = linesOf(filing);
  const byMembers = new Map<string, Group>();
  for (const group of groups) {
    const key = membersOf(group)
      .map(({ figures: [first] }) => first && (lines.of(first)?.figures[0] ?? first).id)
      .join();
    const known = byMembers.get(key) ?? group;
    byMembers.set(key, {
      ...known,
      lines: [...known.lines, ...(totalOf(known) ? [] : group.lines.filter(({ role }) => role === 'total'))],
      origins: distinct([...known.origins, ...group.origins]),
      axis: known.axis ?? group.axis,
      foots: known.foots || group.foots,
    });
  }
  return [...byMembers.values()];
}
