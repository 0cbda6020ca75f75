import type { Command } from 'commander';
import { loadGlossary } from '../files/loadGlossary';
import { openLibrary } from '../files/openLibrary';
import type { Library } from '../library/library';
import { figuresOf } from '../program/operands';
import { Refusal } from '../refusal';
import { listCells, type ListedCell } from '../statements/listCells';
import { partOfYear } from '../statements/periods';
import { isDerived } from '../statements/statement';
import { Statements } from '../statements/statements';
import { glossaryOption, jsonOption } from './options';
import { printJson, printNotice, terminalTask } from './output';

interface Options {
  with: string[];
  json?: boolean;
  glossary?: string;
}

export function register(program: Command): void {
  program
    .command('statements')
    .description("list a company's income statement, balance sheet and cash flow statement over all its filings")
    .argument('<path>', 'a filing, or a folder of them')
    .option(
      '--with <path>',
      'add another filing or folder; can be repeated',
      (path, paths: string[]) => [...paths, path],
      [],
    )
    .addOption(jsonOption())
    .addOption(glossaryOption())
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const { glossary } = await loadGlossary(options.glossary, printNotice);
  const library = await openLibrary([path, ...options.with], terminalTask);
  for (const { path: skipped, reason } of library.skipped) printNotice(`Skipped ${skipped}: ${reason}`);
  if (library.companies.length === 0) throw new Refusal(`${path} holds no filing.`);
  for (const company of library.companies) {
    const statements = new Statements(await library.open(company, terminalTask), glossary);
    for (const cell of await listCells(statements, terminalTask)) printJson(cellJson(company.name, cell, library));
  }
}

function cellJson(
  company: string,
  { statement, label, item, column, cell, value }: ListedCell,
  library: Library,
): object {
  const { unit, status, notes, steps } = cell.answer;
  return {
    company,
    statement,
    label,
    item: item?.term ?? null,
    fiscalYear: column.period.fiscalYear,
    period: partOfYear(column.period),
    end: column.end ?? null,
    value,
    unit,
    derived: isDerived(cell),
    sources: figuresOf(steps).map(({ filing, id, label, printed, page, span }) => ({
      file: library.find(filing)?.listing.path,
      filing,
      id,
      label,
      printed,
      page: page ?? null,
      span,
    })),
    status,
    recast: cell.recasts.length > 0,
    notes,
  };
}
