import { PERIOD_NAME, readPeriodName } from '../../period/name';
import { isInput, type Call, type Input, type SheetStep } from '../worksheet';
import { readAmount } from './amount';
import { LineError, type Line } from './line';
import { NAME, parseCalculation, type Scope } from './parseCalculation';
import { QUOTED, readLineItem, readPath, readQuoted } from './quoting';

const LINE_ITEM = /\[(?:\\.|[^\\\]])*\]/;
const CLAUSE = /(?:from|in|column|match|was)\b/;
const UP_TO_A_COMMENT = /[^#]*[^#\s]/;

type InputBody = Pick<Input, 'reference' | 'from' | 'magnitude' | 'seen'>;

function parseSeen(line: Line): Input['seen'] {
  const { text, ...span } = line.expect(UP_TO_A_COMMENT, 'the value that was seen, such as $391,035 million');
  const amount = readAmount(text);
  if (amount === undefined) throw new LineError(`"${text}" is not an amount such as $391,035 million.`, span);
  return { value: amount.value, text, span };
}

function parseInput(line: Line): InputBody {
  const magnitude = line.take(/positive\b/) !== undefined;
  const item = line.expect(LINE_ITEM, 'a line item in square brackets');
  const input: InputBody = { reference: readLineItem(item.text), magnitude };
  const period = line.take(PERIOD_NAME);
  if (period) input.reference.period = readPeriodName(period.text);
  if (line.sees(/[-+*/]/)) line.fail('Give each line item a name on a line of its own, then calculate with the names.');
  while (!line.done) {
    const { text: clause } = line.expect(
      CLAUSE,
      'a period such as FY2024, or "from", "in", "column", "match" or "was"',
    );
    if (clause === 'was') input.seen = parseSeen(line);
    else if (clause === 'match') input.reference.match = Number(line.expect(/[1-9]\d*/, 'a number from 1').text);
    else if (clause === 'from') {
      const span = line.expect(QUOTED, "a filing's path in quotes");
      input.from = { path: readPath(line.written(span)), span };
    } else {
      const title = readQuoted(line.expect(QUOTED, 'a title in quotes').text);
      input.reference[clause === 'in' ? 'within' : 'column'] = title;
    }
  }
  return input;
}

/**
 * Reads `name = …` and adds it to the scope. Gives nothing for a name that only stands for a number, or for a step
 * that rests on a broken line.
 */
export function parseDefinition(line: Line, scope: Scope): Input | SheetStep | undefined {
  const { text: name, ...nameSpan } = line.expect(NAME, 'a name, or a line such as "question: …"');
  line.expect(/=/, '"=" after the name');
  if (scope.has(name)) throw new LineError(`"${name}" is already defined under this question.`, nameSpan);
  const define = <Body extends InputBody | Call>(body: Body): Body & Pick<Input, 'name' | 'nameSpan' | 'span'> => {
    const definition = { ...body, name, nameSpan, span: { start: nameSpan.start, end: line.end } };
    scope.set(name, definition);
    return definition;
  };
  try {
    if (line.done) line.fail('Expected a line item in square brackets, a number, or a calculation such as a / b.');
    if (line.sees(/positive +\[|\[/)) return define(parseInput(line));
    const value = parseCalculation(line, scope);
    const period = line.take(/for\b/) && readPeriodName(line.expect(PERIOD_NAME, 'a period such as Q4 FY2024').text);
    if (!line.done) line.fail('Expected +, -, *, / or the end of the line.');
    if (value === undefined) return undefined;
    const { target } = value;
    if (isInput(target)) return define<Call>({ operation: 'lookup', arguments: [value] });
    if ('operation' in target) return define({ operation: target.operation, arguments: target.arguments, period });
    scope.set(name, target);
    return undefined;
  } finally {
    if (!scope.has(name)) scope.set(name, undefined);
  }
}
