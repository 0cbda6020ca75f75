import { CHANGES, hasCue, hasSubject, type Token } from '../../query/grammar/tokens';
import { wordsIn } from '../../text/words';
import { subjectOf, written, type Parts } from './parts';
import placeholders from './placeholders.json';

/** Words that stand in for a name: "the original value". */
const PLACEHOLDERS = new Set(wordsIn(placeholders.join(' ')).map(({ stem }) => stem));
const AUXILIARY = /\b(?:did|does|do|is|was|are|were|has|have|had)\b/i;

export function stemsOf(tokens: Token[]): string[] {
  return tokens.flatMap(({ words }) => words.filter(({ weight }) => weight > 0).map(({ stem }) => stem));
}

function isTelling(token: Token): boolean {
  if (token.term ?? token.defined) return true;
  return !token.cue && !token.number && stemsOf([token]).some((stem) => !PLACEHOLDERS.has(stem));
}

/** The tokens of a phrase that say what it is about. Here even a light word counts, as "rate" does in "the high rate". */
export function tellingTokens({ tokens }: Parts): Token[] {
  return tokens.filter(isTelling);
}

export function namesSubject(phrase: Parts): boolean {
  return tellingTokens(phrase).length > 0;
}

/** What a question is about, with the light words that belong to its name: "management fees", "risk-free rate". */
export function subjectWords(question: Parts): string {
  const tokens = question.tokens.filter((token) => !hasCue([token], ...CHANGES, 'percent', 'points', 'dollars'));
  const subject = subjectOf(question);
  if (subject.length === 0) return '';
  let first = tokens.indexOf(subject[0]!);
  const adjoins = (at: number): boolean => tokens[at]!.end + 1 >= tokens[at + 1]!.start;
  // The average over several periods is how it asks, but "average price" is what about.
  if (question.periods.length > 1 && hasCue([subject[0]!], 'mean') && tokens.length === question.tokens.length) first++;
  while (first > 0 && isTelling(tokens[first - 1]!) && adjoins(first - 1)) first--;
  const last = tokens.indexOf(subject.at(-1)!);
  const endsName = (token: Token, at: number): boolean =>
    at > last && isTelling(token) && !AUXILIARY.test(question.text.slice(tokens[last]!.end, token.start));
  return written(question, tokens.slice(first, Math.max(last, tokens.findLastIndex(endsName)) + 1));
}

/** A question without its periods or its "what was the". */
export function wordsOf(question: Parts): string {
  const { tokens } = question;
  const first = tokens.findIndex((token) =>
    token.cue ? !hasCue([token], 'comma', 'and') : isTelling(token) || hasSubject([token]),
  );
  return written(question, tokens.slice(Math.max(0, first)));
}

/** The two sides of "capex as a percent of revenue", or none where a question is not of that form. */
export function sideWords(question: Parts): string[] {
  const { tokens } = question;
  const [operator, ...others] = tokens.filter((token) => hasCue([token], 'part', 'divide', 'add', 'subtract'));
  if (!operator || others.length > 0) return [];
  const at = tokens.indexOf(operator);
  const sides = [tokens.slice(0, at), tokens.slice(at + 1)].map((side) => ({ ...question, tokens: side }));
  return sides.every(namesSubject) ? sides.map(wordsOf) : [];
}
