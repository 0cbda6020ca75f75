import { basename } from 'node:path';
import { URI } from 'vscode-uri';
import { workingTabs } from '../../excel/workings';
import { pathInWorksheet, pathOfSource } from '../../files/openWorksheet';
import { saveWorkbook } from '../../files/saveWorkbook';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import { rollWorksheet, runWorksheet, type Column, type Library } from '../../worksheet/comparison';
import { entriesOf } from '../../worksheet/format/parse';
import { addition } from '../../worksheet/format/write';
import { answerOf } from '../../worksheet/outcome';
import type { ServerContext } from '../context';
import { analyse, reasonOf } from './analysis';
import { ExportColumns, RunEntry, RunWorksheet, WorksheetAddition } from './protocol';

function pathOf(uri: string): string {
  const location = URI.parse(uri);
  if (location.scheme === 'file') return location.fsPath;
  throw new Refusal(`Save ${basename(location.path)} first: a worksheet finds its filing by their places on disk.`);
}

/** Saving to a worksheet, running one, and exporting its answers. */
export function register(context: ServerContext): void {
  const { filings, models } = context;

  async function libraryFor(sheet: string, task: Task): Promise<Library> {
    return {
      glossary: await models.glossary(),
      resolve: (source) => pathOfSource(sheet, source),
      open: (path) =>
        filings.get(URI.file(path).toString(), task).catch((error: unknown) => {
          throw new Refusal(`${basename(path)} cannot be read. ${reasonOf(error)}`);
        }),
    };
  }

  context.handle(WorksheetAddition, async ({ worksheet, text, answers }, task) => {
    let added = '';
    for (const { filing, answer } of answers) {
      const path = pathInWorksheet(pathOf(worksheet), pathOf(filing));
      added += addition(text + added, path, await filings.get(filing, task), answer);
    }
    return added;
  });

  context.handle(RunEntry, async ({ worksheet, entry: wanted }, task) => {
    const ran = (await analyse(context, worksheet, task))?.entries.find(({ index }) => index === wanted);
    if (ran === undefined) throw new Refusal('That question is no longer in the worksheet.');
    return { ...answerOf(ran.entry, ran.run, ran.filing), filing: pathOf(ran.filingUri) };
  });

  context.handle(RunWorksheet, async ({ worksheet, text, filings: others }, task) => {
    const sheet = pathOf(worksheet);
    const entries = entriesOf(text, basename(sheet));
    const library = await libraryFor(sheet, task);
    const rolled: Column[] = [];
    for (const other of others) rolled.push(await rollWorksheet(entries, pathOf(other), library));
    const own = await runWorksheet(entries, library).catch((error: unknown) => {
      // A comparison can do without the worksheet's own filing, and its answers say that it did.
      if (rolled.length === 0 || task.signal?.aborted) throw error;
    });
    return own ? [own, ...rolled] : rolled;
  });

  context.handle(ExportColumns, async ({ columns, out }) => {
    const sources = columns.flatMap(({ answers }) => answers.map(({ filing }) => filing));
    await saveWorkbook(out, workingTabs(columns), sources);
    return null;
  });
}
