import { isExcerpt } from '../../filing/excerpt';
import { reportFor } from '../../library/reach';
import { filingOf, type Subject } from '../../library/subject';
import { figuresOf } from '../../program/operands';
import type { Query } from '../../query/query';
import cues from '../../query/shapes/cues.json';
import { says } from '../../query/shapes/phrasing';
import { isUnanchored, passageShape, readerFor } from '../../query/shapes/readShape';
import type { Shape, TableShape } from '../../query/shapes/shape';
import type { Answer } from '../answer';
import { lazy } from '../lazy';
import type { Result } from '../result';
import { breakdownTable } from './breakdownTable';
import { choose, transposed } from './choice';
import { SURE_OF_SHAPE, tryShapes, type Tried } from './chooseShape';
import { covenantLimit, headroomTable } from './covenants';
import { doubted } from './grid';
import { guidanceResult } from './guidance';
import { ladderResult } from './ladder';
import { totalLiquidity, undrawnCredit } from './liquidity';
import { passageResult, passagesBehind } from './passages';
import { factsToCheck } from './places';
import { seriesTable } from './series';
import type { Setting } from './setting';
import { orBeyondYesOrNo } from './whether';

const LOOKS_AHEAD = /expect|estimat|future|schedul|project|\b20\d\d\b.*\bthereafter|^\W*(?:fiscal )?20\d\d\b/i;
const WORTH_A_DOUBT = 0.3;
const OTHER_SHAPE = 'The question may ask for another kind of answer than this.';
const NO_FIGURES = 'No figures were found for this, so here is the nearest that the filing says.';

/** The things that a question lists are the rows of one table where it has them, or else are each found alone. */
async function listResult(shape: TableShape, asRows: TableShape, setting: Setting): Promise<Result> {
  const rows = await tableResult(asRows, setting);
  if (rows.status === 'answered') return rows;
  const each = await tableResult({ ...shape, asRows: undefined }, setting);
  const hasAll = 'rows' in rows && rows.rows.length === shape.queries.length;
  return each.status === 'answered' || !hasAll || rows.confidence < WORTH_A_DOUBT ? each : rows;
}

async function tableResult(shape: TableShape, setting: Setting): Promise<Result> {
  const { split, ranking, queries, asRows } = shape;
  if (asRows) return listResult(shape, asRows, setting);
  const table = split ? await breakdownTable(shape, split, setting) : await seriesTable(shape, setting);
  const [only, ...others] = table.rows.flatMap(({ cells }) => cells);
  if (!ranking && only && others.length === 0 && !shape.judgement) {
    const single = { ...only, status: table.status, notes: table.notes };
    return shape.trend ? doubted(single, `There is a figure for ${table.columns[0]} alone.`) : single;
  }
  if (!ranking) return table;
  const choice =
    table.kind === 'choice'
      ? table
      : choose(
          queries.length > 1 ? table : transposed(table),
          ranking,
          queries.length > 1 ? table.columns.length - 1 : 0,
        );
  const value = ranking.asValue && choice.rows[0]?.cells.at(-1);
  return value
    ? {
        ...value,
        question: choice.question,
        status: choice.status,
        notes: [`That is ${choice.name}.`, ...choice.notes],
      }
    : choice;
}

/** What the company expects is its guidance, or a figure in a sentence or a schedule. It is never a past period's row. */
async function intended(query: Query, setting: Setting): Promise<Result | undefined> {
  const { subject } = setting;
  const guidance = guidanceResult({ kind: 'guidance', query }, setting);
  if (guidance?.status === 'answered') return guidance;
  const answer = await setting.value(query, subject);
  const isActual = figuresOf(answer.steps).some(({ filing, factId }) => {
    const { facts, tables } = filingOf(subject, filing);
    const row = facts.find(({ id }) => id === factId)?.row;
    return row !== undefined && !LOOKS_AHEAD.test([row.label, tables[row.table]!.caption, ...row.parents].join(' '));
  });
  return isActual ? undefined : answer;
}

/** The result in the shape asked for. Undefined where the filing has no figures of that kind. */
async function figuresFor(shape: Exclude<Shape, { kind: 'passage' }>, setting: Setting): Promise<Result | undefined> {
  const value = (): Promise<Answer> =>
    setting.value(shape.kind === 'table' ? shape.queries[0] : shape.query, setting.subject);
  switch (shape.kind) {
    case 'value':
      return says(setting.question, cues.intends) ? intended(shape.query, setting) : value();
    case 'table':
      return tableResult(shape, setting);
    case 'ladder':
      return ladderResult(shape, setting);
    case 'guidance':
      return guidanceResult(shape, setting);
    case 'liquidity':
      return totalLiquidity(shape.query, setting);
    case 'undrawn':
      return undrawnCredit(shape.query, setting) ?? value();
    case 'covenant':
      return covenantLimit(shape.query, setting);
    case 'headroom':
      return headroomTable(shape.query, setting);
  }
}

/** It asks for a result, in a period whose report the library lacks. No other report's words stand in for that. */
function isUnreported({ text, periods }: Query, { history }: Subject): boolean {
  const isLacking = history && periods.some((period) => !reportFor(history.company, period).isHeld);
  return Boolean(isLacking) && !says(text, `${cues.intends}|${cues.reason}`);
}

/** Works out any of a question's shapes. Only the likeliest is worth running the models for. */
export function resultsFor(likeliest: Shape, setting: Setting): (shape: Shape) => Promise<Result | undefined> {
  return (shape) =>
    shape.kind === 'passage'
      ? passageResult(shape, setting)
      : figuresFor(shape, shape === likeliest ? setting : { ...setting, value: setting.cell });
}

/** The shapes to choose from, likeliest first. */
export function shapesOf(shape: Shape, { subject }: Setting): Shape[] {
  const mayQuote = shape.kind !== 'value' || !isUnreported(shape.query, subject);
  return [shape, ...(shape.others ?? []).filter(({ kind }) => mayQuote || kind !== 'passage')];
}

/** A ranking or a verdict that has no figures, and a split of nothing that is named, may be had in words. */
function wordsMayDo({ shape, result }: Tried, { question, glossary }: Setting): boolean {
  if (shape.kind !== 'table' || result.status !== 'not-found') return false;
  return Boolean(shape.ranking ?? shape.judgement) || isUnanchored(shape, question, glossary);
}

/** Whether the first passage only says what a sure value does. */
function quotesValue(words: Result, value: Result): boolean {
  if (words.kind !== 'passage' || value.kind !== 'value' || value.status !== 'answered') return false;
  const [figure, ...others] = figuresOf(value.steps);
  return others.length === 0 && figure !== undefined && (words.passages[0]?.text.includes(figure.printed) ?? false);
}

/**
 * A sure figure comes with its sentence, and so says more than that sentence alone. Whoever pastes a page has read it,
 * so to them even a likely figure is of more use.
 */
function withoutNeedlessQuote(tried: Tried[], { filing }: Subject): Tried[] {
  const value = tried.find(({ result }) => result.kind === 'value' && result.confidence >= WORTH_A_DOUBT);
  const words = tried[0]?.result;
  const isNeedless = value && words?.kind === 'passage' && (isExcerpt(filing) || quotesValue(words, value.result));
  return isNeedless ? [value, ...tried.filter((each) => each !== value)] : tried;
}

/** The best result, with a doubt if it is a close thing. If the runner-up is passages, they come with it. */
function withRivals({ result, chance }: Tried, rivals: Tried[]): Result {
  const agreeing = rivals.filter(
    (rival) => rival.result.display === result.display || quotesValue(rival.result, result),
  );
  if (agreeing.reduce((sum, each) => sum + each.chance, chance) >= SURE_OF_SHAPE) return result;
  const { passages } = result.kind === 'passage' ? result : rivals[0]!.result;
  return doubted({ ...result, ...(passages?.length && { passages }) }, OTHER_SHAPE);
}

/** Answers a question in the best of the shapes that it was read as. */
export async function answerShape(shape: Shape, setting: Setting): Promise<Result> {
  const { question, subject, glossary } = setting;
  const tried = await tryShapes(shapesOf(shape, setting), resultsFor(shape, setting), setting);
  const words = lazy(async () => {
    const reader = readerFor(subject.filing, glossary);
    const known = tried.find(({ result }) => result.kind === 'passage');
    return known?.result ?? passageResult(passageShape(reader.read(question), reader), setting);
  });
  const [best, ...rivals] = withoutNeedlessQuote(tried, subject);
  let result = best ? withRivals(best, rivals) : await words();
  if (best && wordsMayDo(best, setting) && (await words()).status !== 'not-found')
    result = doubted(await words(), NO_FIGURES);
  const asValue = [shape, best?.shape].find((each) => each?.kind === 'value');
  if (asValue) result = await orBeyondYesOrNo(result, asValue.query, setting, words);
  return { ...result, question, facts: factsToCheck(result, shape, setting) };
}

/** Figures that come from sentences are shown with those sentences. */
export function withPassages(result: Result, subject: Subject): Result {
  const passages = result.kind === 'passage' ? [] : passagesBehind(result.facts, subject);
  return passages.length > 0 ? { ...result, passages } : result;
}
