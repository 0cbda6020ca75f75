import type { Filing } from '../../filing/filing';
import { isAboutBalances } from '../../financials/balances';
import type { Chance } from '../../financials/model/linear';
import type { Glossary } from '../../glossary/glossary';
import { isYesOrNo } from '../clauses/clauses';
import { withinPeriod } from '../derive';
import { areToCome, SCHEDULED_YEARS } from '../periods/periods';
import { findPieces } from '../periods/pieces';
import type { Query } from '../query';
import { oneReading } from '../reading';
import { itemsIn } from '../rewrite';
import cues from './cues.json';
import { says, withRunsSpelled } from './phrasing';
import type { Reader } from './readTable';
import { compares, offersTwoWays } from './readWhether';
import type { Route } from './route';

/** "Total dividends across 2023 and 2024". In "total revenue", the word is part of the name. */
const TOTAL_OVER = 'total (?!(?:net )?(?:revenue|sales|assets|debt)).* (?:across|over|during)';
const TABULAR = [
  cues.byPeriod,
  cues.trend,
  cues.quarterly,
  cues.display,
  cues.reason,
  'by (?!more|less|over|at)|each|every|all',
].join('|');

/** A list of years is a series, unless some word makes one number of them. */
function isSeriesByRule({ select, periods, text, clauses }: Query, glossary: Glossary): boolean {
  if (periods.length < 2 || says(`${text} ${clauses.ask}`, cues.overPeriods)) return false;
  const reading = withinPeriod(oneReading(select));
  const mayAddUp = says(text, cues.spanOfPeriods) && !isAboutBalances(text, glossary);
  return (
    says(text, `${cues.byPeriod}|${cues.growthInEach}`) ||
    (reading.kind === 'series' && reading.measure === 'sum' && !mayAddUp)
  );
}

/** One period makes no series, and nor does a rate or a mean over several. */
function isValueByRule({ select, periods, text }: Query): boolean {
  if (says(withRunsSpelled(text), `${cues.byPeriod}|${cues.trend}|${cues.beside}|${cues.quarterly}|${cues.display}`))
    return false;
  const reading = withinPeriod(oneReading(select));
  if (reading.kind === 'series')
    return reading.measure === 'sum'
      ? says(text, `${cues.overPeriods}|inclusive|${TOTAL_OVER}`)
      : ['compound', 'mean'].includes(reading.measure);
  return periods.length === 1;
}

/** "Debt due in the next two years" is one amount. All five years of a schedule are the schedule, unless they are totalled. */
function isAmountDue({ periods, text }: Query, filing: Filing): boolean {
  if (!areToCome(periods, filing) || !says(text, cues.due) || says(text, `${cues.byPeriod}|${cues.display}`))
    return false;
  const isListed = periods.length >= SCHEDULED_YEARS || says(text, String.raw`ladder|schedule|profile|\d{4}, \d{4}`);
  return says(text, cues.sumOfYears) || !isListed;
}

/** "Goodwill / total assets" lists nothing, and "is R&D up?" asks for no verdict. */
function isWorkedIntoOne({ select, periods, text, clauses: { ask, definitions } }: Query): boolean {
  if (says(text, TABULAR)) return false;
  const reading = withinPeriod(oneReading(select));
  if (isYesOrNo(ask))
    return compares(text) && !offersTwoWays(text) && !says(text, `${cues.judgement}|any|\\w+ing(?=\\W*$)`);
  const isArithmetic = reading.kind === 'arithmetic' && reading.operation === 'divide';
  return isArithmetic && periods.length < 2 && (definitions.length === 1 || /^[^/,]+ \/ [^/]+$/.test(ask));
}

function namesOneItem({ select }: Query): boolean {
  const [item, ...others] = itemsIn(oneReading(select));
  return item?.term !== undefined && others.length === 0 && item.words.every(({ weight }) => weight < 0.5);
}

/** "What happened to inventories in 2022?" asks how far they moved. What happened to a plant is told in words. */
function isMoveOfItem(query: Query): boolean {
  const { select, text } = query;
  if (!/^what happened to [^?]+\??$/i.test(text) || says(text, TABULAR) || findPieces(text).length === 0) return false;
  return withinPeriod(oneReading(select)).kind === 'series' && namesOneItem(query);
}

/** The router's routes, but where a question's periods or operators settle whether it is for one value or a table. */
export function routesFor(query: Query, routes: Chance<Route>[], { filing, glossary }: Reader): Chance<Route>[] {
  const { name: first } = routes[0]!;
  if (['series', 'ladder', 'value'].includes(first) && isAmountDue(query, filing))
    return [{ name: 'value', chance: 1 }];
  const isOfFigures = (): boolean =>
    first === 'passage' ? namesOneItem(query) : ['value', 'list', 'series', 'judgement'].includes(first);
  if (isWorkedIntoOne(query) && isOfFigures()) return [{ name: 'value', chance: 1 }];
  if (isMoveOfItem(query))
    return [
      { name: 'value', chance: routes[0]!.chance },
      ...routes.filter(({ name }) => name !== 'value' && name !== first),
    ];
  if (first === 'series' && isValueByRule(query))
    return [{ ...routes[0]!, name: 'value' }, ...routes.slice(1).filter(({ name }) => name !== 'value')];
  if (!isSeriesByRule(query, glossary))
    return first === 'value' && query.isChange && !says(query.text, TABULAR)
      ? routes.filter(({ name }) => name !== 'series' && (name !== 'list' || says(query.text, 'and|,')))
      : routes;
  if (routes[0]!.name !== 'value') return routes.filter(({ name }) => name !== 'value');
  const { name = 'series' } = routes.find((each) => each.name === 'series' || each.name === 'list') ?? {};
  return [{ name, chance: routes[0]!.chance }, ...routes.slice(1).filter((each) => each.name !== name)];
}
