import { latestPeriod } from '../../filing/reportedPeriod';
import { topicOf } from '../describe';
import { subjectOf } from '../followUp/edits';
import { marginAfter } from '../followUp/margin';
import { periodsMeant } from '../followUp/when';
import { withPeriods } from '../periods/spell';
import cues from './cues.json';
import { Phrasing } from './phrasing';
import { readChoice } from './readChoice';
import { growing } from './readList';
import { namesSubject, OF_SALES, readBreakdown, readSeries, takeMeasure, type Reader } from './readTable';
import { routesOf, type Route } from './route';
import type { Shape, TableShape } from './shape';

/** What a follow-up may build on. A single value is a table of one query. */
export interface Earlier {
  table: TableShape;
  /** It was one value, whose own follow-ups are read elsewhere. */
  isValue?: boolean;
  /** The row that a choice chose. */
  chosen?: string;
}

const TABLE_READERS: Partial<Record<Route, typeof readChoice>> = {
  choice: readChoice,
  breakdown: readBreakdown,
  series: readSeries,
};
const LEAD = '^(?:and|what about|how about|(?:the )?same(?: thing)? for|now|ok)';
const HOW_MUCH = /^(?:and )?(?:by )?how (?:much|many|big|fast)(?: (?:is|was) (?:it|that))?\W*$/i;
const IN_PERCENT = /^\W*(?:as|in) (?:an? )?(?:percent(?:age)?s?|%|shares)\W*$/i;
const PRONOUN = 'that|it|this|those|them|these';

function askWhy({ table: { queries, split }, chosen }: Earlier, reader: Reader): Shape {
  const [earlier] = queries;
  const topic = earlier.isChange ? topicOf(subjectOf(earlier.select)) : earlier.topic;
  const subject = [split && chosen, topic].filter(Boolean).join(' ');
  const query =
    split && chosen
      ? reader.read(withPeriods(subject, earlier.periods.slice(-2)))
      : { ...earlier, periods: earlier.periods.slice(-2) };
  return {
    kind: 'passage',
    query,
    asked: withPeriods(`Why did ${subject} change`, query.periods.slice(-1)),
    change: { query },
  };
}

/** The earlier table with another measure, other periods or another item: "as a share of the total?", "and in 2023?" */
function edited(text: string, { table }: Earlier, reader: Reader): TableShape | undefined {
  if (table.asRows) {
    const [each, asRows] = [{ ...table, asRows: undefined }, table.asRows].map((one) =>
      edited(text, { table: one }, reader),
    );
    return each?.queries.length === table.queries.length ? { ...each, asRows } : asRows;
  }
  const phrasing = new Phrasing(text, reader.glossary);
  const hasLead = phrasing.take(LEAD) !== undefined;
  if (table.split && !table.split.axis && phrasing.take(OF_SALES) && !namesSubject(phrasing))
    return { ...table, measure: 'share', base: reader.read('revenue') };
  const { topic, periods: before } = table.queries[0];
  const margin = table.split && marginAfter(phrasing.rest, topic, reader.glossary);
  if (margin)
    return { ...table, queries: [{ ...reader.read(margin), periods: before }], measure: 'level', ranking: undefined };
  if (table.split && IN_PERCENT.test(phrasing.rest) && table.measure === 'level') return { ...table, measure: 'share' };
  const { measure } = takeMeasure(phrasing);
  for (const cue of [PRONOUN, cues.filler, 'instead|as well|too|as']) phrasing.take(cue);
  const asked = reader.read(phrasing.rest);
  const hasItem = namesSubject(phrasing);
  if (
    hasItem
      ? !hasLead || !(phrasing.namesItem(phrasing.rest) || (table.split && phrasing.has('margins?')))
      : measure === 'level' && asked.periods.length === 0
  )
    return undefined;
  const periods =
    asked.periods.length > 0
      ? periodsMeant(asked, before.at(-1) ?? latestPeriod(reader.filing), reader.filing)
      : before;
  // One year after a run of them is a question about one value.
  if (!table.split && !hasItem && asked.periods.length === 1) return undefined;
  const queries = (hasItem ? [asked] : table.queries).map((query) => ({ ...query, periods })) as TableShape['queries'];
  if (measure === 'level') return { ...table, queries };
  if (table.split) return { ...table, queries, measure, base: undefined };
  return measure === 'share'
    ? undefined
    : { ...table, queries: queries.map((query) => growing(query, measure)) as TableShape['queries'] };
}

/** The shape of a question that leans on the one before. Undefined for one that stands alone. */
export function readFollowUp(text: string, earlier: Earlier, standalone: Reader): Shape | undefined {
  const { table } = earlier;
  const phrasing = new Phrasing(text, standalone.glossary);
  if (phrasing.take(cues.reason)) {
    for (const cue of [LEAD, PRONOUN, cues.filler, cues.rose, cues.fell, cues.moved, 'so|much|happen'])
      phrasing.take(cue);
    return namesSubject(phrasing) ? undefined : askWhy(earlier, standalone);
  }
  if (table.ranking && HOW_MUCH.test(text)) return { ...table, ranking: { ...table.ranking, asValue: true } };
  let leans = false;
  const reader: Reader = {
    ...standalone,
    implied({ periods }) {
      leans = true;
      return table.queries.map((query) =>
        periods.length > 0 ? { ...query, periods } : query,
      ) as TableShape['queries'];
    },
  };
  const words = text.replace(new RegExp(`${LEAD}\\b|\\b(?:${PRONOUN})\\b(?! (?:year|quarter))`, 'gi'), '').trim();
  const whole = reader.read(words);
  const shape = TABLE_READERS[routesOf(words, reader.glossary)[0]!.name]?.(words, whole, reader);
  if (shape?.kind === 'ladder') return undefined;
  if (!shape) return earlier.isValue ? undefined : edited(text, earlier, standalone);
  if (!leans) return undefined;
  if (!shape.split && !shape.ranking && !earlier.isValue)
    return edited(text, earlier, standalone) ?? { ...shape, split: table.split };
  const namesSplit =
    Boolean(shape.split?.words) || Boolean(shape.split?.names.length) || (shape.split && !shape.ranking);
  if (namesSplit) return shape;
  return shape.ranking && !table.split && !earlier.isValue
    ? { ...shape, split: undefined, trend: true }
    : { ...shape, split: table.split ?? shape.split };
}
