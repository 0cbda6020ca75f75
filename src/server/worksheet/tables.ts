import { URI, Utils } from 'vscode-uri';
import { tableTabs, tableText } from '../../excel/tables';
import { saveWorkbook } from '../../files/saveWorkbook';
import type { Filing, Table } from '../../filing/filing';
import { Refusal } from '../../refusal';
import type { ServerContext } from '../context';
import { filingUri } from '../filings/readerUri';
import { ExportTables, TableText, WorksheetCommand } from './protocol';

const ACTIONS = [
  ['Copy Table', WorksheetCommand.copyTable],
  ['Export to Excel', WorksheetCommand.exportTable],
] as const;

function tableOf({ tables }: Filing, index: number): Table {
  const table = tables[index];
  if (table === undefined) throw new Refusal('That table is no longer in the filing.');
  return table;
}

/** A CodeLens on every table of a filing, to copy or export it. */
export function register(context: ServerContext): void {
  const { filings, providers } = context;

  providers.codeLens.push(async ({ textDocument: { uri } }, task) => {
    const view = await filings.view(uri, task);
    return view?.filing.tables.flatMap((table, index) => {
      const start = view.rangeOf(table)?.start;
      if (start === undefined) return [];
      return ACTIONS.map(([title, command]) => ({
        range: { start, end: start },
        command: { title, command, arguments: [filingUri(uri), index] },
      }));
    });
  });

  context.handle(TableText, async ({ filing, table }, task) =>
    tableText(tableOf(await filings.get(filing, task), table)),
  );

  context.handle(ExportTables, async ({ filing: uri, table, out }, task) => {
    const filing = await filings.get(uri, task);
    const tables = table === undefined ? filing.tables : [tableOf(filing, table)];
    await saveWorkbook(out, tableTabs(tables, Utils.basename(URI.parse(uri))), [URI.parse(uri).fsPath]);
    return null;
  });
}
