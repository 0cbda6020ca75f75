import { hasCue, hasSubject, positionsOf, type Token } from './tokens';

/** Drops the brackets around a whole clause, with any connecting words and periods outside them kept. */
export function unwrapped(tokens: Token[]): Token[] {
  const open = tokens.findIndex(({ cue }) => cue === '(');
  if (open < 0) return tokens;
  const [close] = positionsOf(tokens.slice(open), ')');
  const end = open + (close ?? tokens.length);
  const outside = [...tokens.slice(0, open), ...tokens.slice(end + 1)];
  const inside = tokens.slice(open + 1, end);
  // An operand may bring its own formula: "free cash flow (operating cash flow less capex)".
  const isGlossed =
    open === 1 && outside.length === 1 && outside[0]?.term?.formula && hasCue(inside, 'add', 'subtract');
  if (isGlossed && inside.some(({ term }) => term)) return unwrapped(inside);
  const isBare =
    !hasSubject(outside.filter((token) => !token.lent)) &&
    !outside.some(({ cue }) => cue && cue !== 'percent' && cue !== 'dollars' && cue !== 'comma');
  return isBare ? unwrapped([...tokens.slice(0, open), ...inside, ...tokens.slice(end + 1)]) : tokens;
}
