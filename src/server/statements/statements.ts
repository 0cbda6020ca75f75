import { randomUUID } from 'node:crypto';
import { distinct } from '../../engine/derived';
import { factsUsed } from '../../engine/supportingFacts';
import { statementTabs } from '../../excel/statements/statementTabs';
import { saveWorkbook } from '../../files/saveWorkbook';
import { describeListing } from '../../library/listing';
import { figuresOf } from '../../program/operands';
import { Refusal } from '../../refusal';
import { compareCompanies, sharedYears } from '../../statements/comparables';
import { shownSheet } from '../../statements/shown';
import { isDerived, type Cell, type Sheet } from '../../statements/statement';
import { frequenciesOf, sheetFor, usualFrequency } from '../../statements/view';
import type { Task } from '../../task';
import type { ServerContext } from '../context';
import { Shelf, type Books } from './books';
import { ExportStatements, OpenCell, ReadStatements, type Choices, type OpenedCell, type Report } from './protocol';

/** As many as there may be tabs in sight. A tab whose report has gone asks for it again. */
const REPORTS_KEPT = 4;

type Drafted = Omit<Report, 'id' | 'sheet'> & { sheet: Sheet };

async function reportOn({ peers }: Books, choices: Choices, task: Task): Promise<Drafted> {
  const [statements, ...others] = peers;
  if (!statements) throw new Refusal('There is no company to show.');
  if (others.length > 0) {
    const names = peers.map(({ company }) => company.shortName).join(', ');
    const sheet = await compareCompanies(peers, choices.period, task);
    return {
      name: 'Comparables',
      shortName: names,
      basis: `${peers.length} companies`,
      sheet,
      years: sharedYears(peers),
    };
  }
  if (statements.absence) throw new Refusal(statements.absence);
  const { name, shortName, filings } = statements.company;
  const frequencies = frequenciesOf(statements);
  const frequency = [choices.frequency, usualFrequency(statements), ...frequencies].find(
    (each) => each && frequencies.includes(each),
  );
  const basis = filings.length > 1 ? `${filings.length} filings` : describeListing(filings[0]!);
  return {
    name,
    shortName,
    basis,
    frequencies,
    frequency,
    sheet: await sheetFor(statements, { ...choices, frequency }, task),
  };
}

async function opened(cell: Cell, books: Books, task: Task): Promise<OpenedCell> {
  const { steps, facts } = cell.answer;
  const figures = figuresOf(steps);
  const ids = distinct(figures.map(({ filing }) => filing));
  const used = [];
  for (const id of ids) used.push(...factsUsed(steps, await books.library.load(id, task)));
  return {
    answer: { ...cell.answer, facts: distinct([...facts, ...used], ({ id }) => id) },
    ...(!isDerived(cell) && { figure: figures[0] }),
    filing: books.uriOf(ids[0]!),
    files: Object.fromEntries(ids.map((id) => [id, books.uriOf(id)])),
  };
}

/** Statements and comparables: a view of them, the way from a cell to its source, and their workbook. */
export function register(context: ServerContext): void {
  const shelf = new Shelf(context);
  const reports = new Map<string, { sheet: Sheet; books: Books }>();

  context.handle(ReadStatements, async ({ whose, choices }, task) => {
    const books = await shelf.open(whose, task);
    const { sheet, ...report } = await reportOn(books, choices, task);
    const id = randomUUID();
    reports.set(id, { sheet, books });
    for (const old of [...reports.keys()].slice(0, -REPORTS_KEPT)) reports.delete(old);
    const isAmounts = books.peers.length === 1 && choices.sheet !== 'ratios' && choices.measure === 'amounts';
    return { ...report, id, sheet: shownSheet(sheet, (filing) => books.library.find(filing)?.listing, isAmounts) };
  });

  context.handle(OpenCell, ({ report, row, column }, task) => {
    const { sheet, books } = reports.get(report) ?? {};
    const cell = sheet?.rows[row]?.cells[column];
    return cell && books ? opened(cell, books, task) : null;
  });

  context.handle(ExportStatements, async ({ whose, period, out }, task) => {
    const { peers } = await shelf.open(whose, task);
    const tabs = await statementTabs(peers, period, task);
    const inputs = peers.flatMap(({ company }) => company.filings.map(({ path }) => path));
    await saveWorkbook(out, tabs, inputs);
    return null;
  });
}
