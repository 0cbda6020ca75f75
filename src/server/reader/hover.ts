import { MarkupKind, type Hover, type Position, type Range } from 'vscode-languageserver/node';
import type { Figure } from '../../filing/filing';
import { describePage } from '../../filing/pageName';
import type { Glossary } from '../../glossary/glossary';
import { display } from '../../program/display';
import { allFigures } from '../answers/citations';
import { escapeMarkdown } from '../answers/markdown';
import type { ServerContext } from '../context';
import type { View } from '../filings/view';
import { capitalise, figureName, formulaOf, scaleOf } from '../wording';
import { termAt } from './termAt';

function hover(paragraphs: (string | false | undefined)[], range: Range | undefined): Hover {
  return { contents: { kind: MarkupKind.Markdown, value: paragraphs.filter(Boolean).join('\n\n') }, range };
}

/** What a figure is, as plain text: its full value, its row and column, and how it is printed and tagged. */
export function describeFigure(figure: Figure): { value: string; name: string; details: string[] } {
  const { value, unit, scale, xbrl } = figure;
  const fullValue = display(value, unit, { scale: 0 });
  const isAmount = unit.kind === 'money' || unit.kind === 'shares';
  const details = [
    figure.period && figure.header && `Column: ${figure.header}`,
    scaleOf(figure) && `Printed ${scaleOf(figure)}`,
    scale === null && isAmount && 'The filing states no scale here',
    describePage(figure),
    xbrl && `Tagged ${[xbrl.concept, ...Object.values(xbrl.dimensions)].join(', ')}`,
  ].flatMap((detail) => detail || []);
  return { value: fullValue, name: figureName(figure), details };
}

export function figureHover(figure: Figure, view: View): Hover {
  const { value, name, details } = describeFigure(figure);
  const lines = details.map(escapeMarkdown).join('  \n');
  return hover([`**${escapeMarkdown(value)}**`, escapeMarkdown(name), lines], view.rangeOf(figure));
}

function termHover(glossary: Glossary, view: View, position: Position): Hover | undefined {
  const match = termAt(view, glossary, position);
  if (!match) return undefined;
  const { term, definition, source, formula } = match.term;
  const [expression] = formula?.expressions ?? [];
  return hover(
    [
      `**${escapeMarkdown(capitalise(term))}**`,
      escapeMarkdown(definition),
      expression && `Formula: ${escapeMarkdown(formulaOf(expression))}`,
      `*Source: ${escapeMarkdown(source).trim()}*`,
    ],
    view.rangeAt(match.span),
  );
}

/** What the position is on: a figure's row, period and full value, or a term's definition and its source. */
export function hoverAt(view: View, glossary: Glossary, position: Position): Hover | undefined {
  const figure = view.at(allFigures(view.filing), position);
  return figure ? figureHover(figure, view) : termHover(glossary, view, position);
}

export function register({ filings, models, providers }: ServerContext): void {
  providers.hover.push(async ({ textDocument, position }, task) => {
    const view = await filings.view(textDocument.uri, task);
    return view && hoverAt(view, await models.glossary(), position);
  });
}
