import { arithmetic, constant, type Expression, type Option } from '../expression';
import type { Grammar } from './grammar';
import { joinSides } from './operators';
import { GROWTH } from './pace';
import { hasCue, hasSubject, positionsOf, type Cue, type Token } from './tokens';

export const COMPARING: Cue[] = [
  'more',
  'less',
  'than',
  'versus',
  'difference',
  'times',
  'percent',
  'points',
  'dollars',
];
/** These mostly say where something is, as in "committed under leases". */
const PREPOSITION = /^(?:under|behind|top|covered by)$/i;
const MOVING: Cue[] = ['growth', 'rise', 'fall'];
const PACE = /^(?:faster|slower)$/i;
export const BETTER_WHEN_LOWER =
  /\b(?:churn|costs?|expenses?|debt|leverage|delinquen\w+|charge-?offs?|DSO|(?:loss|combined|operating|efficiency) ratio)\b/i;

/** The two things compared: those on either side of "than", or else of the word that compares them. */
export function sidesOf(tokens: Token[], ...splitting: Cue[]): [Token[], Token[]][] {
  const thans = positionsOf(tokens, 'than');
  const plain = (side: Token[]): Token[] => side.filter((token) => !hasCue([token], ...COMPARING));
  const isOfPace = tokens.some(({ text }) => PACE.test(text)) && hasCue(tokens, ...MOVING);
  return (thans.length > 0 ? thans : positionsOf(tokens, ...splitting)).map((index) => {
    const [left, right] = [plain(tokens.slice(0, index)), plain(tokens.slice(index + 1))];
    // "Did it grow faster than revenue?" compares two growth rates, and "rise more than" two changes.
    const moving = (side: Token[], other: Token[]): Token[] => {
      if (side.some(({ number }) => number) || !hasSubject(side)) return side;
      if (isOfPace) return [...side.filter((token) => !hasCue([token], ...MOVING)), GROWTH];
      const isVerb = (token: Token): boolean =>
        hasCue([token], ...MOVING) && !hasSubject(other.slice(other.indexOf(token)));
      return hasCue(side, ...MOVING)
        ? side
        : [...side, ...other.filter((token) => token.cue === 'growth' || isVerb(token))];
    };
    return [moving(left, right), moving(right, left)];
  });
}

/** How far one thing is above another: "how much more X than Y", "the difference between X and Y". */
export function readComparisons(tokens: Token[], grammar: Grammar): Option[] {
  if (!hasCue(tokens, 'more', 'less', 'difference', 'versus')) return [];
  const isRelative = grammar.asking.percent && !grammar.asking.points;
  const gap = (left: Expression, right: Expression): Expression => {
    if (hasCue(tokens, 'times'))
      return hasCue(tokens, 'less') ? arithmetic('divide', right, left) : arithmetic('divide', left, right);
    if (isRelative) return arithmetic('subtract', arithmetic('divide', left, right), constant(1));
    return hasCue(tokens, 'less') ? arithmetic('subtract', right, left) : arithmetic('subtract', left, right);
  };
  const splitting: Cue[] = hasCue(tokens, 'difference') ? ['and', 'versus'] : ['more', 'less', 'versus'];
  const compares = tokens.some(
    (token) => hasCue([token], 'more', 'less', 'difference') && !PREPOSITION.test(token.text),
  );
  const prior = compares ? 0 : hasCue(tokens, 'versus') ? -1.7 : -3;
  return sidesOf(tokens, ...splitting).flatMap(([left, right]) =>
    hasSubject(left) && hasSubject(right) ? joinSides(left, right, grammar, gap, prior) : [],
  );
}
