import type { Hover, MarkupContent, Position } from 'vscode-languageserver/node';
import { type Financials, financialsOf } from '../../financials/financials';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import { allFigures } from '../answers/citations';
import type { ServerContext } from '../context';
import type { View } from '../filings/view';
import { figureHover } from '../reader/hover';
import { diagnosticsOf, footingOf, lensesOf } from './marks';

const TYPING_PAUSE_MS = 400;

/** A figure's usual hover with its footing below; undefined where there is none to add. */
export function hoverAt(view: View, financials: Financials, position: Position): Hover | undefined {
  const figure = view.at(allFigures(view.filing), position);
  const footing = figure ? footingOf(figure, financials) : [];
  if (!figure || footing.length === 0) return undefined;
  const { contents, range } = figureHover(figure, view);
  const { kind, value } = contents as MarkupContent;
  return { range, contents: { kind, value: [value, '---', ...footing].join('\n\n') } };
}

/** Marks a filing's sums, in the reader and in a text that is read in place. */
export function register({ connection, documents, filings, models, providers }: ServerContext): void {
  const typing = new Map<string, NodeJS.Timeout>();
  /** Other documents' diagnostics are other features', and are never cleared from here. */
  const marked = new Set<string>();

  async function open(uri: string, task?: Task): Promise<[View, Financials] | undefined> {
    const view = await filings.view(uri, task);
    return view && [view, financialsOf(view.filing, await models.glossary())];
  }

  function clear(uri: string): void {
    if (marked.delete(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  async function mark(uri: string): Promise<void> {
    const version = documents.get(uri)?.version;
    const opened = await open(uri);
    if (version === undefined || documents.get(uri)?.version !== version) return;
    if (!opened) return clear(uri);
    marked.add(uri);
    await connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(...opened) });
  }

  documents.onDidChangeContent(({ document: { uri } }) => {
    const failed = (error: unknown): void => {
      clear(uri);
      if (!(error instanceof Refusal)) connection.console.error(`Sums were not tested: ${String(error)}`);
    };
    clearTimeout(typing.get(uri));
    typing.set(
      uri,
      setTimeout(() => void mark(uri).catch(failed), TYPING_PAUSE_MS),
    );
  });
  documents.onDidClose(({ document: { uri } }) => {
    clearTimeout(typing.get(uri));
    typing.delete(uri);
    clear(uri);
  });

  providers.codeLens.push(async ({ textDocument }, task) => {
    const opened = await open(textDocument.uri, task);
    return opened && lensesOf(...opened);
  });
  providers.hover.push(async ({ textDocument, position }, task) => {
    const opened = await open(textDocument.uri, task);
    return opened && hoverAt(...opened, position);
  });
}
