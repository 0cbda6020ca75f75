import { inOrder } from '../../period/shift';
import { arithmetic, type Option } from '../expression';
import type { Grammar } from './grammar';
import { ALONG_WITH_CHANGE, CHANGES, hasCue, hasSubject, mentionsIn, type Token } from './tokens';

/** One period over another: "net income, 2024 over 2023", "by what factor did it grow from 2022 to 2024". */
export function readQuotient(tokens: Token[], grammar: Grammar): Option[] {
  const periods = mentionsIn(tokens).flatMap((mention) => mention.periods);
  const link = tokens.findIndex(
    (token, at) =>
      hasCue([token], 'over', 'divide') && token.text !== 'to' && tokens[at - 1]?.period && tokens[at + 1]?.period,
  );
  const isFactor = hasCue(tokens, 'times', 'ratioOf') && tokens.filter(({ term }) => term).length < 2;
  const isOneSided = !hasSubject(tokens.slice(0, link)) || !hasSubject(tokens.slice(link));
  if (periods.length !== 2 || !(isFactor || (link >= 0 && isOneSided && !hasCue(tokens, ...CHANGES)))) return [];
  const [over, under] =
    mentionsIn(tokens).length === 1 || hasCue(tokens, ...CHANGES) ? inOrder(periods).reverse() : periods;
  const isGrowth = grammar.asking.percent && !isFactor && tokens[link]!.cue === 'over';
  const of = grammar.read(
    tokens.filter(
      (token) => !token.period && !hasCue([token], ...ALONG_WITH_CHANGE, 'times', 'ratioOf', 'over', 'divide'),
    ),
  );
  // "By what percent was it raised in 2024 over 2023?"
  if (isGrowth) return [{ expression: { kind: 'series', measure: 'growth', periods: inOrder(periods), of }, prior: 0 }];
  return [
    {
      expression: arithmetic('divide', { kind: 'at', period: over!, of }, { kind: 'at', period: under!, of }),
      prior: 0,
    },
  ];
}
