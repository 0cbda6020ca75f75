import type { FiscalCalendar } from '../../period/calendar';
import type { Period } from '../../period/period';
import type { Span } from '../../text/span';
import { findMentions, type Mention } from './mentions';
import type { Tense } from './outlook';

const HOLDS_FIGURE = /[$%]/;
const WIDEST_GAP = 32;

/** The periods in a row that a list of `count` figures answers to: the nearest such run, looking ahead first. */
function matchingRun(mentions: Mention[], list: Span, count: number, sentence: string): Mention[] | undefined {
  const runs: Mention[][] = [];
  for (const mention of mentions) {
    const last = runs.at(-1)?.at(-1);
    const follows =
      last && mention.start - last.end < WIDEST_GAP && !HOLDS_FIGURE.test(sentence.slice(last.end, mention.start));
    if (follows) runs.at(-1)?.push(mention);
    else runs.push([mention]);
  }
  const fitting = runs.filter((run) => run.length === count);
  return fitting.find((run) => (run[0]?.start ?? 0) >= list.end) ?? fitting.at(-1);
}

/** Words alone lie between a figure and its date: "$5 million of interest in 2024". */
const LEADS_TO_DATE = /^\)?(?:[ ,]+(?:[a-z'’-]+|\([^()]*\))){0,12} $/i;
const RESTATEMENT = /^,? or \$?[\d.,]+%?/;
const NEW_CLAUSE = /\b(?:compared|versus|vs|and|while|but|which|than|consistent)\b|\b(?:from|over)(?: fiscal)? $/i;
/** The date names what the figure is of: "2023 sales of $5 million". */
const LEADS_TO_FIGURE = /^ (?:[a-z'’-]+ ){1,5}of (?:approximately )?$/i;
/** As in "$167 (2023: $166)". */
const OPENS_FIGURE = /^ ?[,:–-] ?\$/;
const OTHER_SIDE =
  /\b(?:compared (?:to|with)|versus|vs\.?|(?<=, |as )against|(?:up|down) from)\b(?= (?:[a-z'’-]+ ){0,6}(?:[a-z]{0,3}[$(€£¥₹]|(?!(?:19|20)\d\d\b|\d\d?, \d{4})\d))|;(?! (?:and )?[$\d])/gi;
const COMPARED = /\b(?:compared (?:to|with)|versus|vs)\b/i;
const STARTING_POINT = /(?<!rang\w{1,3} )\bfrom (?:approximately )?$/i;
const MOVEMENT = /\b(?:increas|decreas|declin|grew|grow|rose|fell|improv|dropp|up\b|down\b)/i;
const YEAR_BEFORE = /^[^$%;]{0,50}\b(?:(?:prior|previous|last|preceding)[ -](?:fiscal )?year|a year (?:ago|earlier))/i;

/** Dates the figures of one sentence. */
export class SentencePeriods {
  private readonly mentions: Mention[];
  /** Where each side of a comparison starts. The sides are dated apart. */
  private readonly sides: number[];

  constructor(
    private readonly sentence: string,
    private readonly calendar: FiscalCalendar,
    tense?: Tense,
  ) {
    this.mentions = findMentions(sentence, calendar, tense);
    this.sides = this.mentions.length === 0 ? [] : [...sentence.matchAll(OTHER_SIDE)].map(({ index }) => index);
  }

  /** The periods of the `count` figures in a list such as "$5 million and $4 million", in order. */
  of(list: Span, count: number, looksAhead: boolean): (Period | null)[] {
    const { sentence, mentions, sides } = this;
    if (mentions.length === 0) return [];
    const guided = looksAhead && count === 1 ? this.yearAfterBase(list) : undefined;
    if (guided) return [guided];
    const from = sides.findLast((side) => side < list.start) ?? 0;
    const to = sides.find((side) => side > list.start) ?? sentence.length;
    const own = mentions.filter(({ start }) => start >= from && start < to);
    const compared = from > 0 && sentence[from] !== ';';
    const current = own.length === 0 && from === 0 && sentence[to] !== ';' ? this.yearAfterOtherSide() : undefined;
    if (current && count === 1) return [current];
    const candidates = own.length > 0 || compared ? own : mentions;
    const run = count > 1 ? matchingRun(candidates, list, count, sentence) : undefined;
    if (run) return run.map(({ period }) => period);
    const period = this.attached(list, candidates) ?? this.implied(list, candidates, compared);
    return new Array<Period | null>(count).fill(period);
  }

  /** In "$5 million, compared with $4 million in 2023", the first is of the period that the filing reports on. */
  private yearAfterOtherSide(): Period | undefined {
    const [only, ...others] = this.mentions;
    const { calendar } = this;
    if (!only || others.length > 0 || only.period.fiscalYear + 1 !== calendar.reported?.fiscalYear) return undefined;
    const next = calendar.resolve({ year: only.period.fiscalYear + 1 }, only.period);
    return next && !(next.months !== undefined && calendar.isAhead(next)) ? next : undefined;
  }

  /** What "is expected to be $5 million, compared with $4 million in third quarter 2024" is for the same quarter of 2025. */
  private yearAfterBase(list: Span): Period | undefined {
    const [only, ...others] = this.mentions;
    if (!only || others.length > 0 || !COMPARED.test(this.sentence.slice(list.end, only.start))) return undefined;
    const next = this.calendar.resolve({ year: only.period.fiscalYear + 1 }, only.period);
    return next && this.calendar.isAhead(next) && !this.calendar.isAhead(only.period) ? next : undefined;
  }

  private attached(list: Span, mentions: Mention[]): Period | undefined {
    const next = mentions.find(({ start }) => start >= list.end);
    const after =
      next && next.start - list.end < 100 ? this.sentence.slice(list.end, next.start).replace(RESTATEMENT, '') : '';
    if (LEADS_TO_DATE.test(after) && !NEW_CLAUSE.test(after)) return next?.period;
    const last = mentions.findLast(({ end }) => end <= list.start);
    const before = last && list.start - last.end < 60 ? this.sentence.slice(last.end, list.start) : '';
    return LEADS_TO_FIGURE.test(before) ? last?.period : undefined;
  }

  private implied(list: Span, own: Mention[], compared: boolean): Period | null {
    const { sentence, mentions } = this;
    const nearest = (among: Mention[]): Period | undefined =>
      (among.findLast(({ end }) => end <= list.start) ?? among[0])?.period;
    const ofAnother = ({ start, end }: Mention): boolean =>
      start > list.start && OPENS_FIGURE.test(sentence.slice(end, end + 4));
    const current = nearest(own.filter((mention) => !mention.base && !mention.listed && !ofAnother(mention)));
    const before = sentence.slice(Math.max(0, list.start - 160), list.start);
    const earlier =
      YEAR_BEFORE.test(sentence.slice(list.end, list.end + 80)) && (compared || STARTING_POINT.test(before));
    const startsMove = STARTING_POINT.test(before) && MOVEMENT.test(before) && /\bto [$\d]/.test(sentence);
    if (!earlier && !startsMove && !compared) return current ?? null;
    if (compared && current && !earlier) return current;
    const base = mentions.find((mention) => mention.base)?.period;
    const main = nearest(mentions);
    if (base || !main || !(earlier || startsMove)) return base ?? null;
    return this.calendar.resolve({ year: main.fiscalYear - 1 }, main);
  }
}
