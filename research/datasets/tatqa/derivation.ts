/** Turns TAT-QA's derivations, such as `(36,709-35,705)/35,705`, into programs in FinQA's conventions. */

type Operator = '+' | '-' | '*' | '/';
type Expression = string | { operator: Operator; left: Expression; right: Expression };

const OPERATIONS = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide' };
const TOKEN = /(?:\d+\.?\d*|\.\d+)%?|\S/g;
const NUMBER = /^[\d.]+%?$/;
const DECORATION = /[$£€,\s]|million|billion|thousand/g;
const BRACKETED_NUMBER = /\(([\d.]+%?)\)/g;
const YEAR_COUNT = /\((20\d\d)-(20\d\d)\+1\)/g;

/** The ways to read a derivation, likeliest first: `(996)` is usually negative, but not always. */
export function programsOf(derivation: string): string[] {
  const plain = derivation
    .replace(DECORATION, '')
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replace(YEAR_COUNT, (_span, last: string, first: string) => String(Number(last) - Number(first) + 1));
  return [...new Set([plain.replace(BRACKETED_NUMBER, '(-$1)'), plain])].flatMap((text) => {
    const expression = parse(text.match(TOKEN) ?? []);
    return expression === undefined || typeof expression === 'string' ? [] : [print(conventional(expression))];
  });
}

function parse(tokens: string[]): Expression | undefined {
  let at = 0;
  function chain(operators: Operator[], operand: () => Expression | undefined): Expression | undefined {
    let left = operand();
    for (;;) {
      const operator = operators.find((candidate) => candidate === tokens[at]);
      if (left === undefined || operator === undefined) return left;
      at++;
      const right = operand();
      left = right === undefined ? undefined : { operator, left, right };
    }
  }
  const sum = (): Expression | undefined => chain(['+', '-'], () => chain(['*', '/'], factor));
  function factor(): Expression | undefined {
    const token = tokens[at++] ?? '';
    if (NUMBER.test(token)) return token;
    if (token !== '-' && token !== '(') return undefined;
    const inner = token === '-' ? factor() : sum();
    if (inner === undefined) return undefined;
    if (token === '-') return negated(inner);
    return tokens[at++] === ')' ? inner : undefined;
  }
  const expression = sum();
  return at === tokens.length ? expression : undefined;
}

/** The sign goes down to the numbers, where the page prints it. */
function negated(expression: Expression): Expression {
  if (typeof expression === 'string') return expression.startsWith('-') ? expression.slice(1) : `-${expression}`;
  const { operator, left, right } = expression;
  return { operator, left: negated(left), right: operator === '+' || operator === '-' ? negated(right) : right };
}

function termsOf(expression: Expression): Expression[] {
  if (typeof expression === 'string') return [expression];
  const { operator, left, right } = expression;
  if (operator === '+') return [...termsOf(left), right];
  return operator === '-' ? [...termsOf(left), negated(right)] : [expression];
}

function conventional(expression: Expression): Expression {
  if (typeof expression === 'string') return expression;
  const { operator } = expression;
  const [left, right] = [conventional(expression.left), conventional(expression.right)];
  if (operator === '*' && (right === '100' || right === '100%') && typeof left !== 'string') return left;
  if (operator === '-' && right === '1' && typeof left !== 'string' && left.operator === '/') {
    return { operator: '/', left: { operator: '-', left: left.left, right: left.right }, right: left.right };
  }
  const terms = termsOf(left);
  if (operator === '/' && terms.length > 1 && right === String(terms.length) && terms.length <= 10) {
    const total = terms.reduce((sum, term) => ({ operator: '+', left: sum, right: term }));
    return { operator, left: total, right: `const_${right}` };
  }
  return { operator, left, right };
}

function print(expression: Expression): string {
  const steps: string[] = [];
  function argument(part: Expression): string {
    if (typeof part === 'string') return part;
    const step = `${OPERATIONS[part.operator]}(${argument(part.left)}, ${argument(part.right)})`;
    return `#${steps.includes(step) ? steps.indexOf(step) : steps.push(step) - 1}`;
  }
  argument(expression);
  return steps.join(', ');
}
