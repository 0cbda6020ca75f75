import type { Answer } from '../../engine/answer';
import { valuesIn, type Grid, type Passage, type Result } from '../../engine/result';
import type { Figure } from '../../filing/filing';
import { describePage } from '../../filing/pageName';
import { figuresIn, figuresOf } from '../../program/operands';
import { authorOf, confidenceOf, formulaOf, isEdited, lineItemOf, periodOf, scaleOf } from '../wording';
import { figuresUsed, gridOf, passagesIn } from './parts';
import type { AnswerReview } from './protocol';

/** With `$`, which starts mathematics in some viewers and an icon in the editor, and what turns an address into a link. */
const MARKUP = /[\\`*_[\]<>|~$&#]|:(?=\/\/)|(?<=www)\.|@/gi;
const WHITE_SPACE = /\s+/g;

/** Text from a filing or a user, safe to put inside a line of Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(WHITE_SPACE, ' ').replace(MARKUP, '\\$&');
}

function joined(parts: (string | null | false | undefined)[], separator: string): string {
  return escapeMarkdown(parts.filter(Boolean).join(separator));
}

/** How far a result can be trusted, in a few words each. */
export function standingOf(result: Result, outdated?: string): string[] {
  if (result.status === 'not-found') return [];
  return [
    isEdited(result) && 'edited',
    result.status === 'unsure' && 'unsure',
    outdated ? 'out of date' : confidenceOf(result),
    authorOf(result)?.replace('Steps', 'steps'),
  ].filter((part) => typeof part === 'string');
}

/** The numbers in square brackets that lead to the list of sources. */
type Marks = (figures: Figure[]) => string;

function working({ formula, steps }: Answer, marks: Marks): (string | undefined)[] {
  const lines = steps.map(({ operation, operands, text, display }, index) => {
    const step = escapeMarkdown(operation === 'lookup' ? display : `${text} = ${display}`);
    const inputs = operands.flatMap((operand) => (operand.kind === 'question' ? operand.printed : []));
    const own = inputs.length > 0 && `(your input: ${joined(inputs, ', ')})`;
    return [`${index + 1}.`, step, marks(operands.flatMap(figuresIn)), own].filter(Boolean).join(' ');
  });
  return [formula && `Formula: ${joined([formula.name, formulaOf(formula.expression)], ' = ')}`, lines.join('\n')];
}

function table({ columns, rows }: Grid, marks: Marks): string {
  const cell = (value: Answer | null): string =>
    value
      ? `${joined([value.display, value.edited && '(edited)', value.status === 'unsure' && '(unsure)'], ' ')} ${marks(figuresOf(value.steps))}`
      : '—';
  return [
    ['', ...columns.map(escapeMarkdown)],
    ['---', ...columns.map(() => '--:')],
    ...rows.map(({ label, cells }) => [escapeMarkdown(label), ...cells.map(cell)]),
  ]
    .map((line) => `| ${line.join(' | ')} |`)
    .join('\n');
}

function quotation(passage: Passage, title?: string): string {
  const { text, marked, section } = passage;
  const [before, sentence, after] = [
    text.slice(0, marked.start),
    text.slice(marked.start, marked.end),
    text.slice(marked.end),
  ].map(escapeMarkdown);
  return `> ${before}${sentence && `**${sentence.trim()}**`}${after}\n>\n> — ${joined([title, section, describePage(passage)], ', ')}`;
}

function citation(figure: Figure, result: Result, title?: string): string {
  const facts = [result, ...valuesIn(result)].flatMap((each) => each.facts);
  const what = joined([lineItemOf(figure), periodOf(figure)], ', ');
  const where = joined([title, facts.find(({ id }) => id === figure.factId)?.section, describePage(figure)], ', ');
  return `${what}: **${escapeMarkdown(figure.printed)}** ${scaleOf(figure) ?? ''}`.trimEnd() + (where && ` — ${where}`);
}

function headline(result: Result, outdated?: string): string {
  const qualifiers = joined([result.kind === 'value' && result.period, ...standingOf(result, outdated)], '; ');
  const isNamed = result.kind === 'value' || result.kind === 'choice' || result.status === 'not-found';
  const shown = result.kind === 'choice' && result.name ? result.name : result.display;
  return isNamed ? `Answer: **${escapeMarkdown(shown)}**${qualifiers && ` (${qualifiers})`}` : `(${qualifiers})`;
}

/** A result with its steps and the source of each figure, to paste into a note. */
export function resultAsMarkdown(result: Result, source: string, review: Partial<AnswerReview> = {}): string {
  const { outdated, titles = {} } = review;
  const figures = figuresUsed(result);
  const marks: Marks = (cited) =>
    cited.map(({ id }) => `\\[${figures.findIndex((other) => other.id === id) + 1}\\]`).join('');
  const grid = gridOf(result);
  const [value] = grid ? [] : valuesIn(result);
  const blocks = [
    `**${escapeMarkdown(result.readAs ?? result.question).trim()}**`,
    headline(result, outdated),
    ...[outdated ?? [], result.notes].flat().map((note) => `Note: ${escapeMarkdown(note)}`),
    ...(value ? working(value, marks) : [grid && grid.rows.length > 0 && table(grid, marks)]),
    ...passagesIn(result).map((passage) => quotation(passage, titles[passage.filing])),
    `Source: ${escapeMarkdown(source)}`,
    figures.map((figure) => `- ${marks([figure])} ${citation(figure, result, titles[figure.filing])}`).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
