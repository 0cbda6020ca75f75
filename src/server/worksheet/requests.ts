import { basename } from 'node:path';
import { URI } from 'vscode-uri';
import { comparisonTabs, resultTabs } from '../../excel/summary';
import { pathOfSource } from '../../files/openWorksheet';
import { writtenFor } from '../../files/saveResults';
import { saveWorkbook } from '../../files/saveWorkbook';
import type { Filing } from '../../filing/filing';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import { compare, titleOf, type Shelf } from '../../worksheet/compare';
import { filed, pathsIn } from '../../worksheet/filed';
import { addition } from '../../worksheet/format/addition';
import { entriesOf } from '../../worksheet/format/parse';
import { answerOf } from '../../worksheet/outcome';
import type { ServerContext } from '../context';
import { analyse, reasonOf } from './analysis';
import { ExportComparison, ExportResult, RunEntry, RunWorksheet, WorksheetAddition } from './protocol';

function pathOf(uri: string): string {
  const location = URI.parse(uri);
  if (location.scheme === 'file') return location.fsPath;
  throw new Refusal(`Save ${basename(location.path)} first: a worksheet finds its filing by their places on disk.`);
}

/** Saving to a worksheet, running one, and exporting its answers. */
export function register(context: ServerContext): void {
  const { filings, models } = context;

  function opener(task: Task): (path: string) => Promise<Filing> {
    return (path) =>
      filings.get(URI.file(path).toString(), task).catch((error: unknown) => {
        throw new Refusal(`${basename(path)} cannot be read. ${reasonOf(error)}`);
      });
  }

  context.handle(WorksheetAddition, async ({ worksheet, text, results }, task) =>
    addition(text, await writtenFor(pathOf(worksheet), results, opener(task))),
  );

  context.handle(RunEntry, async ({ worksheet, entry: wanted }, task) => {
    const analysis = await analyse(context, worksheet, task);
    const ran = analysis?.entries.find(({ index }) => index === wanted);
    if (!analysis || !ran) throw new Refusal('That question is no longer in the worksheet.');
    return filed(answerOf(ran.entry, ran.run), analysis.pathOf(ran.entry.source), (id) => {
      const from = ran.run.bindings.find(({ filing }) => filing?.id === id)?.input.from;
      return from && analysis.pathOf(from);
    });
  });

  context.handle(RunWorksheet, async ({ worksheet, text, filings: others }, task) => {
    const sheet = pathOf(worksheet);
    const entries = entriesOf(text, basename(sheet));
    const shelf: Shelf = {
      glossary: await models.glossary(),
      resolve: (source) => pathOfSource(sheet, source),
      open: opener(task),
    };
    return compare(entries, shelf, { targets: others.map(pathOf), withOwn: true });
  });

  context.handle(ExportComparison, async ({ comparison, out }) => {
    const answers = comparison.columns.flatMap((column) => column.answers);
    await saveWorkbook(
      out,
      comparisonTabs(comparison),
      answers.flatMap((answer) => (answer ? pathsIn(answer) : [])),
    );
    return null;
  });

  context.handle(ExportResult, async ({ result, filing: uri, out }, task) => {
    // An answer can be exported without its filing, which may have been deleted since.
    const filing = await filings.get(uri, task).catch(() => undefined);
    const title =
      filing && !result.paths ? titleOf(filing, result.filing) : result.paths ? 'Workings' : basename(result.filing);
    await saveWorkbook(out, resultTabs([result], title), pathsIn(result));
    return null;
  });
}
