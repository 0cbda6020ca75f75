import type { Filing } from '../filing/filing';
import { interimQuarter } from '../filing/reportedPeriod';
import { termsOf } from '../financials/terms';
import type { Glossary } from '../glossary/glossary';
import { inOrder, yearsBefore } from '../period/shift';
import { readClauses } from './clauses/clauses';
import { tidy } from './clauses/framing';
import { readMethod } from './grammar/method';
import { namesPrintedRate } from './grammar/rates';
import { readExpression } from './grammar/readExpression';
import { everyPeriod, findPeriods, type PeriodMention } from './periods/periods';
import { spellPeriods } from './periods/spell';
import type { Query } from './query';

const CHANGE =
  /\b(?:cagr|grow(?:th|n)?|grew|change[ds]?|increased?|decreased?|declined?|r[io]sen?|f[ae]ll(?:en)?|drop(?:ped)?|improved?|expand(?:ed)?|shr[iau]nk|swing|happened to|buil[dt](?:-?up)?(?= in|\W*$| fy| q\d| \d))\b/i;
const LEADING_LINK =
  /\b(?:from|between|since|over|across|for|(?:than )?in|during|through|of|vs\.?|versus|than|against|compared (?:to|with))(?: the)? $/i;
const QUESTION_WORDS = /^(?:what|how much)(?: (?:is|was|are|were)|['’]s) (?:the |its )?|^the |[?.]$/gi;
const NEEDS_PRICE = 'To work this out from the market price, give one, as in "at $230 a share".';
/** "If it grew 5%" asks for no change between periods. */
const SUPPOSES = /\b(?:if|assuming|suppose)\b.*\d/i;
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
  const run = mentions.find((mention) => mention.periods.length > 1);
  if (run && (run.compares ?? !PLAIN_YEARS.test(text.slice(run.start, run.end)))) {
    const isOnlyRun = mentions.every(({ periods }) => periods.every((period) => run.periods.includes(period)));
    if (isOnlyRun) return ending(withoutMentions(text, mentions), spellPeriods(run.periods));
  }
  return mentions.reduceRight((spelled, { start, end, periods }) => {
    const written = text.slice(start, end);
    if (PLAIN_YEARS.test(written) || Number(WRITTEN_DATE.exec(written)?.[1]) === periods[0]?.fiscalYear) return spelled;
    const before = spelled.slice(0, start).replace(periods.length > 1 ? LEADING_LINK : /\bthe $/i, '');
    return before + spellPeriods(periods) + spelled.slice(end);
  }, text);
}

/** Whether the question asks how something moved. "Net change in cash" is a line item, and does not. */
function asksForChange(ask: string, glossary: Glossary): boolean {
  const items = glossary.findInQuestion(ask).filter(({ term }) => term.lineItem ?? term.formula);
  return CHANGE.test(items.reduceRight((rest, { span }) => rest.slice(0, span.start) + rest.slice(span.end), ask));
}

/** Reads a question against one filing. */
export function readQuery(text: string, filing: Filing, glossary: Glossary): Query {
  const clauses = readClauses(text, filing, glossary);
  const { ask, definitions, hints, presentation } = clauses;
  const mentions = findPeriods(ask, filing);
  const isRate = namesPrintedRate(ask);
  const changes = !isRate && !SUPPOSES.test(ask) && asksForChange(ask, glossary);
  let periods = inOrder(mentions.flatMap((mention) => (changes ? mention.periods : everyPeriod(mention))));
  if (isRate && periods.length === 2 && CHANGE.test(ask)) periods = periods.slice(1);
  let core = spellOut(ask, mentions);
  const quarter = interimQuarter(filing);
  // A price is set against a year's earnings, and never a quarter's.
  const trailing = quarter && periods.length === 0 && Object.keys(clauses.inputs ?? {}).length > 0;
  if (trailing) periods = [{ fiscalYear: filing.period!.fiscalYear, months: 12, quarter }];

  // An excerpt that does not say when it is from implies no period.
  if (filing.period && periods.length < 2) {
    const [period = { fiscalYear: filing.period.fiscalYear }] = periods;
    const shown = periods.length === 0 && quarter ? { ...period, months: 3, quarter } : period;
    if (changes) {
      core = ending(withoutMentions(ask, mentions), spellPeriods([yearsBefore(shown, 1), shown]));
      periods = [yearsBefore(period, 1), period];
    } else if (periods.length === 0) core = ending(core, `in ${spellPeriods([shown])}`);
  }

  const spelled = (clause: string): string => spellOut(clause, findPeriods(clause, filing));
  const method = [
    ...definitions.map(({ name = 'It', body }) => `${name} is ${spelled(body)}.`),
    ...hints.map((hint) => `Use ${spelled(hint)}.`),
  ];
  if (method.length > 0) core = [core.replace(/(?<![?.])$/, '?'), ...method].join(' ');
  core = core
    .replace(/\(\s*\)|\s+(?=[?,])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const terms = termsOf(glossary);
  const { expression: select, asking, defined } = readExpression(clauses, filing, terms);
  const isUnpriced = clauses.inputs !== undefined && Object.keys(clauses.inputs).length === 0;
  return {
    text,
    core,
    topic: tidy(withoutMentions(ask, mentions)).replace(QUESTION_WORDS, ''),
    select: trailing ? { kind: 'at', period: periods[0]!, of: select } : select,
    isChange: changes || (!isRate && mentions.some(({ compares }) => compares)),
    ...(mentions.some(({ quarterly, compares }) => quarterly && compares) && { isSequential: true }),
    asking,
    method: readMethod(clauses, defined, terms),
    periods,
    ...(clauses.basis && { basis: clauses.basis }),
    presentation,
    notes: [...new Set(mentions.flatMap(({ notes = [] }) => notes)), ...(isUnpriced ? [NEEDS_PRICE] : [])],
    clauses,
  };
}
