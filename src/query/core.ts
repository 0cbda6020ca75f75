import type { Filing } from '../filing/filing';
import { interimQuarter } from '../filing/reportedPeriod';
import { yearsBefore } from '../period/shift';
import type { Clauses } from './clauses/clauses';
import { tidy } from './clauses/framing';
import { findPeriods, type PeriodMention } from './periods/periods';
import { spellPeriods } from './periods/spell';

const LEADING_LINK =
  /\b(?:from|between|since|over|across|for|(?:than )?in|during|through|of|vs\.?|versus|than|against|compared (?:to|with))(?: the)? $/i;
const QUESTION_WORDS = /^(?:what|how much)(?: (?:is|was|are|were)|['’]s) (?:the |its )?|^the |[?.]$/gi;
const PLAIN_YEARS = /^\d{4}(?: (?:to|and|through) \d{4})?$/;
const WRITTEN_DATE = /[a-z]{3}\.? \d{1,2} ?,? (\d{4})$/i;

function ending(text: string, words: string): string {
  return text.replace(/[ ,]*([?.]?)$/, ` ${words}$1`);
}

function withoutMentions(text: string, mentions: PeriodMention[]): string {
  return mentions.reduceRight(
    (rest, { start, end }) => rest.slice(0, start).replace(LEADING_LINK, '') + rest.slice(end),
    text,
  );
}

/** Rewrites each period where it stands, but a run of them goes to the end: "revenue growth from 2023 to 2024". */
function spellOut(text: string, mentions: PeriodMention[]): string {
  const run = mentions.find((mention) => mention.periods.length > 1 && !mention.onwards);
  if (run && (run.compares ?? !PLAIN_YEARS.test(text.slice(run.start, run.end)))) {
    const isOnlyRun = mentions.every(({ periods }) => periods.every((period) => run.periods.includes(period)));
    if (isOnlyRun) return ending(withoutMentions(text, mentions), spellPeriods(run.periods));
  }
  return mentions.reduceRight((spelled, { start, end, periods, onwards }) => {
    const written = text.slice(start, end);
    if (onwards || PLAIN_YEARS.test(written) || Number(WRITTEN_DATE.exec(written)?.[1]) === periods[0]?.fiscalYear)
      return spelled;
    const before = spelled.slice(0, start).replace(periods.length > 1 ? LEADING_LINK : /\bthe $/i, '');
    return before + spellPeriods(periods) + spelled.slice(end);
  }, text);
}

/** What a question asks, without its periods or its "what was". */
export function topicIn(ask: string, mentions: PeriodMention[]): string {
  return tidy(withoutMentions(ask, mentions)).replace(QUESTION_WORDS, '');
}

/** The question with every period spelled out, even one that it only implies. An excerpt with no date implies none. */
function withEveryPeriod(ask: string, mentions: PeriodMention[], changes: boolean, filing: Filing): string {
  const named = mentions.flatMap(({ periods }) => periods);
  if (!filing.period || named.length > 1 || mentions.some(({ onwards }) => onwards)) return spellOut(ask, mentions);
  const quarter = interimQuarter(filing);
  const [period = { fiscalYear: filing.period.fiscalYear, ...(quarter && { months: 3, quarter }) }] = named;
  if (changes) return ending(withoutMentions(ask, mentions), spellPeriods([yearsBefore(period, 1), period]));
  return named.length > 0 ? spellOut(ask, mentions) : ending(spellOut(ask, mentions), `in ${spellPeriods([period])}`);
}

/** A question in the plain words that the models were trained on, with any formula that it gives. */
export function coreOf(
  { ask, definitions, hints }: Clauses,
  mentions: PeriodMention[],
  changes: boolean,
  filing: Filing,
): string {
  const spelled = (clause: string): string => spellOut(clause, findPeriods(clause, filing));
  const method = [
    ...definitions.map(({ name = 'It', body }) => `${name} is ${spelled(body)}.`),
    ...hints.map((hint) => `Use ${spelled(hint)}.`),
  ];
  const asked = withEveryPeriod(ask, mentions, changes, filing);
  return (method.length > 0 ? [asked.replace(/(?<![?.])$/, '?'), ...method].join(' ') : asked)
    .replace(/\(\s*\)|\s+(?=[?,])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
