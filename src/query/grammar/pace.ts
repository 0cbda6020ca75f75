import { contentWords } from '../../text/words';
import { hasCue, type Token } from './tokens';

const OF_PACE = /^(?:accelerat|decelerat|slow)/i;
export const GROWTH: Token = { start: 0, end: 0, text: 'growth', words: contentWords('growth'), cue: 'growth' };

/** The word for the growth whose own movement is asked about: "did revenue growth slow?", "sales acceleration". */
export function growthThatMoves(tokens: Token[]): Token | undefined {
  const growth = tokens.find(({ cue, text }) => cue === 'growth' && /^growth/i.test(text));
  if (tokens.some(({ cue, text }) => cue && OF_PACE.test(text))) return growth ?? GROWTH;
  const isEither = tokens.some(({ text }) => text === 'or' || text === '/');
  return !isEither && hasCue(tokens, 'rise', 'fall', 'change') ? growth : undefined;
}
