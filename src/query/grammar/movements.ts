import type { Filing, Statement } from '../../filing/filing';
import { linesOf } from '../../financials/lines/lines';
import type { Terms } from '../../financials/terms';
import { contentWords } from '../../text/words';
import { CHANGES, hasCue, hasSubject, mentionsIn, type Token } from './tokens';

const CAUSE = /^(?:from|due|for|related|attributable|because)$/i;
const FLOW = /^(?:(?:in|out)flows?|impact|effect|drag|benefit)$/i;
const COUNTS_ABOVE =
  /\b(?:how many|number of) (?:\w+ )?(?:customers|clients|vendors|suppliers|distributors)\b.*\d ?(?:%|percent)/i;
const SUPPOSING = /^(?:would|hypothetical|impact|effect|sensitivity)$/i;
const BEFORE_SHOCK = /^(?:an?|hypothetical)$/i;
/** The row may say "lapse" or "settlements" and leave its direction to its sign. */
const DIRECTION = 0.3;

/** A balance that is asked of the cash flow statement is its row there, which is seldom the change in the balance itself. */
export function withCashFlowRow(tokens: Token[], statements: Statement[], filing: Filing, terms: Terms): Token[] {
  const [balance, ...others] = tokens.filter(({ term }) => term);
  const isBalance = balance?.term?.lineItem?.statement === 'balance' && !/\bcash\b/.test(balance.term.term);
  if (!isBalance || others.length > 0 || statements.join() !== 'cash-flow') return tokens;
  const row = linesOf(filing).all.find(
    ({ statement, label, figures }) =>
      statement === 'cash-flow' &&
      figures[0]!.period?.months &&
      [...terms.labelledBy(label), ...terms.mentionedIn(label)].includes(balance.term!) &&
      !/\b(?:provision|write|allowance|amortization|purchases?|proceeds|payments?|impairments?)\b/i.test(label.text),
  );
  if (!row) return tokens;
  const isOnePeriod = mentionsIn(tokens).flatMap(({ periods }) => periods).length < 2;
  // Such a row is a change, whether or not its label says so.
  const change: Token = { start: 0, end: 0, text: '', words: contentWords('change'), lent: true };
  return [...tokens, change]
    .filter((token) => !FLOW.test(token.text) && !(isOnePeriod && hasCue([token], ...CHANGES)))
    .map((token) =>
      token === balance
        ? { start: token.start, end: token.end, text: row.label.text, words: contentWords(row.label.text) }
        : token,
    );
}

function asDirection(token: Token): Token {
  return { ...token, cue: undefined, words: token.words.map((word) => ({ ...word, weight: DIRECTION })) };
}

/** "How much would a 1% rise in rates reduce the value of debt" compares no periods. */
function asksSensitivity(tokens: Token[]): boolean {
  const isShock = ({ number }: Token, at: number): boolean =>
    number !== undefined && BEFORE_SHOCK.test(tokens[at - 1]?.text ?? '');
  return tokens.some(({ text }) => SUPPOSING.test(text)) && tokens.some(isShock) && hasCue(tokens, ...CHANGES);
}

/** In "how many customers were more than 10% of sales", the comparison only says which to count. */
export function withThresholdNamed(tokens: Token[], ask: string): Token[] {
  if (!COUNTS_ABOVE.test(ask)) return tokens;
  return tokens.map((token) =>
    token.cue ? asDirection(token) : token.number ? { ...token, number: undefined } : { ...token, term: undefined },
  );
}

/** "The decrease from settlements" is a figure that the filing prints, and no change between two periods. */
export function withCausesNamed(tokens: Token[]): Token[] {
  if (hasCue(tokens, 'part', 'partOpen')) return tokens;
  const isSensitivity = asksSensitivity(tokens);
  return tokens.map((token, at) => {
    if (isSensitivity && hasCue([token], ...CHANGES)) return asDirection(token);
    const [link, ...rest] = tokens.slice(at + 1);
    const cause = rest.find((each) => each.period ?? hasSubject([each]));
    const isCaused = hasCue([token], 'rise', 'fall') && CAUSE.test(link?.text ?? '') && cause && !cause.period;
    // "The increase for Europe" is Europe's, and "from $5 million" says where a change started.
    if (!isCaused || cause.number || (link!.text === 'for' && !/^(?:current|prior)$/i.test(rest[0]!.text)))
      return token;
    return asDirection(token);
  });
}
