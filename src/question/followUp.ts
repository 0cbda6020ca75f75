import type { Answer } from '../engine/answer';
import type { Filing, Period } from '../filing/filing';
import { termsOf } from '../generation/formula/terms';
import { hasCue, hasSubject, isPlainWord, tokenize, type Cue, type Token } from '../generation/formula/tokens';
import type { Glossary } from '../glossary/glossary';
import { figuresOf } from '../program/operands';
import { readClauses, isYesOrNo } from './clauses';
import { inOrder, latestPeriod, yearsBefore } from './periods';
import { spellPeriods } from './read';

const OPENING =
  /^(?:(?:and|so|then|now|ok(?:ay)?|also|but|(?:what|how) about|(?:the )?same(?: thing| question)?|what of)\b[ ,]*)+/i;
const ASKS_AFRESH = /^(?:(?:by |in |for )?(?:what|how)|did|was|is|were|does)\b/i;
const POINTS_BACK =
  /\b(?:that|this|those|these|the (?:same|previous(?! (?:fiscal )?(?:year|quarter))))(?: (?:change|difference|increase|decrease|decline|variation|growth|amount|value|figure|number|total|sum|result|balance|ratio)s?)?\b(?! (?:fiscal )?(?:year|quarter|period))|\b(?:it|they|them)\b/i;
const SAME_PERIOD =
  /\b(?:(?:in|for|during|over|throughout|of) )?(?:that|those|these|the same|this same|the)(?: two| \d)? (?:years?|periods?|time|dates?)\b(?![ -](?:before|ago|earlier|end|of \d))/i;
const EARLIER = /\b(?:prior|previous|preceding|before|earlier|ago)\b/i;
const CHANGES: Cue[] = ['compound', 'percentChange', 'growth', 'rise', 'fall', 'change', 'difference'];
const OVER_TIME: Cue[] = [...CHANGES, 'sum', 'mean', 'highest', 'lowest'];
const UNITS: Cue[] = ['percent', 'points', 'dollars'];

/** A question as the parts that a follow-up can keep or replace. */
interface Parts {
  text: string;
  tokens: Token[];
  periods: Period[];
}

function written({ text }: Parts, tokens: Token[]): string {
  return tokens
    .map((token, index) => (tokens[index - 1]?.end === token.start ? '' : ' ') + text.slice(token.start, token.end))
    .join('')
    .trim();
}

/** Without periods, or the words that led up to them. */
function undated({ tokens }: Parts): Token[] {
  const leadsToPeriod = (index: number): boolean => {
    const token = tokens[index];
    if (!token) return false;
    return (
      token.period !== undefined ||
      ((isPlainWord(token) || hasCue([token], 'over', 'and', 'versus', 'than')) &&
        !hasSubject([token]) &&
        /^(?:|year|fiscal|between|over|since|end)$/i.test(token.words.find((word) => word.weight > 0)?.text ?? '') &&
        leadsToPeriod(index + 1))
    );
  };
  return tokens.filter((_, index) => !leadsToPeriod(index));
}

/** What the question was about, without how it was asked: "AWS revenue" from "How much did AWS revenue grow?". */
function subjectOf(parts: Parts): Token[] {
  const tokens = undated(parts).filter((token) => !hasCue([token], ...CHANGES, ...UNITS));
  const isTelling = (token: Token): boolean => hasSubject([token]) || hasCue([token], 'part', 'margin', 'mix', ')');
  return tokens.slice(tokens.findIndex(isTelling), tokens.findLastIndex(isTelling) + 1);
}

/** "What about net income?" replaces the line item, and "and for Europe?" the words that narrow it. */
function withSubject(previous: Parts, next: Parts): string {
  const tokens = undated(previous);
  const subject = subjectOf(next);
  const [share] = tokens.flatMap((token, index) => (hasCue([token], 'part', 'divide') ? [index] : []));
  const isAfterShare = share !== undefined && !hasSubject(tokens.slice(0, share));
  const candidates =
    share === undefined
      ? tokens
      : isAfterShare
        ? tokens.slice(tokens.findIndex((token) => token.term) + 1)
        : tokens.slice(0, share);
  const terms = candidates.filter((token) => token.term);
  const words = candidates.filter((token) => !token.term && hasSubject([token]));
  const [namesTerm, namesWords] = [
    subject.some((token) => token.term),
    hasSubject(subject.filter((token) => !token.term)),
  ];
  const replaced = namesTerm && terms.length > 0 ? [...terms, ...(namesWords ? words : [])] : words;
  const at = tokens.findIndex((token) => (replaced.length > 0 ? replaced : terms).includes(token));
  const kept = (part: Token[]): string =>
    written(
      previous,
      part.filter((token) => !replaced.includes(token)),
    );
  return [kept(tokens.slice(0, Math.max(0, at))), written(next, subject), kept(tokens.slice(Math.max(0, at)))].join(
    ' ',
  );
}

/** A change after a single period runs up to the latest, or from it when the analyst has just stepped back a year. */
function changePeriods([period, ...more]: Period[], previous: Answer, filing: Filing): Period[] {
  if (!period || more.length > 0) return period ? [period, ...more] : [];
  const hasSteppedBack = previous.readAs !== undefined && period.fiscalYear < (latestPeriod(filing)?.fiscalYear ?? 0);
  return hasSteppedBack ? [period, yearsBefore(period, -1)] : [yearsBefore(period, 1), period];
}

/** Rewrites a follow-up such as "and in 2023?" as a question that stands alone. Any other question comes back as it is. */
export function resolveFollowUp(text: string, previous: Answer, filing: Filing, glossary: Glossary): string {
  const partsOf = (clause: string): Parts => {
    const tokens = tokenize(clause, filing, termsOf(glossary));
    return { text: clause, tokens, periods: inOrder(tokens.flatMap((token) => token.period?.periods ?? [])) };
  };
  const earlier = readClauses(previous.readAs ?? previous.question, filing, glossary);
  const before = partsOf(earlier.ask);
  const used = inOrder(figuresOf(previous.steps).flatMap(({ period }) => period ?? []));
  const wasChange = hasCue(before.tokens, ...CHANGES);
  if (before.periods.length === 0)
    before.periods = used
      .slice(wasChange ? 0 : -1)
      .map((period) => yearsBefore(period.quarter ? period : { fiscalYear: period.fiscalYear }, 0));

  const typed = text
    .trim()
    .replace(OPENING, '')
    .replace(/, then,|[?.]+$/g, '');
  const next = partsOf(typed.replace(SAME_PERIOD, '').replace(/\bin relation to\b/i, 'relative to'));
  const isShort = !ASKS_AFRESH.test(typed);
  const wishes = readClauses(typed, filing, glossary);
  const isAboutSomething = hasSubject(partsOf(wishes.ask.replace(SAME_PERIOD, '')).tokens);
  const pointer = POINTS_BACK.exec(next.text);
  const startsWithOperator =
    isShort &&
    !hasSubject(
      next.tokens.slice(
        0,
        next.tokens.findIndex((token) =>
          hasCue([token], 'part', 'divide', 'add', 'subtract', 'without', 'multiply', 'per'),
        ) + 1 || Infinity,
      ),
    );
  const continues = OPENING.test(text.trim());
  if (
    isAboutSomething &&
    !startsWithOperator &&
    !continues &&
    !SAME_PERIOD.test(typed) &&
    !(pointer && !hasSubject(next.tokens.filter(({ end }) => end <= pointer.index)))
  )
    return text;

  const relative =
    next.periods.length === 1 && EARLIER.test(typed) && !/\d/.test(typed)
      ? before.periods.map((period) => yearsBefore(period, 1))
      : next.periods;
  const method = [
    ...earlier.definitions.map(
      ({ name = 'It', body }) =>
        `${name} is defined as ${written(partsOf(body), partsOf(body).periods.length > 0 ? undated(partsOf(body)) : partsOf(body).tokens)}.`,
    ),
    ...earlier.hints.map((hint) => `Use ${hint}.`),
  ];
  const finish = (words: string, periods: Period[], keepsMethod = true): string =>
    [
      `${words.replace(/\s+/g, ' ').trim()}${periods.length > 0 ? ` ${periods.length > 1 ? '' : 'in '}${spellPeriods(periods)}` : ''}?`,
      ...(keepsMethod ? method : []),
    ].join(' ');
  const periods = relative.length > 0 ? relative : before.periods;
  const subject = written(before, subjectOf(before));
  const asked = written(next, undated(next));

  if (
    !isAboutSomething ||
    (wasChange && pointer && hasCue(next.tokens, 'divide', 'part') && !next.tokens.some((token) => token.term))
  ) {
    const isOverTime =
      hasCue(next.tokens, ...OVER_TIME.filter((cue) => cue !== 'sum')) ||
      /\b(?:sum|combined)\b/i.test(typed) ||
      hasCue(next.tokens, 'versus', 'than');
    const wantsPercent = hasCue(next.tokens, 'percent', 'percentChange', 'part', 'divide');
    if (wasChange && wantsPercent && !hasCue(next.tokens, 'compound'))
      return finish(`Percent change in ${subject}`, next.periods.length > 1 ? next.periods : before.periods);
    if (hasCue(next.tokens, 'part', 'mix')) return finish(`${subject} ${asked.replace(POINTS_BACK, '')}`, periods);
    if (!isOverTime) {
      const again = isShort
        ? `${written(before, undated(before))} ${next.periods.length > 0 ? '' : typed}`
        : `What was ${subject}`;
      return finish(again, periods);
    }
    const spanned = next.periods.length > 1 ? next.periods : inOrder([...before.periods, ...relative]);
    const words =
      pointer && !hasCue(partsOf(pointer[0]).tokens, ...OVER_TIME)
        ? asked.replace(POINTS_BACK, subject)
        : `${asked} in ${subject}`;
    return finish(words, changePeriods(spanned, previous, filing));
  }
  if (startsWithOperator) return finish(`${subject} ${asked}`, wasChange ? periods.slice(-1) : periods);
  if (pointer && !hasSubject(next.tokens.filter(({ end, term }) => end <= pointer.index && !term))) {
    return finish(
      asked.replace(POINTS_BACK, subject),
      wasChange && !hasCue(next.tokens, ...CHANGES) ? periods.slice(-1) : periods,
    );
  }
  if (isShort && !isYesOrNo(typed)) return finish(withSubject(before, next), periods, false);
  return next.periods.length > 0 || (wasChange && !hasCue(next.tokens, ...CHANGES))
    ? text
    : finish(asked, periods, false);
}
