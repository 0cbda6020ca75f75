import { isLeftOut } from '../../binding/figures/askedWords';
import { coverage, isInName, likenessIn, sight } from '../../binding/figures/coverage';
import { isComparison } from '../../binding/figures/place';
import { isAsBound } from '../../binding/figures/ranges';
import { isOfMove, isTelling, NEGATING } from '../../binding/figures/sought';
import { hasFeature } from '../../binding/figures/tally';
import type { Figure } from '../../filing/filing';
import type { Line } from '../../financials/lines/lines';
import { isSameTime, namedAlike } from '../../financials/lines/respective';
import { clauseOf, isLength, isMove, isThreshold } from '../../financials/lines/sentences';
import { roundingOf } from '../../financials/rounding';
import type { GenerationRequest } from '../../generation/generator';
import { ALONG_WITH_CHANGE, hasCue } from '../../query/grammar/tokens';
import { stemsOf, wordsIn, type Word } from '../../text/words';
import type { Worked } from './candidates';
import type { Remarks } from './signals';
import { isConsolidated, type Source } from './sources';
import type { Wording } from './wording';

/** A figure, with the telling words of the question. */
type Reading = Required<Source> & { asked: Word[] };

/** A figure that accounts for a word this much less than another still suits the question as well. */
const SLIGHTLY = 0.05;
/** What comes before an earlier amount is about that amount. */
const UP_TO_LAST_CLAUSE = /^.*(?:\$ ?[\d.,]+(?: [mb]illion)?|%|;)(?:,? and\b)?/s;
const JOINS = /\band\b|&/i;
/** It is about a figure unless another clause, with a figure of its own, comes between. */
const EXCEPTION = /^(?:(?!, (?:and|of which|including)|;).)*?\b(that (?:were|was|are|is) not(?: [\w-]+){1,6})/;
const RECOGNIZED = /\bdeferred revenue recognized\b(?! (?:with)?in the next| over)/i;
const ASKS_FOR_LIMIT = /\b(?:more than|threshold|exceed\w*|at least|max\w*|limit|most|above|over)\b/i;

function differs(a: Figure, b: Figure): boolean {
  return Math.abs(Math.abs(a.value) - Math.abs(b.value)) > roundingOf(a) + roundingOf(b);
}

/** The sentence gives several figures one name and one date, and no word of the question picks this one. */
function twins({ figure, line, descriptions, asked }: Reading): string[] {
  const isPicked = (other: Line = line): boolean =>
    asked.some((word) => isInName(word, line) && !isInName(word, other));
  const isOwnPart = (other: Line = line): boolean => clauseOf(other).isPart && !clauseOf(line).isPart;
  const twin = namedAlike(figure, line.fact).find((other) => {
    const itsLine = descriptions.lines.of(other);
    return differs(figure, other) && !isPicked(itsLine) && !isOwnPart(itsLine) && !(itsLine && isComparison(itsLine));
  });
  return twin
    ? [`The sentence gives both ${figure.printed} and ${twin.printed}, and either may be the one meant.`]
    : [];
}

/** A sentence has no rows or columns to vouch for it, so it must have the question's words, and about this figure. */
function strayWords({ line, descriptions, asked }: Reading): string[] {
  return asked.flatMap((word) => {
    const sighting = sight(word, line, descriptions.of(line));
    if (isAsBound(word, line)) return [];
    if (!sighting) return `The sentence that gives this figure does not mention "${word.text}".`;
    const isElsewhere = sighting.place === 'inOtherClause' || isLeftOut(word, line, sighting);
    return isElsewhere ? `The sentence says "${word.text}" of something other than this figure.` : [];
  });
}

/** "Letters of credit and surety bonds totaled $3 billion" does not give the letters of credit. */
function lumped({ figure, line, asked }: Reading): string[] {
  if (namedAlike(figure, line.fact).length > 1) return [];
  const { text, span } = line.fact;
  const words = wordsIn(text.slice(0, figure.span.start - span.start).replace(UP_TO_LAST_CLAUSE, ''));
  const isAsked = ({ stem }: Word): boolean => asked.some((word) => likenessIn(word, { stems: new Set([stem]) }));
  const isOnlyHere = (word: Word): boolean =>
    isAsked(word) && words.filter(({ stem }) => stem === word.stem).length === 1;
  const isOtherThing = (word: Word): boolean => word.weight === 1 && /^\D/.test(word.text) && !isAsked(word);
  return words.flatMap((word, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    if (word.text !== 'and' || !before || !after) return [];
    const other = isOnlyHere(before) ? after : isOnlyHere(after) ? before : undefined;
    return other && isOtherThing(other) ? `This figure also covers "${other.text}", which was not asked for.` : [];
  });
}

/** The sentence says how much the thing moved, or does not say when. */
function otherBasis({ figure, line }: Reading, { periodMatch }: Worked, { tokens }: Wording): string[] {
  const isChangeAsked = hasCue(tokens, ...ALONG_WITH_CHANGE) || tokens.some(({ words }) => words.some(isOfMove));
  if (isMove(line) && !isChangeAsked && tokens.every(({ term }) => term?.lineItem ?? !term))
    return ['The sentence gives this figure as a change, not as the amount itself.'];
  return !figure.period && periodMatch <= 0.5 ? ['The sentence does not say which period this figure is for.'] : [];
}

/** Another figure for the same time that the question names just as well, where either is from a sentence. */
function namesakes({ figure, line, descriptions, asked }: Reading): string[] {
  const named = asked.filter(({ stem }) => line.label.stems.has(stem));
  const worth = (word: Word, each: Line): number => coverage(word, each, descriptions.of(each));
  const isAsFitting = (other: Line): boolean =>
    other.fact !== line.fact &&
    !other.fact.row &&
    named.every(({ stem }) => other.label.stems.has(stem)) &&
    asked.every((word) => worth(word, other) >= worth(word, line) - SLIGHTLY);
  // A whole is larger than its parts, so only a larger figure casts doubt.
  const isRival = (other: Figure): boolean =>
    other.unit.kind === figure.unit.kind &&
    other.unit.currency === figure.unit.currency &&
    other.change === figure.change &&
    isSameTime(other, figure) &&
    differs(other, figure) &&
    Math.abs(other.value) > Math.abs(figure.value);
  const rival = (named.length > 1 ? descriptions.lines.namedWith(named[0]!.stem) : [])
    .filter((other) => other.figures.some(isRival) && isAsFitting(other))
    .flatMap(({ figures }) => figures.filter(isRival))[0];
  return rival ? [`The filing also gives ${rival.printed} for "${rival.label}", so this may be only a part.`] : [];
}

/** "Shares that were not part of the buyback" are the few that are left over, and not the shares. */
function exceptions({ sources }: Worked, { query }: GenerationRequest): string[] {
  const asked = stemsOf(query.text);
  if ([...NEGATING].some((stem) => asked.has(stem)) || /\b(?:not|outside|un[a-z]+ed)\b/i.test(query.text)) return [];
  return sources.flatMap(({ figure, line }) => {
    const rest = line && !line.fact.row ? line.fact.text.slice(figure.span.end - line.fact.span.start) : '';
    const exception = EXCEPTION.exec(rest)?.[1];
    return exception ? `The sentence gives this figure only for those "${exception}".` : [];
  });
}

function thresholds({ sources }: Worked, { query }: GenerationRequest): string[] {
  return (ASKS_FOR_LIMIT.test(query.text) ? [] : sources)
    .filter(({ figure, line }) => line && !line.fact.row && isThreshold(figure, line.fact))
    .map(({ figure }) => `The sentence gives ${figure.printed} as a threshold, not as anyone's share.`);
}

/** "The sale of the German unit gave a gain of $15 million" has the words for sales in Germany, and names a gain. */
function otherThings({ fit, figures }: Worked): string[] {
  return figures.length === 1 && hasFeature(fit, 'otherThing') && hasFeature(fit, 'proseUnnamed')
    ? [`The sentence calls this figure "${figures[0]!.label}", which was not asked for.`]
    : [];
}

/** The balance of deferred revenue has all the words for the revenue that was recognized from it. */
function balances({ figures }: Worked, { query }: GenerationRequest): string[] {
  const isBalance = figures.length === 1 && figures[0]!.period?.months === 0;
  return isBalance && RECOGNIZED.test(query.clauses.ask) ? ['This is a balance, and not revenue of the period.'] : [];
}

/** What a sentence says of its figure that rules out marking it as answered. */
export function qualifications(worked: Worked, request: GenerationRequest): string[] {
  return [
    ...exceptions(worked, request),
    ...thresholds(worked, request),
    ...otherThings(worked),
    ...balances(worked, request),
  ];
}

/** What counts against a figure that is read from a sentence, or that a sentence contradicts, in words for the analyst. */
export function sentenceDoubts(worked: Worked, { query }: GenerationRequest, wording: Wording): Remarks {
  const [{ sources, formula }, { tokens }] = [worked, wording];
  const [source] = sources;
  const line = source?.line;
  // In a calculation over several lines, nothing says which words are about which.
  if (!line || formula || sources.some((other) => other.line !== line)) return {};
  const wordsOf = (some: typeof tokens): Word[] => some.flatMap(({ words }) => words.filter(isTelling));
  const said = tokens.filter(({ cue, period, number }) => !cue && !period && !number);
  const reading = { ...source, line, asked: wordsOf(said) };
  const [namesake] =
    line.statement || isConsolidated(source) || isMove(line) || isLength(line) ? [] : namesakes(reading);
  if (line.fact.row) return { namesake };
  return {
    namesake,
    ...(sources.length === 1 && { twin: twins(reading)[0], otherBasis: otherBasis(reading, worked, wording)[0] }),
    // A term has many wordings, which the binder has already weighed.
    strayWord: strayWords({ ...reading, asked: wordsOf(said.filter(({ term }) => !term)) })[0],
    lumped: JOINS.test(query.text) ? undefined : lumped(reading)[0],
  };
}
