import { arithmetic, constant, type Expression, type Option } from '../expression';
import { ANNUALISED, flowPower } from '../flowPower';
import type { Grammar } from './grammar';
import { namesTerm } from './operators';
import { CHANGES, hasCue, hasSubject, mentionsIn, type Token } from './tokens';

const FRACTIONS = new Map(Object.entries({ half: 2, third: 3 }));
const MONTHS_IN = new Map(Object.entries({ month: 1, monthly: 1, quarter: 3, quarterly: 3 }));
const DAILY = /^(?:day|daily)$/i;
const SUPPOSING = /^(?:if|assuming|suppose|supposing)$/i;
/** The filing may print the scaled figure itself, as it may average daily production. */
const WORKED_OUT = -0.5;

/** The line items and names among some tokens, without the talk around them. */
function subjectIn(tokens: Token[], grammar: Grammar): Expression {
  return grammar.read(tokens.filter((token) => !token.number && !token.cue && !SUPPOSING.test(token.text)));
}

/** "10% of revenue", "half of net income". */
function readFractions(tokens: Token[], grammar: Grammar): Option[] {
  const at = tokens.findIndex((token) => hasSubject([token]) || FRACTIONS.has(token.text.toLowerCase()));
  const [first, link, ...rest] = tokens.slice(Math.max(0, at));
  if (!first || link?.text !== 'of' || !namesTerm(rest)) return [];
  const divisor = FRACTIONS.get(first.text.toLowerCase());
  if (divisor) return [{ expression: arithmetic('divide', grammar.read(rest), constant(divisor)), prior: 1 }];
  const operand = first.number?.kind === 'question' && first.number.unit.kind === 'percent' && first.number;
  return operand
    ? [{ expression: arithmetic('multiply', grammar.read(rest), { kind: 'number', operand }), prior: 0 }]
    : [];
}

/** "What would revenue be if it grew 5%?" */
function readSuppositions(tokens: Token[], grammar: Grammar): Option[] {
  const numbers = tokens.flatMap(({ number }) => number ?? []);
  const [operand] = numbers;
  const isSupposed = tokens.some(({ text }) => SUPPOSING.test(text)) && hasCue(tokens, 'growth', 'rise', 'fall');
  const terms = new Set(tokens.flatMap(({ term }) => term ?? []));
  if (!isSupposed || numbers.length !== 1 || operand?.kind !== 'question' || terms.size !== 1) return [];
  const operation = hasCue(tokens, 'fall') ? 'subtract' : 'add';
  const [subject, change]: Expression[] = [subjectIn(tokens, grammar), { kind: 'number', operand }];
  const expression =
    operand.unit.kind === 'percent'
      ? arithmetic('multiply', subject!, arithmetic(operation, constant(1), change!))
      : arithmetic(operation, subject!, change!);
  return [{ expression, prior: 0 }];
}

/** "Average daily sales", "revenue per quarter", "annualised revenue". */
function readRates(tokens: Token[], grammar: Grammar): Option[] {
  const { months = 12 } = grammar.asking;
  return tokens.flatMap((token, at): Option[] => {
    const isEach = tokens[at - 1]?.cue === 'per' || (/ly$/i.test(token.text) && hasCue(tokens, 'mean'));
    const rest = tokens.filter(
      (each) => each !== token && !hasCue([each], 'per', 'mean') && !/^(?:run|rate|annuali[sz]ed)$/i.test(each.text),
    );
    if (token.term ?? !namesTerm(rest)) return [];
    const scaled = (operation: 'divide' | 'multiply', by: Expression): Option[] => [
      { expression: arithmetic(operation, grammar.read(rest), by), prior: WORKED_OUT },
    ];
    const length = MONTHS_IN.get(token.text.toLowerCase());
    if (isEach && DAILY.test(token.text)) return scaled('divide', { kind: 'days' });
    if (isEach && length && length < months) return scaled('divide', constant(months / length));
    if (!ANNUALISED.test(token.text) || months >= 12) return [];
    // A year's flow makes a multiple of that flow smaller, and leaves a margin as it is.
    const power = flowPower(grammar.read(rest), grammar.terms);
    if (power === 0) return [{ expression: grammar.read(rest), prior: WORKED_OUT }];
    return scaled(power < 0 ? 'divide' : 'multiply', arithmetic('divide', constant(12), constant(months)));
  });
}

/** A figure scaled by a number of the analyst's, or to another length of time. */
export function readScaling(tokens: Token[], grammar: Grammar): Option[] {
  if (mentionsIn(tokens).length > 0) return [];
  const rates = hasCue(tokens, ...CHANGES) ? [] : readRates(tokens, grammar);
  return [...readFractions(tokens, grammar), ...readSuppositions(tokens, grammar), ...rates];
}
