import type { Printed } from '../printed';
import type { Series } from '../series';
import type { Add } from './linear';
import { addWords, FAINT } from './wording';

const SIGN_WORD =
  /\(?\b(?:less|loss|deficit|used|expense|provision|benefit|income|earnings|gain|increase|decrease|provided|credit|cost)/gi;
const MOST_STEPS = 6;

/** Whether a figure raises or lowers the last total that it feeds: net income, say, or the change in cash. */
function effectOf(series: Series, printed: Printed): number {
  let [effect, at] = [0, printed.totalOf(series)];
  for (let step = 0; at && step < MOST_STEPS; step++, at = printed.totalOf(at.series)) effect = (effect || 1) * at.sign;
  return effect;
}

/** The features that tell whether a series is printed with the opposite of its natural sign, as costs often are. */
export function describePolarity(add: Add, series: Series, printed: Printed, family: string): void {
  const { figures, lead, table } = series;
  const signs = figures.every(({ value }) => value >= 0)
    ? 'positive'
    : figures.every(({ value }) => value <= 0)
      ? 'negative'
      : 'mixed';
  // "Benefit (provision)" and "provision (benefit)" say which of the two is in brackets.
  const words = (lead.label.match(SIGN_WORD) ?? []).slice(0, 3).join(' ').toLowerCase();
  const effect = `${table?.statement} ${effectOf(series, printed)}`;
  for (const cue of [signs, words, effect, `${words} ${signs}`, `${effect} ${signs}`]) {
    add(cue);
    add(`${family} ${cue}`);
  }
  add(`${family} in ${printed.totalOf(series)?.sign}`);
  addWords(add, `${signs}:`, lead.label, 12, FAINT);
  addWords(add, `${signs} p:`, lead.parents.at(-1), 8, FAINT);
}
