import type { Period } from '../../period/period';
import { periodsInWords } from '../../period/shorthand';
import type { Conventions } from '../blocks/conventions';
import type { Context } from '../prose/figures';
import { findMentions } from '../prose/mentions';
import { headsOutlook, Tense } from '../prose/outlook';
import { introductionIn } from '../table/setting';

const COMPARISON = /\b(?:compared|versus|vs|highlights)\b/i;

/** A report discusses each year in turn, under headings such as "2023 Compared with 2022". */
function periodDiscussed(heading: string, { calendar }: Conventions, around: Context): Period | undefined {
  const mentions = findMentions(heading, calendar);
  if (mentions.length === 0) return around.outlook ? undefined : around.period;
  const [first, second] = mentions;
  const isSole = mentions.length === 1 || (mentions.length === 2 && !second!.listed);
  return isSole && COMPARISON.test(heading) && !calendar.isAhead(first!.period) ? first!.period : undefined;
}

/** What a heading, or a line that opens a list, says of the sentences under it. */
function contextUnder(printed: string, conventions: Conventions, around: Context = {}): Context {
  const { calendar, release } = conventions;
  const line = periodsInWords(printed);
  if (!release && !headsOutlook(line)) return { outlook: false, period: periodDiscussed(line, conventions, around) };
  const tense = new Tense(line, headsOutlook(line) || around.outlook === true);
  const outlook = tense.looksAhead(line.length);
  const [only, ...others] = findMentions(line, calendar, tense)
    .map(({ period }) => period)
    .filter(({ end, months }) => months ?? (!end || !/\d, \d{4}/.test(line)));
  // "Fourth Quarter and Full Year Results" dates nothing, and nor does the day on which guidance was given.
  const sole = only && others.length === 0 && !/\band\b/i.test(line) && calendar.isAhead(only) === outlook;
  return {
    outlook,
    period: sole ? { ...only, months: only.months ?? 12 } : only || !release ? undefined : around.period,
  };
}

const BULLET = /^[•●▪◦–-]/;

/** Follows the headings and lead-ins that sentences and tables stand under. */
export class Contexts {
  current: Context = {};
  private ofSection: Context = {};
  private inList = false;

  constructor(private readonly conventions: Conventions) {}

  /** `path` is the titles of the open sections, outermost first. */
  enter(path: string[]): void {
    const { conventions } = this;
    this.ofSection = path.slice(-2).reduce<Context>((outer, title) => contextUnder(title, conventions, outer), {});
    this.current = this.ofSection;
  }

  /** The context of a paragraph. One that ends in a colon gives a context to the list that follows it. */
  pass(text: string): Context {
    if (this.inList && !BULLET.test(text)) this.current = this.ofSection;
    this.inList = BULLET.test(text);
    const { current, conventions } = this;
    if (conventions.release && text.endsWith(':'))
      this.current = contextUnder(introductionIn(text), conventions, current);
    return current;
  }
}
