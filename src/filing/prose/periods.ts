import type { FiscalCalendar } from '../../period/calendar';
import type { Period } from '../../period/period';
import { allMatches } from '../../text/matches';
import type { Span } from '../../text/span';
import { findMentions, type Mention, runsOf } from './mentions';
import type { Tense } from './outlook';

/** "The three and six months of 2024 and 2023" do not say in which order four figures come. */
function isCrossed(run: Mention[]): boolean {
  return new Set(run.map(({ start }) => start)).size < run.length && run.length > 2;
}

/** The periods in a row that a list of `count` figures answers to: the nearest such run, looking ahead first. */
function matchingRun(mentions: Mention[], list: Span, count: number, sentence: string): Mention[] | undefined {
  const fitting = runsOf(mentions, sentence).filter((run) => run.length === count && !isCrossed(run));
  const next = fitting.find(([first]) => first!.start >= list.end && !first!.base);
  const behind = fitting.findLast((run) => run[0]!.start < list.start);
  // Dates before a list are its own if no other figure has taken them, or if those after it are for other figures.
  const isFree = behind && !/[$%]/.test(sentence.slice(0, list.start));
  const isClosed = next && /respectively(?:.*[$%]|,? and\b)/.test(sentence.slice(list.end, next[0]!.start));
  return (isFree || isClosed ? behind : undefined) ?? next ?? behind;
}

/** Words alone lie between a figure and its date: "$5 million of interest in 2024". */
const LEADS_TO_DATE = /^ [–-] $|^\)?(?:[ ,]+(?:[a-z'’-]+|\([^()]*\))){0,12} $/i;
const RESTATEMENT = /^,? or \$?[\d.,]+%?/;
const NEW_CLAUSE =
  /\b(?:compared|versus|vs|and|while|but|which|than|consistent)\b|\b(?:from|over|since)(?: the)?(?: fiscal| year-end| end of| \w+ (?:quarter|half|period) (?:of|in))? $/i;
/** The date names what the figure is of: "2023 sales of $5 million". */
const LEADS_TO_FIGURE = /^ (?:[a-z'’-]+ ){1,5}of (?:approximately )?$/i;
/** As in "$167 (2023: $166)". */
const OPENS_FIGURE = /^ ?[,:–-] ?\$/;
const OTHER_SIDE =
  /\b(?:compare[sd] (?:to|with)|versus|vs\.?|(?<=, |as )against|(?:up|down) from)\b(?= (?:[a-z'’-]+ ){0,6}(?:[a-z]{0,3}[$(€£¥₹]|(?!(?:19|20)\d\d\b|\d\d?, \d{4})\d))|;(?! (?:and )?[$\d])/gi;
const COMPARED = /\b(?:compared (?:to|with)|versus|vs)\b/i;
const STARTING_POINT = /(?<!rang\w{1,3} )\bfrom (?:approximately )?$/i;
const MOVEMENT = /\b(?:increas|decreas|declin|grew|grow|rose|fell|improv|dropp|up\b|down\b)/i;
const YEAR_BEFORE = /^[^$%;]{0,50}\b(?:(?:prior|previous|last|preceding)[ -](?:fiscal )?year|year[ -](?:ago|earlier))/i;
/** The other side names a thing of its own: "a fair value of $5, compared with a carrying value of $6". */
const OTHER_THING = /\b(?:with|to|versus) (?:an?|the|its|our) (?:[a-z-]+ ){0,2}(?:value|amount|cost) of $/i;
/** Between two dates of a list that runs from one to the other. */
const SPANS_TIME = /\b(?:to|through|from|between|since|with|versus|vs)\b/i;

/** Dates the figures of one sentence. */
export class SentencePeriods {
  private readonly mentions: Mention[];
  /** Where each side of a comparison starts. The sides are dated apart. */
  private readonly sides: number[];

  /** `inherited` gives the periods of the text before, for a sentence that names none but those it compares with. */
  constructor(
    private readonly sentence: string,
    private readonly calendar: FiscalCalendar,
    tense?: Tense,
    inherited: () => Period[] = () => [],
  ) {
    this.mentions = findMentions(sentence, calendar, tense);
    if (this.mentions.length === 0)
      this.mentions = inherited().map((period, at) => ({ start: 0, end: 0, period, base: false, listed: at > 0 }));
    this.sides = this.mentions.length === 0 ? [] : allMatches(sentence, OTHER_SIDE).map(({ index }) => index);
  }

  /** The periods of figures that are no list, but that "respectively" sets against dates all the same. */
  inTurn(extent: Span, count: number): Period[] | undefined {
    const { mentions, sentence } = this;
    if (mentions.some(({ start }) => start > extent.start && start < extent.end)) return undefined;
    return matchingRun(mentions, extent, count, sentence)?.map(({ period }) => period);
  }

  /** All the periods of the list that has this one, as in "$5 million in 2024, 2023 and 2022". */
  listedWith(period: Period): Period[] {
    const run = runsOf(this.mentions, this.sentence).find((each) => each.some((one) => one.period === period)) ?? [];
    const words = this.sentence.slice(Math.max(0, (run[0]?.start ?? 0) - 9), run.at(-1)?.end);
    return /\band\b/.test(words) && !SPANS_TIME.test(words) ? run.map((each) => each.period) : [];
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
    const mirrored = count > 1 && compared && own.length === 0 ? this.yearBefore(list, count) : undefined;
    if (mirrored) return mirrored;
    const period = this.attached(list, candidates) ?? this.implied(list, candidates, compared);
    return new Array<Period | null>(count).fill(period);
  }

  /** "Compared with $4 and $7 a year earlier" follows the order of the periods that it is compared with. */
  private yearBefore(list: Span, count: number): (Period | null)[] | undefined {
    if (!YEAR_BEFORE.test(this.sentence.slice(list.end, list.end + 80))) return undefined;
    return matchingRun(this.mentions, list, count, this.sentence)?.map(({ period }) =>
      this.calendar.resolve({ year: period.fiscalYear - 1 }, period),
    );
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
    if (!earlier && OTHER_THING.test(before) && mentions.length === 1) return mentions[0]!.period;
    const base = mentions.find((mention) => mention.base)?.period;
    const main = nearest(mentions);
    if (base || !main || !(earlier || startsMove)) return base ?? null;
    return this.calendar.resolve({ year: main.fiscalYear - 1 }, main);
  }
}
