import { PERIOD_NAME, readPeriodName } from '../../period/name';
import { isOperation, isTableOperation, OPERATIONS } from '../../program/operands';
import type { Operation } from '../../program/program';
import type { Argument, Input, Reference, SheetStep } from '../worksheet';
import { readAmount } from './amount';
import { LineError, type Line, type Token } from './line';
import { readLineItem, readQuoted } from './quoting';

export const NAME = /[\p{L}_][\p{L}\p{N}_]*/u;

const ONLY_A_NAME = new RegExp(`^${NAME.source}$`, 'u');
const LINE_ITEM = /\[(?:\\.|[^\\\]])*\]/;
const QUOTED = /"(?:\\.|[^\\"])*"/;
const CLAUSE = /(?:in|column|match|was)\b/;
const UP_TO_A_COMMENT = /[^#]*[^#\s]/;
/** A comma between a digit and three more separates thousands, not arguments. */
const ARGUMENT = /(?:[^,()#]|(?<=\d),(?=\d{3}(?!\d)))*[^,()#\s]/;

/** The names defined so far in an entry. One whose own line is broken maps to nothing. */
export type Scope = Map<string, Input | SheetStep | undefined>;

export function isInput(target: Argument['target']): target is Input {
  return 'reference' in target;
}

function parseSeen(line: Line): Input['seen'] {
  const { text, ...span } = line.expect(UP_TO_A_COMMENT, 'the value that was seen, such as $391,035 million');
  const amount = readAmount(text);
  if (amount === undefined) throw new LineError(`"${text}" is not an amount such as $391,035 million.`, span);
  return { value: amount.value, text, span };
}

function parseInput(line: Line, magnitude: boolean): Pick<Input, 'reference' | 'magnitude' | 'seen'> {
  const reference: Reference = readLineItem(line.expect(LINE_ITEM, 'a line item in square brackets').text);
  const period = line.take(PERIOD_NAME);
  if (period) reference.period = readPeriodName(period.text);
  while (!line.done) {
    const clause = line.expect(CLAUSE, 'a period such as FY2024, or "in", "column", "match" or "was"').text;
    if (clause === 'was') return { reference, magnitude, seen: parseSeen(line) };
    if (clause === 'match') reference.match = Number(line.expect(/[1-9]\d*/, 'a number from 1').text);
    else reference[clause === 'in' ? 'within' : 'column'] = readQuoted(line.expect(QUOTED, 'a title in quotes').text);
  }
  return { reference, magnitude };
}

function parseArgument({ text, ...span }: Token, scope: Scope): Argument | undefined {
  if (scope.has(text)) {
    const target = scope.get(text);
    return target && { span, target };
  }
  if (ONLY_A_NAME.test(text)) throw new LineError(`"${text}" is not defined above, under this question.`, span);
  const target = readAmount(text);
  if (target) return { span, target };
  const advice = text.includes('[') ? 'Give the line item a name on a line of its own.' : 'Use a name or a number.';
  throw new LineError(`"${text}" is not an operand. ${advice}`, span);
}

function argumentMistake(operation: Operation, targets: Argument['target'][]): string | undefined {
  const inputs = targets.filter(isInput);
  if (operation === 'lookup')
    return targets.length === 1 && inputs.length === 1 ? undefined : 'lookup takes one figure.';
  if (!isTableOperation(operation)) return targets.length === 2 ? undefined : `${operation} takes two operands.`;
  if (inputs.length < targets.length) return `${operation} takes only figures.`;
  const signings = new Set(inputs.map(({ magnitude }) => magnitude));
  return signings.size > 1 ? `Mark all the figures of ${operation} "positive", or none of them.` : undefined;
}

function parseCall(line: Line, scope: Scope): Pick<SheetStep, 'operation' | 'arguments'> | undefined {
  const { text: operation, ...span } = line.expect(NAME, 'a line item in square brackets, or an operation');
  if (!isOperation(operation)) {
    throw new LineError(`"${operation}" is not an operation. Use one of ${OPERATIONS.join(', ')}.`, span);
  }
  line.expect(/\(/, '"("');
  const written: (Argument | undefined)[] = [];
  do written.push(parseArgument(line.expect(ARGUMENT, 'a name or a number'), scope));
  while (line.take(/,/));
  line.expect(/\)/, '"," or ")"');
  if (!line.done) line.fail('Expected the end of the line. Each step has a line of its own.');
  if (!written.every((argument) => argument !== undefined)) return undefined;
  const targets = written.map(({ target }) => target);
  const mistake = argumentMistake(operation, targets);
  if (mistake !== undefined) throw new LineError(mistake, { ...span, end: line.end });
  return { operation, arguments: written };
}

/** Reads `name = …` and adds it to the scope. Gives nothing for a step that rests on a broken line. */
export function parseDefinition(line: Line, scope: Scope): Input | SheetStep | undefined {
  const { text: name, ...nameSpan } = line.expect(NAME, 'a name, or a line such as "question: …"');
  line.expect(/=/, '"=" after the name');
  if (scope.has(name)) throw new LineError(`"${name}" is already defined under this question.`, nameSpan);
  let definition: Input | SheetStep | undefined;
  try {
    const magnitude = line.take(/positive\b/) !== undefined;
    const body = magnitude || line.take(/(?=\[)/) ? parseInput(line, magnitude) : parseCall(line, scope);
    definition = body && { name, nameSpan, span: { start: nameSpan.start, end: line.end }, ...body };
    return definition;
  } finally {
    scope.set(name, definition);
  }
}
