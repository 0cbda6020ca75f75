import { SemanticTokensBuilder, type SemanticTokens, type SemanticTokensLegend } from 'vscode-languageserver/node';
import type { Section } from '../../filing/filing';
import type { Span } from '../../text/span';
import { allFigures } from '../answers/citations';
import type { ServerContext } from '../context';
import { isReaderUri } from '../filings/readerUri';
import type { View } from '../filings/view';

/** The manifest maps each of these to a scope that every theme colours. */
const TOKEN_TYPES = ['filingHeading', 'filingTotal', 'number'] as const;

export const LEGEND: SemanticTokensLegend = { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [] };

interface Token extends Span {
  type: (typeof TOKEN_TYPES)[number];
}

function headings(sections: Section[], text: string): Token[] {
  return sections.flatMap(({ span: { start, end }, children }) => {
    const lineEnd = text.indexOf('\n', start);
    return [{ type: 'filingHeading', start, end: lineEnd === -1 ? end : lineEnd }, ...headings(children, text)];
  });
}

function tokensOf({ filing }: View): Token[] {
  const totals = filing.facts.flatMap(({ row, span: { start }, figures: [first] }): Token[] =>
    row?.total && first ? [{ type: 'filingTotal', start, end: first.span.start }] : [],
  );
  const figures = allFigures(filing).map(({ span }): Token => ({ type: 'number', ...span }));
  return [...headings(filing.sections, filing.text), ...totals, ...figures];
}

/** Only numbers that were read as figures are coloured, which shows the analyst what a question can use. */
function colour(view: View): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  const text = view.document.getText();
  let coloured = 0;
  for (const { type, start, end } of tokensOf(view).sort((left, right) => left.start - right.start)) {
    if (start < coloured) continue;
    coloured = start;
    // The protocol's tokens stop at the end of a line, and "$1.2 billion" may be broken over two.
    for (const { length } of text.slice(start, end).split('\n')) {
      const { line, character } = view.document.positionAt(coloured);
      if (length > 0) builder.push(line, character, length, TOKEN_TYPES.indexOf(type), 0);
      coloured += length + 1;
    }
    coloured = end;
  }
  return builder.build();
}

export function register({ filings, providers }: ServerContext): void {
  providers.colours.push(async ({ textDocument: { uri } }, task) => {
    const view = isReaderUri(uri) ? await filings.view(uri, task) : undefined;
    return view && colour(view);
  });
}
