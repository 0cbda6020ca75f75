import { inOrder } from '../../period/shift';
import { arithmetic, type Expression, type Option } from '../expression';
import type { Grammar } from './grammar';
import { joinSides, namesTerm, narrowedAlike, type Join } from './operators';
import { itemOption } from './phraseParts';
import { readPhrase } from './phrases';
import { CHANGES, hasCue, hasSubject, isPlainWord, mentionsIn, positionsOf, type Token } from './tokens';

const WHOLE_FIRST = /^(?:of|among|within)$/i;
const TO_BE = /^(?:is|are|was|were)$/i;
const BEFORE_WHOLE = /^(?:among|within|in|of)$/i;
/** The whole only says which table the part is in, and is that table's total. */
const WHOLE_AS_TABLE = -0.7;
/** In "R&D as a % of sales change", it is the share that changes. */
const OF_A_CHANGE = -1.5;
const OF_THE_SAME_PART = 0.9;
const OF_ITS_SCHEDULE = 0.9;
const PLACING = /^(?:in|within|to)$/i;
const MIX_AS_PRINTED = -1;
const WORDS_OF_A_WHOLE = 5;
/** A percentage is asked for, and no word says of what. */
const UNSAID_SHARE = -1.4;

function isPastVerb(tokens: Token[]): boolean {
  const verb = tokens.findIndex(({ text }) => TO_BE.test(text));
  return verb > 0 && hasSubject(tokens.slice(0, verb)) && hasSubject(tokens.slice(verb));
}

/** In "what share of the growth came from services", the change is the whole. In "margin change" it is of the share. */
export function isShareOfChange(tokens: Token[]): boolean {
  const [at] = positionsOf(tokens, 'part');
  if (at === undefined || hasCue(tokens.slice(0, at), ...CHANGES)) return false;
  const opensWhole = !hasSubject(tokens.slice(0, at)) || /^contribution/i.test(tokens[at]!.text);
  return opensWhole && hasCue(tokens.slice(at, at + WORDS_OF_A_WHOLE), ...CHANGES);
}

function shareOfChange(part: Token[], whole: Token[], grammar: Grammar, prior: number): Option[] {
  if (!hasCue(whole, ...CHANGES) || !hasSubject(part)) return [];
  const named = whole.filter((token) => !token.cue && !token.period);
  const periods = inOrder(mentionsIn(whole).flatMap((mention) => mention.periods));
  const change = (of: Expression): Expression => ({
    kind: 'series',
    measure: 'difference',
    of,
    ...(periods.length > 1 && { periods }),
  });
  const join: Join = (a, b) => ({ kind: 'share', part: change(a), whole: change(b) });
  if (hasSubject(named)) return joinSides(part, named, grammar, join, prior);
  const revenue: Expression = { kind: 'name', name: 'revenue' };
  const words = part.flatMap((token) => token.words).filter(({ weight }) => weight >= 0.5);
  return [{ expression: join({ kind: 'narrowed', words, of: revenue }, revenue), prior }];
}

/** "Goodwill as a share of the Acme purchase price" may mean Acme's goodwill. */
function narrowedByWhole(part: Token[], whole: Token[], grammar: Grammar, prior: number): Option[] {
  const names = whole.filter((token) => isPlainWord(token) && /^\p{Lu}/u.test(token.text) && hasSubject([token]));
  if (names.length === 0 || !namesTerm(part) || hasSubject(part.filter(({ term }) => !term))) return [];
  const expression: Expression = { kind: 'share', part: grammar.read([...names, ...part]), whole: grammar.read(whole) };
  return [{ expression, prior: prior + OF_THE_SAME_PART }];
}

/** "What share of stock compensation was in R&D?" is about R&D's stock compensation, and not all of R&D. */
function bookedIn(part: Token[], whole: Token[], grammar: Grammar, prior: number): Option[] {
  const named = whole.filter(({ cue }) => !cue);
  const isPlaced = part.some(({ text }, at) => PLACING.test(text) && !hasSubject(part.slice(0, at)));
  if (!isPlaced || !namesTerm(part) || !namesTerm(named) || hasCue(whole, ...CHANGES)) return [];
  return [
    { expression: { kind: 'share', part: grammar.read([...named, ...part]), whole: grammar.read(whole) }, prior },
  ];
}

/** What falls due in some years to come is a share of its own schedule's total, and not of a carrying amount. */
export function readShareDue(tokens: Token[], grammar: Grammar): Option[] {
  const [at] = positionsOf(tokens, 'part', ...(grammar.asking.percent ? (['partOpen'] as const) : []));
  if (at === undefined || hasSubject(tokens.slice(0, at))) return [];
  const isLatest = ({ period }: Token): boolean =>
    !!period && !period.onwards && period.periods.every(({ fiscalYear }) => fiscalYear === grammar.latestYear);
  const due = tokens.filter((token, index) => index !== at && token.cue !== 'percent' && !isLatest(token));
  const mentions = mentionsIn(due);
  const isToCome = mentions
    .flatMap(({ periods }) => periods)
    .every(({ fiscalYear }) => fiscalYear > grammar.latestYear);
  if (mentions.length === 0 || !isToCome) return [];
  return [{ expression: { kind: 'share', part: grammar.read(due) }, prior: OF_ITS_SCHEDULE }];
}

/** "International revenue share" may be a percentage that the filing prints, without the word. */
function printedMix(part: Token[], { terms }: Grammar): Option[] {
  if (mentionsIn(part).length > 0 || hasCue(part, ...CHANGES)) return [];
  return readPhrase(part, terms, 'percent').flatMap(({ expression, prior }) =>
    expression.kind === 'item' && !expression.item.term
      ? itemOption({ ...expression.item, tentative: true }, prior + MIX_AS_PRINTED)
      : [],
  );
}

function shareOptions(part: Token[], whole: Token[], grammar: Grammar, prior: number): Option[] {
  if (!hasSubject(part) && mentionsIn(part).length === 0) return [];
  const join: Join = (a, b) => ({ kind: 'share', part: a, whole: b });
  const not = part.findIndex(({ text }, at) => text === 'not' && TO_BE.test(part[at - 1]?.text ?? ''));
  if (not >= 0) {
    const rest: Join = (a, b) => join(arithmetic('subtract', b, a), b);
    return [
      ...joinSides(part, whole, grammar, join, prior),
      ...joinSides(part.toSpliced(not, 1), whole, grammar, rest, prior),
    ];
  }
  if (hasSubject(whole)) {
    const isOneTable = !part.some(({ term }) => term) && mentionsIn(whole).length === 0;
    const named = whole.filter(({ cue }) => !cue);
    const inTable: Expression | undefined = isOneTable
      ? { kind: 'share', part: grammar.read([...part, ...named]), within: named.flatMap(({ words }) => words) }
      : undefined;
    return [
      ...joinSides(part, whole, grammar, join, prior),
      ...narrowedAlike(part, whole, grammar, join, prior),
      ...narrowedByWhole(part, whole, grammar, prior),
      ...(inTable ? [{ expression: inTable, prior: prior + WHOLE_AS_TABLE }] : []),
    ];
  }
  // "As a share of the total": of the same line item for the whole company, or of the part's own table.
  const dated = [...part, ...whole.filter((token) => token.period)];
  const term = part.find((token) => token.term)?.term;
  const ofCompany = term ?? grammar.terms.named('revenue');
  const item: Expression = { kind: 'item', item: { term: ofCompany, words: [] } };
  return [
    { expression: { kind: 'share', part: grammar.read(dated) }, prior: prior - 0.3 },
    { expression: { kind: 'share', part: grammar.read(dated), whole: item }, prior: term ? prior : prior - 0.5 },
  ];
}

/** "X as a share of Y", and "what share of Y is X", where only the filing can tell where Y ends. */
export function readShares(all: Token[], grammar: Grammar): Option[] {
  const tokens = all.filter(({ cue }) => cue !== 'percent');
  const [comma] = positionsOf(tokens, 'comma');
  // "Of all freight cars, what percentage are hoppers?"
  if (
    comma &&
    !hasCue(tokens, 'part') &&
    WHOLE_FIRST.test(tokens[0]?.text ?? '') &&
    (grammar.asking.percent || hasCue(tokens, 'mix'))
  ) {
    return shareOptions(
      tokens.slice(comma + 1).filter(({ cue }) => cue !== 'mix'),
      tokens.slice(1, comma),
      grammar,
      0,
    );
  }
  const positions = positionsOf(tokens, 'part', 'partOpen', 'mix');
  if (positions.length === 0 && tokens.length < all.length && !hasCue(tokens, ...CHANGES, 'more', 'less', 'margin'))
    return grammar.asking.percent ? shareOptions(tokens, [], grammar, UNSAID_SHARE) : [];
  const share = isShareOfChange(tokens) ? shareOfChange : shareOptions;
  return positions.flatMap((index) => {
    const [before, after] = [tokens.slice(0, index), tokens.slice(index + 1)];
    const { cue } = tokens[index]!;
    if (cue === 'mix')
      return [...shareOptions([...before, ...after], [], grammar, -0.4), ...printedMix([...before, ...after], grammar)];
    const isChanging = hasCue(before, ...CHANGES) ? grammar.asking.points : hasCue(after, ...CHANGES);
    if (hasSubject(before))
      return share(before, after, grammar, share === shareOptions && isChanging ? OF_A_CHANGE : 0);
    const prior = cue === 'partOpen' && !grammar.asking.percent && !grammar.asking.fraction ? -1 : 0;
    const dates = before.filter((token) => token.period ?? token.cue);
    return after.flatMap((token, at) => {
      const isLink = isPlainWord(token) ? !hasSubject([token]) : token.cue === 'over';
      const previous = after[at - 1];
      const isFirstLink =
        previous && (hasSubject([previous]) || previous.period || hasCue([previous], 'sum', ...CHANGES));
      // The whole ends at the verb: "what share of assets is goodwill and intangibles".
      if (!isFirstLink || hasCue([token], ...CHANGES) || isPastVerb(after.slice(0, at))) return [];
      const [first, second] = [[...dates, ...after.slice(0, at)], after.slice(at)];
      const split = isLink && !token.cue ? prior : prior - 1;
      const wholeFirst = [...share(second, first, grammar, split), ...bookedIn(second, first, grammar, split)];
      // "The proportion of X to Y" names the part first.
      const isPartFirst = token.cue === 'over' || BEFORE_WHOLE.test(token.text);
      return isPartFirst && hasSubject(second)
        ? [...wholeFirst, ...shareOptions(first, second.slice(1), grammar, token.cue ? prior : prior - 0.6)]
        : wholeFirst;
    });
  });
}
