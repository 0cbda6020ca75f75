import type { Position } from 'vscode-languageserver/node';
import type { Section } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { Glossary } from '../../glossary/glossary';
import type { TermMatch } from '../../glossary/names';
import type { View } from '../filings/view';

/** Terms are sought this far to either side, since one may run over the end of a line. */
const TERM_REACH = 200;
const SINGLE_LINE_BREAK = /(?<!\n)\n(?!\r?\n)|\r/g;

function titlesOf(sections: Section[]): string[] {
  return sections.flatMap(({ title, children }) => [title.toLowerCase(), ...titlesOf(children)]);
}

/** Whether words are only a part of a section's title, in its heading or where the text refers to it. */
function isInTitle({ span }: TermMatch, around: string, view: View): boolean {
  const text = around.toLowerCase();
  return titlesOf(view.filing.sections).some((title) => {
    const start = text.lastIndexOf(title, span.start);
    return start >= 0 && start + title.length >= span.end && title.length > span.end - span.start;
  });
}

/** The term that a position is on, in the sense that it has there, with its span of the document. */
export function termAt(view: View, glossary: Glossary, position: Position): TermMatch | undefined {
  const offset = view.document.offsetAt(position);
  const start = Math.max(0, offset - TERM_REACH);
  const around = view.document
    .getText()
    .slice(start, offset + TERM_REACH)
    .replace(SINGLE_LINE_BREAK, ' ');
  const match = glossary.find(around).find(({ span }) => start + span.start <= offset && offset < start + span.end);
  // A general dictionary knows "capital resources" from the classroom, and not as a part of a filing.
  if (!match || (match.term.dictionary && isInTitle(match, around, view))) return undefined;
  const span = { start: start + match.span.start, end: start + match.span.end };

  // One label can be two line items: "Marketable securities" stands among current assets and again below them.
  const { row, figures: [figure] = [] } = view.at(view.filing.facts, position) ?? {};
  const isWholeLabel = row?.label.toLowerCase() === around.slice(match.span.start, match.span.end).toLowerCase();
  const item =
    figure && isWholeLabel && match.term.lineItem && financialsOf(view.filing, glossary).meaningOf(figure).item;
  return { ...match, span, term: item || match.term };
}
