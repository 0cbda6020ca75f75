import type { Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import type { Glossary } from '../../glossary/glossary';
import { contentWords, isEveryday } from '../../text/words';
import { inputsInWords } from '../clauses/inputs';
import { queryFor } from '../derive';
import type { Query } from '../query';
import { readQuery } from '../read';
import cues from './cues.json';
import { tableWordsOf } from './gist';
import { Phrasing, says, withRunsSpelled } from './phrasing';
import { readChoice } from './readChoice';
import { orEachAlone, readList } from './readList';
import { readPrices } from './readPrices';
import { namesSubject, readBreakdown, readSeries, type Reader } from './readTable';
import { namesMetric } from './readWhether';
import { askedIn, routesOf, type Route } from './route';
import { routesFor } from './routeRules';
import type { CreditShape, GuidanceShape, LadderShape, PassageShape, Shape, TableShape } from './shape';

/** A route that is less likely than this is not even read. */
const WORTH_TRYING = 0.01;
const CREDIT: [CreditShape['kind'], string][] = [
  ['headroom', cues.headroom],
  ['covenant', cues.covenantLimit],
  ['liquidity', cues.liquidity],
  ['undrawn', cues.undrawn],
];

function measurableIn(text: string, glossary: Glossary): string[] {
  return glossary.findInQuestion(text).flatMap(({ term }) => ((term.lineItem ?? term.formula) ? term.term : []));
}

/** Whether a table's question names neither a line item nor a kind of part, as "what are the main exposures?" does not. */
export function isUnanchored({ split }: TableShape, question: string, glossary: Glossary): boolean {
  return split !== undefined && split.words === '' && measurableIn(question, glossary).length === 0;
}

export function passageShape(query: Query, reader: Reader): PassageShape {
  const asked = askedIn(query.text);
  const phrasing = new Phrasing(asked, reader.glossary);
  if (!phrasing.take(cues.reason) || measurableIn(asked, reader.glossary).length === 0)
    return { kind: 'passage', query, asked };
  // "Why did sales grow faster than profit?" is about two changes.
  if (phrasing.has('than|relative to|despite|while|but|and')) return { kind: 'passage', query, asked };
  const [fell, rose] = [phrasing.take(cues.fell), phrasing.take(cues.rose)];
  for (const cue of [cues.moved, 'so much|so|much|did|does|is|was|has']) phrasing.take(cue);
  const change = {
    query: reader.read(phrasing.rest),
    direction: fell ? (-1 as const) : rose ? (1 as const) : undefined,
  };
  return { kind: 'passage', query, asked, change };
}

function readGuidance(text: string, reader: Reader): GuidanceShape {
  const phrasing = new Phrasing(text, reader.glossary);
  phrasing.take(`(?:${cues.guidance})(?: range)?(?: for)?`);
  const point = (['low', 'midpoint', 'high'] as const).find((each) =>
    phrasing.take(`(?:${cues.points[each]})(?: of)?`),
  );
  phrasing.take(cues.revised);
  return { kind: 'guidance', query: reader.read(phrasing.rest), point, whole: !namesSubject(phrasing) };
}

function readLadder(whole: Query, filing: Filing, reader: Reader): LadderShape {
  const phrasing = new Phrasing(whole.clauses.ask, reader.glossary);
  const latest = latestPeriod(filing)?.fiscalYear ?? Infinity;
  const toCome = whole.periods.filter(({ fiscalYear }) => fiscalYear > latest).length;
  for (const cue of [cues.byPeriod, cues.display]) phrasing.take(cue);
  return { kind: 'ladder', query: { ...reader.read(phrasing.rest), periods: toCome > 0 ? whole.periods : [] } };
}

/** "Is e-commerce growing?" is not to be judged by the whole company's figures. */
function isOfPart({ topic, text }: Query): boolean {
  if (says(askedIn(text), 'company')) return false;
  const [subject = ''] = topic.split(new RegExp(`${cues.judgement}|${Object.keys(cues.judged).join('|')}`, 'i'));
  return (
    /^(?:is|are)\b/i.test(subject) &&
    contentWords(subject).some((word) => word.weight === 1 && !isEveryday(word) && !word.text.endsWith('ly'))
  );
}

/** "Is liquidity healthy?" gets the metrics that it names, or those that analysts judge it by, over time. */
export function readJudgement(whole: Query, reader: Reader): TableShape | undefined {
  const asked = askedIn(whole.text);
  const usual = Object.entries(cues.judged).find(([words]) => new RegExp(words, 'i').test(asked))?.[1] ?? [];
  // "Asset-light" names no assets, and the metric to judge by may be named only among the instructions.
  const inQuestion = measurableIn(asked.replace(/asset[ -](?:light|heavy)/i, ''), reader.glossary);
  const metrics = measurableIn(whole.text, reader.glossary).filter((name) => namesMetric(name, reader.glossary));
  const named = metrics.every((name) => inQuestion.includes(name)) ? inQuestion : [...new Set(metrics)];
  if (named.length === 0 && isOfPart(whole)) return undefined;
  const terms = (named.length > 0 ? named : usual).flatMap((name) => reader.glossary.lookup(name) ?? []);
  const [first, ...others] = terms.map((term) => ({ ...queryFor(term), periods: whole.periods.slice(-1) }));
  return first && { kind: 'table', queries: [first, ...others], measure: 'level', trend: true, judgement: true };
}

export function readerFor(filing: Filing, glossary: Glossary): Reader {
  return { filing, glossary, words: () => tableWordsOf(filing), read: (text) => readQuery(text, filing, glossary) };
}

/** A reader for parts of a question, which keeps what the whole of it says about statements, basis, inputs and rounding. */
function within(whole: Query, reader: Reader): Reader {
  const read = (text: string): Query => {
    const alone = reader.read(text);
    const given = alone.clauses.inputs && inputsInWords(whole.clauses.inputs ?? {});
    const query = given ? reader.read(text + given) : alone;
    const clauses = { ...query.clauses, statements: whole.clauses.statements };
    return { ...query, clauses, presentation: whole.presentation, ...(whole.basis && { basis: whole.basis }) };
  };
  return { ...reader, read };
}

/** Organic growth is read off the filing, and never worked out from two years' sales. */
function withOwnRate(shape: Shape | undefined, ask: string): Shape | undefined {
  if (shape?.kind !== 'table' || !shape.split || !says(ask, cues.ownRates)) return shape;
  const { split, measure, ranking, queries } = shape;
  if (measure !== 'growth' && !ranking?.eitherMeasure) return shape;
  return {
    ...shape,
    queries: [{ ...queries[0], periods: queries[0].periods.slice(queries[0].isChange ? -1 : 0) }],
    split: { ...split, isRate: true },
    measure: 'level',
    ranking: ranking && { ...ranking, eitherMeasure: false },
  };
}

/** Reads a question as one route has it. Undefined when its words do not make that shape, as one item makes no list. */
export function readAs(route: Route, query: Query, filing: Filing, reader: Reader): Shape | undefined {
  const spelled = withRunsSpelled(query.text);
  const whole = spelled === query.text ? query : reader.read(spelled);
  const { ask } = whole.clauses;
  switch (route) {
    case 'value':
      return { kind: 'value', query };
    case 'passage':
      return passageShape(query, reader);
    case 'judgement':
      return readJudgement(whole, reader) ?? passageShape(whole, reader);
    case 'guidance':
      return readGuidance(ask, reader);
    case 'ladder':
      return readLadder(whole, filing, reader);
    case 'choice':
      return withOwnRate(readChoice(askedIn(whole.text).replace(/[?.]$/, ''), whole, reader), ask);
    case 'breakdown':
      return orEachAlone(withOwnRate(readBreakdown(ask, whole, reader), ask), whole, reader);
    case 'list':
      return readList(ask, whole, reader);
    case 'series':
      return readSeries(ask, whole, reader);
  }
}

/** Reads what a question asks for, and in which shapes. */
export function readShape(
  text: string,
  filing: Filing,
  reader: Reader,
  routed = routesOf(text, reader.glossary),
): Shape {
  const prices = readPrices(text, reader);
  if (prices) return prices;
  const query = reader.read(text);
  const routes = routesFor(query, routed, reader);
  const asked = askedIn(text);
  const credit = CREDIT.find(([, cue]) => says(query.clauses.ask, cue))?.[0];
  if (credit && routes[0]!.name !== 'judgement' && !says(asked, cues.reason)) return { kind: credit, query };
  const [first = { kind: 'value', query }, ...rest] = routes.flatMap(({ name, chance }): Shape | [] => {
    const isWorthIt = chance >= WORTH_TRYING || name === 'value';
    const shape = isWorthIt && readAs(name, query, filing, within(query, reader));
    return shape ? { ...shape, route: shape.kind === 'passage' ? 'passage' : name, chance } : [];
  });
  // No figure answers "why", and no result stands in for guidance.
  if (first.kind === 'passage' && says(asked, cues.reason)) return first;
  const guidance = (): Shape => readGuidance(query.clauses.ask, within(query, reader));
  const isGuided = says(query.clauses.ask, cues.guidance);
  if (isGuided && first.kind !== 'passage') return guidance();
  const words = [first, ...rest].find(({ kind }) => kind === 'passage');
  const others = rest.filter((each) =>
    each.kind === 'passage' ? each === words : !isGuided || each.kind === 'guidance',
  );
  const mayBeGuided =
    first.kind === 'passage' && says(asked, cues.intends) && measurableIn(asked, reader.glossary).length > 0;
  if (!mayBeGuided) return { ...first, others };
  return { ...guidance(), others: [first, ...others.filter(({ kind }) => kind !== 'guidance')] };
}
