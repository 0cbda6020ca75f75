import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import { arithmetic, constant, dated, type Expression, type Option } from '../expression';
import { BETTER_WHEN_LOWER, COMPARING, sidesOf } from './comparisons';
import type { Grammar } from './grammar';
import { joinSides, narrowedAlike } from './operators';
import { growthThatMoves } from './pace';
import { hasCue, hasSubject, isPlainWord, mentionsIn, type Cue, type Token } from './tokens';

const TAKES_OBJECT = /^(?:than|above|below|exceed|[<>])/i;
const EARLIER = /^(?:prior|previous|last|earlier|level|where|ever)/i;
const LOSS = /\b(?:loss|deficit|outflow|burn)/i;
const OF_MERIT = /^(?:better|worse|improv|deteriorat)/i;

/** "Did sales double?", "is debt more than twice equity?" */
function readFactor(factor: Token, tokens: Token[], periods: Period[], grammar: Grammar): Option[] {
  const isHalf = /^hal/i.test(factor.text);
  const scaled = (of: Expression): Expression =>
    arithmetic(isHalf ? 'divide' : 'multiply', of, constant(/^tri/i.test(factor.text) ? 3 : 2));
  const isLess = hasCue(tokens, 'less') !== /^halve/i.test(factor.text);
  const compared = (now: Expression, other: Expression): Expression =>
    isLess ? arithmetic('greater', scaled(other), now) : arithmetic('greater', now, scaled(other));
  const plain = (side: Token[]): Token[] => side.filter((token) => !hasCue([token], ...COMPARING, 'over', 'growth'));
  const [left, right] = [tokens.slice(0, tokens.indexOf(factor)), tokens.slice(tokens.indexOf(factor) + 1)].map(plain);
  const last = periods.at(-1);
  if (hasSubject(right!)) return joinSides(left!, right!, grammar, (a, b) => dated(compared(a, b), last), 0);
  const of = grammar.read(left!);
  const before: Expression = periods.length > 1 ? dated(of, periods[0]) : { kind: 'previous', of };
  return [{ expression: dated(compared(of, before), last), prior: 0 }];
}

/** "Is it below cost?" sets it against something, however slight the word, and not against last year. */
function isAgainstAnother(tokens: Token[]): boolean {
  const at = tokens.findIndex(({ cue, text }) => cue && TAKES_OBJECT.test(text));
  const rest = at < 0 ? [] : tokens.slice(at + 1);
  const object = rest.find(({ period, words }) => period ?? words.some(({ weight }) => weight > 0));
  return (
    rest.some(({ term, number }) => term ?? number) ||
    (object !== undefined && isPlainWord(object) && !EARLIER.test(object.text))
  );
}

/** "Did it fall by more than 5%?", and not "did it fall below 5%?" or "fall to less than 5%?". */
function isSizeOfFall(tokens: Token[]): boolean {
  const at = tokens.findIndex(({ cue }) => cue === 'fall');
  const [next] = tokens.slice(at + 1).filter(({ text, period }) => text !== 'by' && !period);
  return at >= 0 && /^(?:more|less|faster|slower|at least)$/i.test(next?.text ?? '');
}

/** The readings of a question that is answered yes or no. */
export function readYesOrNo(tokens: Token[], grammar: Grammar): Option[] {
  const said = (pattern: RegExp): boolean => tokens.some(({ text }) => pattern.test(text));
  const isReversed = said(OF_MERIT) && said(BETTER_WHEN_LOWER);
  const isLess = (hasCue(tokens, 'less', 'fall', 'negative') && !hasCue(tokens, 'more')) !== isReversed;
  const isOfSize = said(LOSS) && !said(OF_MERIT) && !hasCue(tokens, 'positive', 'negative');
  const sized = (of: Expression): Expression => (isOfSize ? { kind: 'size', of } : of);
  const greater = (left: Expression, right: Expression): Expression =>
    isLess ? arithmetic('greater', sized(right), sized(left)) : arithmetic('greater', sized(left), sized(right));
  const options: Option[] = [];
  const periodsIn = (side: Token[]): Token[] => side.filter((token) => token.period);
  const periods = inOrder(mentionsIn(tokens).flatMap((mention) => mention.periods));
  const at = (expression: Expression): Expression => dated(expression, periods.length === 1 ? periods[0] : undefined);
  const undated = tokens.filter((token) => !token.period);
  const factor = tokens.find(({ cue }) => cue === 'factor');
  if (factor) return readFactor(factor, undated, periods, grammar);

  for (const [left, right] of sidesOf(periods.length === 1 ? undated : tokens, 'more', 'less', 'over')) {
    if (!hasSubject(left)) continue;
    // What falls by more has the lower change.
    const drop = (of: Expression, side: Token[]): Expression =>
      side.some(({ number }) => number) ? of : arithmetic('multiply', of, constant(-1));
    const join = (a: Expression, b: Expression): Expression => {
      if (!isSizeOfFall(tokens)) return at(greater(a, b));
      const [first, second] = [drop(a, left), drop(b, right)];
      return at(hasCue(tokens, 'less') ? arithmetic('greater', second, first) : arithmetic('greater', first, second));
    };
    // "Were the costs of services above their revenue?"
    if (right.some(({ text }) => /^(?:its|their)$/i.test(text)))
      options.push(...narrowedAlike(left, right, grammar, join, 0));
    if (hasSubject(right)) options.push(...joinSides(left, right, grammar, join, 0));
    else if (periodsIn(left).length === 1 && periodsIn(right).length === 1) {
      const again = [...left.filter((token) => !token.period), ...periodsIn(right)];
      options.push({ expression: greater(grammar.read(left), grammar.read(again)), prior: 0 });
    }
  }
  const moves: Cue[] = ['growth', 'rise', 'fall', 'more', 'less'];
  if (hasCue(tokens, ...moves) && options.length === 0 && !isAgainstAnother(tokens)) {
    const subject = undated.filter((token) => !hasCue([token], ...moves, ...COMPARING));
    const of = sized(grammar.read([...subject, ...[growthThatMoves(tokens) ?? []].flat()]));
    const moved: Expression = {
      kind: 'series',
      measure: isLess ? 'fell' : 'rose',
      of,
      ...(periods.length > 1 && { periods }),
    };
    options.push({ expression: at(moved), prior: 0 });
  }
  // "Did it pay any dividends?"
  if (options.length === 0 && said(/^any$/i) && tokens.some(({ term }) => term?.lineItem?.statement))
    options.push({ expression: at(greater(grammar.read(undated), constant(0))), prior: 0 });
  if (hasCue(tokens, 'positive', 'negative')) {
    const rest = undated.filter((token) => !hasCue([token], 'positive', 'negative'));
    const words = rest.flatMap((token) => token.words).filter((word) => word.weight >= 0.5);
    // With no line item named it is about profit, which a segment reports only before interest and tax.
    const profit: Expression = {
      kind: 'narrowed',
      words,
      of: { kind: 'name', name: words.length > 0 ? 'operating income' : 'net income' },
    };
    const isAboutProfit =
      !rest.some((token) => token.term) &&
      !tokens.some((token) => /^(?:posi|nega)tive$/i.test(token.words[0]?.text ?? ''));
    const of = isAboutProfit ? profit : grammar.read(rest);
    options.push({ expression: at(greater(of, constant(0))), prior: 0 });
  }
  return options;
}
