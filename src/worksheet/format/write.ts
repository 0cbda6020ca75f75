import type { Answer } from '../../engine/answer';
import type { Figure, Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { periodName } from '../../period/name';
import type { Operand } from '../../program/program';
import { Refusal } from '../../refusal';
import { wordsOf } from '../../text/nameWords';
import { referenceTo } from '../locate';
import type { Reference } from '../worksheet';
import { amountText } from './amount';
import { FIRST_LINE, formatMistake, parseWorksheet } from './parse';
import { lineItemText, quoted, valueText } from './quoting';
import { showText } from './show';

const INDENT = '  ';
const NAME_WORDS = 3;
const LEFT_OUT_OF_NAMES = /^(?:a|and|at|by|for|from|in|of|on|the|to|\d.*)$/;

/** `[Net sales > Services] FY2024 in "income statement"`. */
function referenceText({ parents, label, period, within, column, match }: Reference): string {
  const clauses = [
    period && periodName(period),
    within && `in ${quoted(within)}`,
    column && `column ${quoted(column)}`,
    match && `match ${match}`,
  ];
  return [lineItemText(parents, label), ...clauses].filter(Boolean).join(' ');
}

/** What follows `name =` on an input's line. */
export function inputText(figure: Figure, filing: Filing): string {
  return `${referenceText(referenceTo(figure, filing))} was ${amountText(figure)}`;
}

function nameFor({ label, period }: Figure, taken: string[]): string {
  const words = wordsOf(label)
    .map(({ start, end }) => label.slice(start, end).toLowerCase())
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, ''))
    .filter((word) => word !== '' && !LEFT_OUT_OF_NAMES.test(word) && /^\p{L}/u.test(word));
  const stem = [words.slice(0, NAME_WORDS).join('_') || 'figure', period?.fiscalYear].filter(Boolean).join('_');
  let name = stem;
  for (let copy = 2; taken.includes(name) || /^step\d+$/.test(name); copy++) name = `${stem}_${copy}`;
  return name;
}

function definitionLines({ steps }: Answer, filing: Filing): string[] {
  const names = new Map<string, string>();
  const inputs: string[] = [];

  function inputName(figure: Figure, magnitude = false): string {
    const body = `${magnitude ? 'positive ' : ''}${inputText(figure, filing)}`;
    const known = names.get(body);
    if (known !== undefined) return known;
    const name = nameFor(figure, [...names.values()]);
    names.set(body, name);
    inputs.push(`${name} = ${body}`);
    return name;
  }

  function argumentText(operand: Operand): string {
    switch (operand.kind) {
      case 'figure':
        return inputName(operand.figure, operand.magnitude);
      case 'row':
        return operand.figures.map((figure) => inputName(figure, operand.magnitude)).join(', ');
      case 'question':
        return amountText(operand);
      case 'constant':
        return operand.value.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 });
      case 'step':
        return `step${operand.index + 1}`;
    }
  }

  const stepLines = steps.map(
    ({ operation, operands }, index) => `step${index + 1} = ${operation}(${operands.map(argumentText).join(', ')})`,
  );
  return [...inputs, ...stepLines];
}

function entryLines(answer: Answer, filing: Filing): string[] {
  const { question, readAs, presentation, formula, status, confidence, notes } = answer;
  const found = status !== 'not-found';
  const details = [
    ['show', found && showText(presentation)],
    ['formula', formula && `${formula.name} = ${formula.expression}`],
    ['status', status !== 'answered' && status],
    ['confidence', String(Number(confidence.toFixed(3)))],
    ...notes.map((note) => ['note', note] as const),
  ] as const;
  const body = [
    ...(found ? definitionLines(answer, filing) : []),
    ...details.flatMap(([key, value]) => (value ? `${key}: ${valueText(value)}` : [])),
  ];
  // A follow-up such as "and in 2023?" means nothing once it is apart from the question before it.
  return [`question: ${valueText(readAs ?? question)}`, ...body.map((line) => INDENT + line)];
}

/**
 * The text to put after `existing`, which may be empty, to keep an answer there. It follows the file's line endings.
 * @param path The filing's, relative to the worksheet's folder.
 */
export function addition(existing: string, path: string, filing: Filing, answer: Answer): string {
  const mistake = formatMistake(existing);
  if (mistake !== undefined) throw new Refusal(mistake);
  const period = latestPeriod(filing);
  const hasFirstLine = /^\s*tickmark\b/im.test(existing);
  const namesFiling = parseWorksheet(existing).sources.at(-1)?.path === path;
  const paragraphs = [
    hasFirstLine ? [] : [FIRST_LINE],
    namesFiling ? [] : [`filing: ${valueText(path)}`, ...(period ? [`period: ${periodName(period)}`] : [])],
    entryLines(answer, filing),
  ];
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
  const gap = existing === '' || /\n\r?\n$/.test(existing) ? '' : existing.endsWith('\n') ? '\n' : '\n\n';
  return (gap + text).replaceAll('\n', existing.includes('\r\n') ? '\r\n' : '\n');
}
