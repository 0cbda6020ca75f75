import type { Answer } from '../../engine/answer';
import type { Figure } from '../../filing/filing';
import { figuresIn, figuresOf } from '../../program/operands';
import { confidenceOf, formulaOf, lineItemOf, OUT_OF_DATE, periodOf, scaleOf } from '../wording';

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

function citation(figure: Figure, { facts }: Answer): string {
  const section = facts.find(({ id }) => id === figure.factId)?.section;
  const what = joined([lineItemOf(figure), periodOf(figure)], ', ');
  const where = joined([section, figure.page !== undefined && `page ${figure.page}`], ', ');
  return `${what}: **${escapeMarkdown(figure.printed)}** ${scaleOf(figure) ?? ''}`.trimEnd() + (where && ` — ${where}`);
}

/** An answer with its steps and the source of each figure, to paste into a note. */
export function answerAsMarkdown(answer: Answer, source: string, outdated = false): string {
  const figures = figuresOf(answer.steps);
  const standing = [
    answer.edited ? 'edited' : answer.status === 'unsure' && 'unsure',
    outdated ? 'out of date' : confidenceOf(answer),
  ];
  const qualifiers = answer.status === 'not-found' ? '' : joined([answer.period, ...standing], '; ');
  const steps = answer.steps.map((step, index) => {
    const cited = step.operands.flatMap(figuresIn).map(({ id }) => figures.findIndex((other) => other.id === id) + 1);
    const working = step.operation === 'lookup' ? step.display : `${step.text} = ${step.display}`;
    return `${index + 1}. ${escapeMarkdown(working)} ${cited.map((number) => `\\[${number}\\]`).join('')}`.trimEnd();
  });
  const blocks = [
    `**${escapeMarkdown(answer.readAs ?? answer.question).trim()}**`,
    `Answer: **${escapeMarkdown(answer.display)}**${qualifiers && ` (${qualifiers})`}`,
    ...[...(outdated ? [OUT_OF_DATE] : []), ...answer.notes].map((note) => `Note: ${escapeMarkdown(note)}`),
    answer.formula && `Formula: ${joined([answer.formula.name, formulaOf(answer.formula.expression)], ' = ')}`,
    steps.join('\n'),
    `Source: ${escapeMarkdown(source)}`,
    figures.map((figure, index) => `- \\[${index + 1}\\] ${citation(figure, answer)}`).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
