import { compareCompanies, MEDIAN, type PeerPeriod } from '../../statements/comparables';
import { describeNotation, digitsOf, kindOf, notationFor } from '../../statements/notation';
import type { Statements } from '../../statements/statements';
import type { Task } from '../../task';
import { tabNamer, type Tab } from '../workbook';
import { companyTabs, type CompanyTabs } from './companyTabs';
import { SheetTab } from './sheetTab';

const COMPARABLES = 'Comparables';
/** What is left of a tab's name after "Standardised" and a number that tells namesakes apart. */
const LONGEST_PREFIX = 14;

async function comparablesTab(peers: Statements[], books: CompanyTabs[], period: PeerPeriod, task: Task): Promise<Tab> {
  const sheet = await compareCompanies(peers, period, task);
  const { columns, rows } = sheet;
  const notation = notationFor(rows);
  const tab = new SheetTab(COMPARABLES, [sheet], columns);
  const title = peers.map(({ company }) => company.shortName).join(', ');
  return tab.tab(title, describeNotation(notation, rows), notation, (cell, row, at) => {
    const scale = Math.max(0, digitsOf(kindOf(cell), cell.value, notation).scale);
    const range = `${tab.cellAt(row, columns[0]!)}:${tab.cellAt(row, columns[peers.length - 1]!)}`;
    return {
      scale,
      formula: books[at]?.ledger.formula(cell, COMPARABLES, scale) ?? `${MEDIAN.toUpperCase()}(${range})`,
    };
  });
}

/** One workbook of statements. With several companies it opens on their ratios side by side. */
export async function statementTabs(
  peers: Statements[],
  period: PeerPeriod = 'latest',
  task: Task = {},
): Promise<Tab[]> {
  const nameTab = tabNamer([COMPARABLES]);
  const books: CompanyTabs[] = [];
  for (const statements of peers) {
    const { tickers, shortName } = statements.company;
    const prefix = peers.length > 1 ? `${(tickers[0] ?? shortName).slice(0, LONGEST_PREFIX)} ` : '';
    books.push(await companyTabs(statements, (title) => nameTab(prefix + title), task));
  }
  const comparables = peers.length > 1 ? [await comparablesTab(peers, books, period, task)] : [];
  return [...comparables, ...books.flatMap((book) => [...book.tabs, ...book.closing()])];
}
