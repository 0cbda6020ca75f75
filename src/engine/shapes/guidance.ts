import type { Figure } from '../../filing/filing';
import { MONTH } from '../../period/dates';
import { periodName } from '../../period/name';
import type { Period } from '../../period/period';
import { constantProgram, joined } from '../../program/joining';
import { findPieces } from '../../query/periods/pieces';
import type { Query } from '../../query/query';
import { asksWhether } from '../../query/shapes/readWhether';
import type { GuidanceShape } from '../../query/shapes/shape';
import type { Answer } from '../answer';
import { derived, difference, distinct } from '../derived';
import { SURE } from '../judge/judge';
import type { TableResult } from '../result';
import { cellOf, figureProgram } from './cells';
import { sentenceCase, type DraftRow, doubted, tableOf } from './grid';
import { matchGuide, suits } from './guideMatch';
import { guidesIn, isPast, isSamePeriod, PRIOR, type Guide } from './guides';
import type { Setting } from './setting';

const NO_RESULT = "This is the company's guidance, not a result";
const NO_PRIOR = 'The filing does not print the earlier guidance.';
const COLUMNS = ['Low', 'Midpoint', 'High'];
const POINTS = ['low', 'midpoint', 'high'] as const;
const REVISED = /\b(?:rais\w+|cut|lower\w*|reduc\w+|trim\w*|narrow\w*|revis\w+|chang\w+|mov\w+|up|down)\b/i;
const AGAINST = /\b(?:vs|versus|against|compared?|from)\b/i;
const HOW_MUCH = /\bhow (?:much|far) (?:did|has|have|was|were)\b/i;
/** "January's guidance" is that given in January. */
const GIVEN_IN = new RegExp(String.raw`\b(${MONTH})(?:['’]s| guid| outlook|\W*$)`, 'i');

function pointsOf({ low, high = low, leeway }: Guide, { question, subject }: Setting): [Answer, Answer, Answer] {
  const cell = (figure: Figure): Answer => cellOf(question, figureProgram(figure), SURE, subject);
  const lowest = cell(low);
  if (leeway) {
    const by = cell(leeway);
    const end = (step: 'subtract' | 'add'): Answer =>
      derived(question, [lowest, by], joined(step, lowest.steps, by.steps));
    return [end('subtract'), lowest, end('add')];
  }
  const highest = cell(high);
  const midpoint = joined('divide', joined('add', lowest.steps, highest.steps), constantProgram(2));
  return [lowest, low === high ? lowest : derived(question, [lowest, highest], midpoint), highest];
}

function titleOf({ label, low: { period }, prior, bound }: Guide): string {
  return [sentenceCase(label), period && periodName(period), bound, prior && 'prior guidance']
    .filter(Boolean)
    .join(', ');
}

const rowOf = (guide: Guide, setting: Setting): DraftRow => ({
  label: titleOf(guide),
  cells: pointsOf(guide, setting),
});

/** All that is guided to: a table's ranges where there is one, or else the sentences'. */
function everyGuide(guides: Guide[], setting: Setting): TableResult | undefined {
  const first = guides.find(({ fact, high }) => fact.row && high)?.fact.row?.table;
  const rows = guides.filter(({ fact }) => fact.row?.table === first).map((guide) => rowOf(guide, setting));
  const grid = { columns: COLUMNS, rows: distinct(rows, ({ label }) => label) };
  return rows.length > 0 ? tableOf(setting.question, grid, { notes: [`${NO_RESULT}.`] }) : undefined;
}

/** The earlier guidance for the same thing: in the same row or sentence, or else under the same name. */
function priorOf({ fact, label, low }: Guide, guides: Guide[]): Guide | undefined {
  const alike = guides.filter(
    (other) =>
      other.prior &&
      other.low.unit.kind === low.unit.kind &&
      other.label.toLowerCase() === label.toLowerCase() &&
      (!other.low.period || isSamePeriod(other.low.period, low.period)),
  );
  return alike.find((other) => other.fact === fact) ?? alike[0];
}

/** A query about growth has periods though none is named, and they are not those of guidance. */
function periodNamed({ periods }: Query, question: string): Period | undefined {
  return findPieces(question).length > 0 ? periods.at(-1) : undefined;
}

/** What the company guides to: a range as its low, midpoint and high, beside the prior range where that is printed. */
export function guidanceResult(
  { query, point, whole }: GuidanceShape,
  setting: Setting,
): Answer | TableResult | undefined {
  const { question, subject, glossary } = setting;
  const month = GIVEN_IN.exec(question)?.[1];
  const period = periodNamed(query, question);
  const printed = guidesIn(subject.filing);
  const ahead = printed.filter((guide) => !isPast(guide, subject.filing));
  const guides = !period && ahead.length > 0 ? ahead : printed;
  const dated = month ? guides.filter(({ low }) => low.header.toLowerCase().includes(month.toLowerCase())) : [];
  const all = dated.length > 0 ? dated : guides.filter((guide) => suits(guide, period, question));
  if (whole) return everyGuide(all, setting);
  const wantsPrior = PRIOR.test(query.topic.replace(/\bwas\b/gi, '')) && !AGAINST.test(question);
  const match = matchGuide(
    dated.length > 0 ? dated : all.filter(({ prior }) => prior === wantsPrior),
    dated.length > 0 ? query.topic.replace(month!, '') : query.topic,
    subject.filing.company ?? '',
    glossary,
  );
  if (!match) return undefined;

  const { guide, exact } = match;
  const prior = guide.prior ? undefined : priorOf(guide, all);
  const isOfRevision = !guide.prior && (REVISED.test(question) || PRIOR.test(query.topic));
  const notes = [`${NO_RESULT}: ${titleOf(guide)}.`, ...(isOfRevision && !prior ? [NO_PRIOR] : [])];
  const [now, before] = [pointsOf(guide, setting), prior && pointsOf(prior, setting)];
  const moves = isOfRevision ? before?.map((earlier, at) => difference(question, earlier, now[at]!)) : undefined;
  const wantsMove = isOfRevision && HOW_MUCH.test(question);
  const at = point ? POINTS.indexOf(point) : (guide.high ?? guide.leeway ?? moves) ? undefined : 0;
  // "Did they cut the top end?" takes both ranges to answer.
  const one = at === undefined || (moves && asksWhether(question)) ? undefined : (wantsMove ? moves : now)?.[at];
  const rows = [
    ...[guide, ...(prior ? [prior] : [])].map((each) => rowOf(each, setting)),
    ...(moves ? [{ label: 'Change', cells: moves }] : []),
  ];
  const result = one
    ? { ...one, notes: [...notes, ...one.notes] }
    : tableOf(question, { columns: COLUMNS, rows }, { notes });
  if (wantsMove && !moves) return { ...result, status: 'unsure' };
  return exact ? result : doubted(result, 'That is the nearest that the company guides to.');
}

/** Whether a filing guides to what a question names, though only for another period than it asks about. */
export function isGuidedOtherwise(query: Query, { question, subject, glossary }: Setting): boolean {
  const guides = guidesIn(subject.filing);
  const matchIn = (some: Guide[]): unknown => matchGuide(some, query.topic, subject.filing.company ?? '', glossary);
  return (
    Boolean(matchIn(guides)) && !matchIn(guides.filter((guide) => suits(guide, periodNamed(query, question), question)))
  );
}

/** What a filing does guide to, for a question about something that it does not. */
export function guidedTo({ subject }: Setting): string[] {
  const guides = guidesIn(subject.filing).filter(
    (guide) => guide.high && !guide.prior && !isPast(guide, subject.filing),
  );
  const inTable = guides.filter(
    ({ fact }) => fact.row && fact.row.table === guides.find((it) => it.fact.row)?.fact.row?.table,
  );
  return distinct((inTable.length > 0 ? inTable : guides).map(titleOf));
}
