import type { Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { inOrder, yearsBefore } from '../../period/shift';
import { isNumerical, isYesOrNo, readClauses } from '../../query/clauses/clauses';
import { readWishes } from '../../query/clauses/wishes';
import { CHANGES, hasCue, hasSubject, type Cue, type Token } from '../../query/grammar/tokens';
import type { Answer } from '../answer';
import { subjectWords } from './naming';
import { partsOf, subjectOf, withSubject, written, type Parts } from './parts';
import { recollect, withPeriods } from './recollect';

const OPENING =
  /^(?:(?:and|so|then|now|ok(?:ay)?|also|but|(?:what|how) about|(?:the )?same(?: thing| question)?(?! store))\b[ ,]*)+/i;
const ASKS_AFRESH = /^(?:(?:by |in |for )?(?:what|how)|did|was|is|were|does)\b/i;
const ASKS_AFTERWARDS = /, (?:what|how)\b(?!.*\b(?:that|this|it)\b)/i;
const POINTER = /\b(?:that|this|those|these|it|they|them)\b(?! (?:fiscal )?(?:year|quarter|company|filing))/i;
const SAME_PERIOD =
  /\b(?:(?:in|for|during|over|throughout|between|of) )?(?:that|those|these|this(?! year| quarter)|the(?= same| two))(?: same)?(?: two| \d)? (?:years?|periods?|time|dates?|quarter)\b(?! (?:last|a year|of))/i;
const THEN = /, then,/i;
const FILLER = /, then,|\b(?:the )?(?:original|initial|two|one)\b|[?.]+$/gi;
const EARLIER = /^\D*\b(?:prior|previous|preceding|before|earlier|ago)\b\D*$/i;
const OPENS_WITH_OPERATOR = /^(?:as|per|divided|plus|minus|less|excluding|without|net of|relative|times)\b/i;
const ASKS_FOR_LEVEL = /\b(?:value|amount|balance|number|figure|level)\b/i;
const OF_TWO_VALUES = /\b(?:difference|represents?|these|those)\b/i;
const OPERATORS: Cue[] = ['part', 'divide', 'add', 'subtract', 'multiply', 'without', 'per'];
/** How to ask for each measure over time, the most particular first. */
const MEASURES: [Cue[], string][] = [
  [['compound'], 'CAGR of'],
  [['percentChange'], 'Percent change in'],
  [['growth'], 'Growth in'],
  [CHANGES, 'Change in'],
  [['mean'], 'Average'],
  [['highest'], 'Highest'],
  [['lowest'], 'Lowest'],
];

/** A question that stands alone, but for its periods. */
interface Rewritten {
  words: string;
  periods: Period[];
  /** It is about something else, to which the previous question's formula does not apply. */
  newSubject?: boolean;
}

interface Exchange {
  before: Parts;
  next: Parts;
  /** The follow-up without its opening "and". */
  typed: string;
  subject: string;
  wasChange: boolean;
  /** The question before named its periods itself. */
  namesPeriods: boolean;
  /** The periods that the follow-up names, or else those of the question before. */
  periods: Period[];
}

/** A change after a single period runs up to it, or on from it when the analyst has stepped back to it. */
function changePeriods({ before, next, periods, typed }: Exchange, previous: Answer, filing: Filing): Period[] {
  const spanned = next.periods.length > 1 ? periods : inOrder([...before.periods, ...periods]);
  const [only] = spanned;
  if (!only || spanned.length > 1) return spanned;
  const isPast = only.fiscalYear < (latestPeriod(filing)?.fiscalYear ?? 0);
  const hasSteppedBack = isPast && (previous.readAs !== undefined || OF_TWO_VALUES.test(typed));
  return hasSteppedBack ? [only, yearsBefore(only, -1)] : [yearsBefore(only, 1), only];
}

/** The follow-up names nothing new: "and in 2023?", "what was the change?", "in billions?". Undefined if it is none of these. */
function aboutTheSame(exchange: Exchange, spanned: Period[]): Rewritten | undefined {
  const { before, next, typed, subject, wasChange, periods } = exchange;
  // In "that average price", the average is part of the name.
  const tokens = next.tokens.filter((token) => !(token.cue && subject.includes(written(next, [token]))));
  if (isYesOrNo(typed))
    return {
      words: written(next).replace(POINTER, subject),
      periods: hasCue(tokens, 'than', 'versus', ...CHANGES) ? spanned : periods,
    };
  const changes = hasCue(tokens, ...CHANGES, 'versus', 'than');
  const isRelative =
    hasCue(tokens, 'percent', 'part', 'divide') ||
    (wasChange && hasCue(tokens, 'over') && POINTER.test(typed)) ||
    /in relation to/i.test(typed);
  if (isRelative && (wasChange || changes) && !hasCue(tokens, 'compound'))
    return { words: `Percent change in ${subject}`, periods: spanned };
  const measure =
    MEASURES.find(([cues]) => hasCue(tokens, ...cues))?.[1] ??
    (changes ? 'Change in' : /\b(?:sum|combined|together)\b/i.test(typed) ? 'Sum of' : undefined);
  const unit = written(
    next,
    tokens.filter((token) => hasCue([token], 'points', 'dollars')),
  );
  if (measure) return { words: `${measure} ${subject}${unit && ` in ${unit}`}`, periods: spanned };
  if (hasCue(tokens, 'per')) return { words: `${subject} ${written(next)}`, periods };
  if (hasCue(tokens, 'part', 'mix') || /in relation to/i.test(typed))
    return { words: `${subject} as a share of the total`, periods };
  if (next.periods.length === 0) {
    const isWish = unit !== '' || Object.keys(readWishes(typed).presentation).length > 0;
    const wish = typed.replace(/^.*?(?=\b(?:in|to|as|rounded) )/i, '');
    return isWish ? { words: `${before.text} ${wish}`, periods: exchange.namesPeriods ? [] : periods } : undefined;
  }
  return {
    words: wasChange && (ASKS_AFRESH.test(typed) || ASKS_FOR_LEVEL.test(typed)) ? subject : written(before),
    periods,
  };
}

/** The follow-up names something new: "as a percent of revenue?", "what about Europe?". Undefined if it stands alone. */
function aboutSomethingNew(
  exchange: Exchange,
  isNew: (token: Token) => boolean,
  continues: boolean,
): Rewritten | undefined {
  const { before, next, typed, subject, wasChange, periods } = exchange;
  if (ASKS_AFTERWARDS.test(typed) && OPENS_WITH_OPERATOR.test(typed)) return undefined;
  const isShort = !ASKS_AFRESH.test(typed);
  const operator = next.tokens.findIndex((token) => hasCue([token], ...OPERATORS, 'more', 'less'));
  const leavesOutFirstSide = operator >= 0 && !next.tokens.slice(0, operator).some(isNew);
  const rest = written(next, next.tokens.slice(operator));
  const latest = wasChange && next.periods.length === 0 ? periods.slice(-1) : periods;
  if (leavesOutFirstSide && isYesOrNo(typed) && POINTER.test(typed))
    return { words: `Is ${subject} ${rest}`, periods: latest };
  const pointsBack = POINTER.test(
    typed.replace(/\b(?:did|does|do|that) (?:it|they)\b.*|\bthat (?:is|was|are|were)\b.*/i, ''),
  );
  if (leavesOutFirstSide && (OPENS_WITH_OPERATOR.test(typed) || pointsBack || (continues && isShort))) {
    return {
      words: `${subject} ${rest.replace(/ (?:is|was|does|did|do) (?:that|this|it|those|these)\b.*/i, '')}`,
      periods: latest,
    };
  }
  if (continues && isShort) return { words: withSubject(before, next), periods, newSubject: true };
  const needsPeriods = (continues || SAME_PERIOD.test(typed)) && next.periods.length === 0;
  return needsPeriods
    ? { words: written(next), periods: hasCue(next.tokens, ...CHANGES) ? periods : latest, newSubject: true }
    : undefined;
}

/** A follow-up without the words that only tie it to what came before: its opening "and", or "over that period". */
export function withoutTies(text: string): string {
  const typed = text.trim().replace(OPENING, '').replace(THEN, '').replace(SAME_PERIOD, '');
  return typed.replace(/[ ,?.]+$/, '').replace(/\s+/g, ' ');
}

/**
 * Rewrites a follow-up such as "and in 2023?" as a question that stands alone. Any other question comes back as it is.
 * `discussed` are the periods for which the conversation has just asked the same thing.
 */
export function resolveFollowUp(
  text: string,
  previous: Answer,
  filing: Filing,
  glossary: Glossary,
  discussed: Period[] = [],
): string {
  const read = (clause: string): Parts => partsOf(clause, filing, glossary);
  const { before, method, namesPeriods } = recollect(previous, filing, glossary);
  const wasChange = hasCue(before.tokens, ...CHANGES);
  const continues = OPENING.test(text.trim());
  const typed = text.trim().replace(OPENING, '').replace(FILLER, '').trim();
  const next = read(typed.replace(SAME_PERIOD, '').trim());
  const subject = subjectOf(before);
  if (subject.length === 0 || !isNumerical(typed)) return text;

  const named =
    next.periods.length === 1 && EARLIER.test(typed)
      ? before.periods.map((period) => yearsBefore(period, 1))
      : next.periods;
  const exchange = {
    before,
    next,
    typed,
    subject: subjectWords(before),
    wasChange,
    namesPeriods,
    periods: named.length > 0 ? named : before.periods,
  };
  const known = new Set(subject.flatMap((token) => token.words.map((word) => word.stem)));
  const isNew = (token: Token): boolean =>
    hasSubject([token]) && token.words.some(({ stem, weight }) => (token.term ?? weight >= 0.5) && !known.has(stem));
  const asked = read(readClauses(next.text, filing, glossary).ask).tokens;
  const isAboutTheSame = !hasSubject(asked) || (!asked.some(isNew) && /\b(?:that|this|these|those)\b/i.test(typed));
  const spanned =
    next.periods.length === 0 && !wasChange && discussed.length > 1
      ? discussed
      : changePeriods(exchange, previous, filing);
  const rewritten = isAboutTheSame ? aboutTheSame(exchange, spanned) : aboutSomethingNew(exchange, isNew, continues);
  if (!rewritten) return text;

  const { words, periods, newSubject } = rewritten;
  return [`${withPeriods(words, periods)}?`, ...(newSubject ? [] : method)].join(' ');
}
