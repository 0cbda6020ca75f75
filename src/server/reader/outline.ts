import { SymbolKind, type DocumentSymbol, type FoldingRange } from 'vscode-languageserver/node';
import type { Section } from '../../filing/filing';
import type { Span } from '../../text/span';
import type { ServerContext } from '../context';
import { isReaderUri } from '../filings/readerUri';
import type { View } from '../filings/view';

const SYMBOL_KINDS: Record<Section['kind'], SymbolKind> = {
  part: SymbolKind.Module,
  item: SymbolKind.Class,
  statement: SymbolKind.Struct,
  note: SymbolKind.Constant,
  exhibit: SymbolKind.File,
  heading: SymbolKind.String,
};

function symbolsOf(sections: Section[], view: View): DocumentSymbol[] {
  return sections.map(({ title, kind, span, children }) => ({
    name: title.trim() || 'Untitled',
    kind: SYMBOL_KINDS[kind],
    range: view.rangeAt(span),
    selectionRange: view.rangeAt({ start: span.start, end: span.start }),
    children: symbolsOf(children, view),
  }));
}

function spansOf(sections: Section[]): Span[] {
  return sections.flatMap(({ span, children }) => [span, ...spansOf(children)]);
}

function foldsOf(view: View): FoldingRange[] {
  const { sections, tables } = view.filing;
  return [...spansOf(sections), ...tables.map(({ span }) => span)]
    .map(({ start, end }) => view.rangeAt({ start, end: Math.max(start, end - 1) }))
    .map(({ start, end }) => ({ startLine: start.line, endLine: end.line }))
    .filter(({ startLine, endLine }) => endLine > startLine);
}

/** The reader's outline and folds. Markdown read in place has the editor's own. */
export function register({ filings, providers }: ServerContext): void {
  providers.symbols.push(async ({ textDocument: { uri } }, task) => {
    const view = isReaderUri(uri) ? await filings.view(uri, task) : undefined;
    return view && symbolsOf(view.filing.sections, view);
  });
  providers.folding.push(async ({ textDocument: { uri } }, task) => {
    const view = isReaderUri(uri) ? await filings.view(uri, task) : undefined;
    return view && foldsOf(view);
  });
}
