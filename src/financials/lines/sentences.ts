import type { Fact, Figure } from '../../filing/filing';
import type { Span } from '../../text/span';
import { stemsOf } from '../../text/words';
import type { Line } from './line';
import { ownName } from './respective';

const INTO_PARTS = /\b(?:of wh(?:ich|om)|including|consisting of|comprised of|comprising|with an?)\b|, with $/;
/** Where the words after one figure give way to those that lead up to the next, the surest first. */
const BREAKS = [
  /(?:[,;(]|,? (?:and|or)) ?(?:approximately |about |a total of |an? )?$/,
  /;|, (?:and|while|but|compared|partially|as well)\b/,
  /[,(]| (?:and|or|while|but|compared) /,
  / (?:in|for|at|across|from|to|by|on|over) (?!(?:.* )?(?:in|for|at|across|from|to|by|on|over) )/,
];
/** Between figures that are one list, or one amount put in two ways. */
const SAME_CLAUSE = /^ ?(?:,|,? ?(?:and|or|to|[-–])) ?(?:approximately )?$/;
/** Between figures of which different things are said. */
const NEW_STATEMENT = /[;:]|\b(?:and|while|but|compared|versus|of wh(?:ich|om)|includ(?:ing|e[sd])|with|offset)\b/;
const HAS_VERB = /\b(?:was|were|is|are|has|have|had|[a-z]{3,}ed)\b/;
/** What is said of a subject after the aside that follows it: "500 staff, or 9% of the total, were in unions". */
const AFTER_ASIDE = /[,)] (?:was|were|is|are|has|have|had)\b.*/s;
/** Where the name of the last figure gives way to words that are said of the others too: "held under the arrangement". */
const AFTER_NAME = / (?:under|held|related|relating|associated|in connection|pursuant|with respect) .*/s;

const EFFECT = /\b(?:effects?|impacts?) (?:on|of|from)\b|(?<!tax )\bimpacts?$|\b(?:fluctuations|would result) in\b/i;
const LENGTH = /^[ -](?:month|year)s?\b/;
const LENGTH_IN_NAME = /^-(?:day|week|month|year)\b/;
const WORD_BEFORE_NAME = /\b(?:next|succeeding|following|past|last|trailing|within|Model) $/;

const ABOVE =
  /\b(?:no|none|not|each|individually|customers)\b.*\b(?:more than|greater than|in excess of|at least|exceed\w*) $/i;
const OR_MORE = /^ or (?:more|greater)\b/;
const REFERS_BACK =
  /^(?:those|of (?:that|which))\b|\b(?:these|such|this)\b(?! (?:annual|quarterly|report|form|year|quarter))|\bthe (?:authorization|program|plan|facility|agreement|acquisition|transaction|purchase price)\b(?! of)/i;
const SENTENCES_BACK = 2;

interface Stems {
  stems: Set<string>;
}

/** The words of a sentence that go with one line's figures, and not with the others'. */
interface Clause extends Stems {
  /** The sentence's first clause. */
  opening: Stems;
  /** The clauses that give another measure of the same thing: the shares, of the sum that they were sold for. */
  joined: Stems;
  /** It gives a part of the first figure, and so shares that figure's name. */
  isPart: boolean;
}

/** Figures that stand together, with the span from the first to the last in their sentence. */
interface Run extends Span {
  figures: Figure[];
}

const clauses = new WeakMap<Line, Clause>();

/** The text of a sentence before and after one of its figures. */
export function textAround({ span }: Figure, { text, span: { start } }: Fact): [string, string] {
  return [text.slice(0, span.start - start), text.slice(span.end - start)];
}

function isInName(figure: Figure, fact: Fact): boolean {
  const [before, after] = textAround(figure, fact);
  return LENGTH_IN_NAME.test(after) || (figure.unit.kind !== 'money' && WORD_BEFORE_NAME.test(before.slice(-10)));
}

/** "No customer accounted for more than 10%" and "two customers with 10% or more" give no customer's share. */
export function isThreshold(figure: Figure, fact: Fact): boolean {
  if (figure.unit.kind !== 'percent') return false;
  const [before, after] = textAround(figure, fact);
  return OR_MORE.test(after) || ABOVE.test(before);
}

/** Whether a sentence's number only helps to name something: "the 5-year facility", "in the next 12 months". */
export function isPartOfName({ fact, figures: [figure] }: Line): boolean {
  return !fact.row && isInName(figure!, fact);
}

/** Whether a sentence's figure is how far one thing moved another: "currency reduced sales by $5 million". */
export function isEffect({ column, label }: Figure): boolean {
  return column === undefined && EFFECT.test(label);
}

/** Whether a sentence's figure is a change or an effect. */
export function isMove({ fact, figures: [figure] }: Line): boolean {
  return !fact.row && (figure!.change ?? isEffect(figure!));
}

/** Whether a sentence's number is a length of time. */
export function isLength({ fact, figures: [figure] }: Line): boolean {
  return !fact.row && figure!.scale === 0 && !figure!.unit.currency && LENGTH.test(textAround(figure!, fact)[1]);
}

/** Whether a sentence's number is followed by the name of what it counts. */
export function countsItsName({ fact, label, figures: [figure] }: Line): boolean {
  const { kind } = figure!.unit;
  return (kind === 'number' || kind === 'shares') && textAround(figure!, fact)[1].startsWith(` ${label.text}`);
}

function runsOf({ fact, figures: own }: Line): Run[] {
  const runs: Run[] = [];
  for (const figure of fact.figures.filter(
    (each) => own.includes(each) || !(isInName(each, fact) || isThreshold(each, fact)),
  )) {
    const [start, end] = [figure.span.start - fact.span.start, figure.span.end - fact.span.start];
    const last = runs.at(-1);
    const continues = last?.figures[0]!.label === figure.label && SAME_CLAUSE.test(fact.text.slice(last.end, start));
    if (continues) Object.assign(last, { end }).figures.push(figure);
    else runs.push({ start, end, figures: [figure] });
  }
  return runs;
}

/** The words that go with each run. */
function piecesOf(runs: Run[], text: string): string[] {
  const breaks = runs.slice(1).map(({ start }, at) => {
    const { end } = runs[at]!;
    return end + (BREAKS.map((each) => text.slice(end, start).search(each)).find((index) => index >= 0) ?? 0);
  });
  const pieces = runs.map((_, at) => text.slice(breaks[at - 1] ?? 0, breaks[at]));
  if (runs.length < 2) return pieces;
  const [before, last] = runs.slice(-2) as [Run, Run];
  const [between, ending] = [text.slice(before.end, last.start), text.slice(last.end)];
  // In "$5 of deposits and $3 of withdrawals held under the arrangement", both are held under it.
  const isPair = / and $/.test(between) && !AFTER_NAME.test(between) && !between.includes(',');
  const shared =
    isPair && kindOf(before) === kindOf(last)
      ? AFTER_NAME.exec(ending)
      : runs.length === 2 && !HAS_VERB.test(pieces[0]!) && AFTER_ASIDE.exec(ending);
  return shared ? pieces.with(-2, `${pieces.at(-2)} ${shared[0]}`) : pieces;
}

function kindOf({ figures }: Run): string {
  return figures[0]!.unit.kind;
}

function areJoined(one: Run, other: Run, text: string): boolean {
  const between = text.slice(Math.min(one.end, other.end), Math.max(one.start, other.start));
  return kindOf(one) !== kindOf(other) && !NEW_STATEMENT.test(between);
}

function readClause(line: Line): Clause {
  const { fact, figures } = line;
  const runs = runsOf(line);
  const pieces = piecesOf(runs, fact.text);
  const own = runs.filter((run) => run.figures.some((figure) => figures.includes(figure)));
  const others = ownName(figures[0]!, fact)?.others;
  const wordsOf = (isAmong: (run: Run) => boolean): Stems => {
    const stems = stemsOf(pieces.filter((_, at) => isAmong(runs[at]!)).join(' '));
    for (const stem of others ?? []) stems.delete(stem);
    return { stems };
  };
  return {
    // A length of time is said of whatever the sentence opened with.
    ...wordsOf((run) => own.includes(run) || (run === runs[0] && isLength(line) && !isPartOfName(line))),
    opening: wordsOf((run) => run === runs[0]),
    joined: wordsOf((run) => own.some((each) => areJoined(each, run, fact.text))),
    isPart: INTO_PARTS.test(fact.text.slice(runs[0]?.start, own[0]?.start)),
  };
}

/** The sentences that say what "these costs" or "the program" are, in the one at an index. */
export function antecedentOf(facts: Fact[], index: number, most = SENTENCES_BACK): string | undefined {
  const [fact, previous] = [facts[index]!, facts[index - 1]];
  if (most === 0 || fact.row || !previous || previous.row || !REFERS_BACK.test(fact.text)) return undefined;
  if (previous.section.at(-1) !== fact.section.at(-1)) return undefined;
  return `${antecedentOf(facts, index - 1, most - 1) ?? ''} ${previous.text}`;
}

export function clauseOf(line: Line): Clause {
  if (!clauses.has(line)) clauses.set(line, readClause(line));
  return clauses.get(line)!;
}
