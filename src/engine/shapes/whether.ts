import type { Query } from '../../query/query';
import { says } from '../../query/shapes/phrasing';
import { passageShape, readerFor, readJudgement } from '../../query/shapes/readShape';
import { asksWhether, compares, namesMetric, offersTwoWays, readEitherWay } from '../../query/shapes/readWhether';
import { askedIn } from '../../query/shapes/route';
import type { Answer } from '../answer';
import type { Result } from '../result';
import { changeIn } from './change';
import { doubted } from './grid';
import { passageResult } from './passages';
import { seriesTable } from './series';
import type { Setting } from './setting';

const EVEN = 0.5;
const UNSETTLED = 'No comparison of figures settles this, so here is what bears on it.';
const NOT_YES_OR_NO = 'The question offers two ways, so go by the steps and not by the yes or no.';

/** What bears on a question of yes or no: the metric that it names over time, or else the filing's words. */
async function bearingOn(query: Query, setting: Setting): Promise<Result | undefined> {
  const reader = readerFor(setting.subject.filing, setting.glossary);
  const judged = namesMetric(query.text, setting.glossary) ? readJudgement(query, reader) : undefined;
  const table = judged && (await seriesTable(judged, setting));
  const result =
    table && table.status !== 'not-found' ? table : await passageResult(passageShape(query, reader), setting);
  return result.status === 'not-found' ? undefined : doubted(result, UNSETTLED);
}

/** A better result than `answer` for a question that asks whether, where a bare yes or no will not do or was not found. */
export async function orBeyondYesOrNo(answer: Answer, query: Query, setting: Setting): Promise<Result> {
  if (typeof answer.value === 'number' || !asksWhether(query.text)) return answer;
  const isEitherWay = offersTwoWays(query.text);
  const moving = isEitherWay && readEitherWay(query.text, readerFor(setting.subject.filing, setting.glossary));
  const change = moving && (await changeIn(moving, setting));
  if (change) return { ...change.table, notes: [`It ${change.words}.`, ...change.table.notes] };
  if (answer.value !== null && isEitherWay) return doubted(answer, NOT_YES_OR_NO);
  // "Did they take any more write-downs?" asks what happened, and not whether there were more than before.
  const asksWhat = says(askedIn(query.text), 'any (?:more|further)');
  if (answer.value !== null && (compares(query.text) || (answer.confidence >= EVEN && !asksWhat))) return answer;
  const bearing = await bearingOn(query, setting);
  return bearing && (asksWhat || bearing.confidence > answer.confidence) ? bearing : answer;
}
