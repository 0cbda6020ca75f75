import type { Position, Range } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { pathOfSource } from '../../files/openWorksheet';
import type { Filing } from '../../filing/filing';
import type { WorkedStep } from '../../program/program';
import { attempt } from '../../program/work';
import type { Task } from '../../task';
import type { Span } from '../../text/span';
import { parseWorksheet } from '../../worksheet/format/parse';
import { runEntry, type EntryRun } from '../../worksheet/run';
import { sourcesOf, type Entry, type Problem, type Source } from '../../worksheet/worksheet';
import type { ServerContext } from '../context';
import { WORKSHEET_LANGUAGE } from '../filings/readerUri';

/** An entry whose filing could be read. */
export interface RanEntry {
  entry: Entry;
  /** Among all the worksheet's entries. */
  index: number;
  filing: Filing;
  run: EntryRun;
  /** The result of each of its steps, as far as they can be worked. */
  steps: (WorkedStep | undefined)[];
}

/** A worksheet as it stands in the editor, run on its filings. */
export interface Analysis {
  /** A copy, so that later typing does not move what the spans point at. */
  document: TextDocument;
  entries: RanEntry[];
  problems: Problem[];
  /** Where the filing on a `filing:` line, or after a `from`, is. */
  pathOf: (source: Source) => string;
}

export function rangeOf({ document }: Analysis, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function touches({ document }: Analysis, { start, end }: Span, position: Position): boolean {
  return start <= document.offsetAt(position) && document.offsetAt(position) <= end;
}

export function reasonOf(error: unknown): string {
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return 'There is no such file.';
  return error instanceof Error ? error.message : String(error);
}

function workedSteps({ working, error, program, indexes }: EntryRun): RanEntry['steps'] {
  const start = working ? { working } : attempt(program.slice(0, error?.step), {});
  const steps = (start.working ?? attempt(program.slice(0, start.error?.step), {}).working)?.steps ?? [];
  return indexes.map((index) => steps[index]);
}

/** Undefined for a document that is not a worksheet. Running is cheap, because filings are read once. */
export async function analyse(context: ServerContext, uri: string, task?: Task): Promise<Analysis | undefined> {
  const open = context.documents.get(uri);
  if (open?.languageId !== WORKSHEET_LANGUAGE) return undefined;
  const document = TextDocument.create(uri, open.languageId, open.version, open.getText());
  const { sources, entries, problems } = parseWorksheet(document.getText());
  const pathOf = (source: Source): string => pathOfSource(URI.parse(uri).fsPath, source);
  const uriOf = (source: Source): string => URI.file(pathOf(source)).toString();
  const named = [...sources, ...entries.flatMap((entry) => sourcesOf(entry).slice(1))];

  context.filings.hold(uri, [...new Set(named.map(uriOf))]);
  const filings = new Map<string, Filing>();
  for (const source of named) {
    try {
      if (!filings.has(source.path)) filings.set(source.path, await context.filings.get(uriOf(source), task));
    } catch (error) {
      task?.signal?.throwIfAborted();
      problems.push({ span: source.span, message: `This filing cannot be read. ${reasonOf(error)}` });
    }
  }
  const glossary = await context.models.glossary();
  const ran = entries.flatMap((entry, index) => {
    const filing = filings.get(entry.source.path);
    if (filing === undefined) return [];
    const run = runEntry(entry, filing, glossary, filings);
    return { entry, index, filing, run, steps: workedSteps(run) };
  });
  return { document, entries: ran, problems, pathOf };
}
