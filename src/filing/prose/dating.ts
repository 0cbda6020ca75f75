import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import { allMatches } from '../../text/matches';
import type { Conventions } from '../blocks/conventions';
import type { Figure } from '../filing';
import { extentOf, type Found } from './lists';
import { findMentions, runsOf } from './mentions';
import type { Tense } from './outlook';
import { SentencePeriods } from './periods';
import { splitSentences } from './sentences';

export type Dated = Pick<Figure, 'period' | 'periods'>;

const RESPECTIVELY = /\brespectively\b/g;
const FOR_EACH = /\b(?:both|each of)\b/i;
/** Words that hold a place in a list: "$5 million, $3 million and not material". */
const NIL = '(?:immaterial|insignificant|not (?:material|significant)|de minimis|nil|zero|none)(?: amount)?';
const NIL_BEFORE = new RegExp(String.raw`\b${NIL}(?:,|,? and) $`, 'i');
const NIL_AFTER = new RegExp(String.raw`^,? and (?:an? )?${NIL}(?:,| (?:for|in|during|as|at) )`, 'i');
const AGAINST_LAST_YEAR =
  /\b(?:compared (?:to|with)|versus|from|over)\b[^;]*\b(?:prior|previous|last) (?:fiscal )?year/i;
/** How far back in its paragraph a sentence may take its period from, in characters. */
const LOOKBACK = 700;

/** The periods that the paragraph last spoke of, where it spoke of one list of them. */
function periodsBefore(text: string, { calendar }: Conventions): Period[] {
  for (const { start, end } of splitSentences(text).reverse()) {
    const sentence = text.slice(start, end);
    const mentions = findMentions(sentence, calendar);
    if (mentions.length === 0) continue;
    const [only = [], ...others] = runsOf(
      mentions.filter(({ base }) => !base),
      sentence,
    );
    const periods = others.length === 0 ? only.map(({ period }) => period) : [];
    return periods.some((period) => calendar.isAhead(period)) ? [] : periods;
  }
  return [];
}

/** An annual report's "$5 million, compared with $4 million in the prior year" is of its own year. */
function yearSpokenOf(sentence: string, { calendar, release }: Conventions): Period[] {
  if (!calendar.reported || calendar.interim || release || /quarter/i.test(sentence)) return [];
  return AGAINST_LAST_YEAR.test(sentence) ? [{ fiscalYear: calendar.reported.fiscalYear }] : [];
}

function kindOf([first]: Found[]): string | undefined {
  return first?.figures[0]?.unit.kind;
}

function textBetween(one: Found[], other: Found[], sentence: string): string {
  const starts = [one, other].map((list) => extentOf(list).start);
  return sentence.slice(Math.min(...starts), Math.max(...starts));
}

/** In "a gain of $5 and a loss of $3 in 2024 and 2023, respectively", figures of one kind take the periods in turn. */
function datedInTurn(lists: Found[][], sentence: string, dating: SentencePeriods): Map<Found[], Period> {
  const dated = new Map<Found[], Period>();
  let from = 0;
  for (const { index: to } of allMatches(sentence, RESPECTIVELY)) {
    const within = lists.filter(([first]) => first!.start >= from && first!.start < to);
    for (const kind of new Set(within.map(kindOf))) {
      const alike = within.filter((list) => kindOf(list) === kind);
      if (alike.length < 2 || alike.some(({ length }) => length > 1)) continue;
      dating.inTurn(extentOf(alike.flat()), alike.length)?.forEach((period, at) => dated.set(alike[at]!, period));
    }
    from = to;
  }
  return dated;
}

/** Dates each figure of each list of a sentence. `before` is the text of its paragraph up to it. */
export function dateLists(
  lists: Found[][],
  sentence: string,
  before: string,
  tense: Tense,
  conventions: Conventions,
): Dated[][] {
  const { calendar, release } = conventions;
  const inherited = (): Period[] => {
    const periods = tense.isPast ? periodsBefore(before.slice(-LOOKBACK), conventions) : [];
    if (periods.length === 0) return yearSpokenOf(sentence, conventions);
    return periods.length === 1 || lists.some(({ length }) => length === periods.length) ? periods : [];
  };
  const dating = new SentencePeriods(sentence, calendar, release || calendar.interim ? tense : undefined, inherited);
  const inTurn = datedInTurn(lists, sentence, dating);
  const periods = lists.map((list) => {
    const extent = extentOf(list);
    if (inTurn.has(list)) return [inTurn.get(list)!];
    const first = Number(NIL_BEFORE.test(sentence.slice(Math.max(0, extent.start - 30), extent.start)));
    const last = Number(NIL_AFTER.test(sentence.slice(extent.end, extent.end + 40)));
    return dating.of(extent, first + list.length + last, tense.looksAhead(extent.start)).slice(first);
  });
  return lists.map((list, at) =>
    list.map((_, index): Dated => {
      const period = periods[at]![index] ?? null;
      const all = period && periods[at]!.length === 1 && !inTurn.has(list) ? dating.listedWith(period) : [];
      const hasFellow = (other: Found[], its: number): boolean =>
        other !== list &&
        !/[;(]/.test(textBetween(list, other, sentence)) &&
        kindOf(other) === kindOf(list) &&
        periods[its]!.some((each) => each && all.includes(each));
      const isAlone = !sentence.includes('respectively') && !lists.some(hasFellow);
      const isForAll = all.length > 1 && (isAlone || FOR_EACH.test(sentence));
      return isForAll ? { period: inOrder(all).at(-1)!, periods: all } : { period };
    }),
  );
}
