import { filingOf, type Subject } from '../../library/subject';
import { figuresOf } from '../../program/operands';
import type { Query } from '../../query/query';
import cues from '../../query/shapes/cues.json';
import { says } from '../../query/shapes/phrasing';
import { isUnanchored, mayWantWords, passageShape, readerFor } from '../../query/shapes/readShape';
import type { Shape, TableShape } from '../../query/shapes/shape';
import type { Answer } from '../answer';
import type { Result } from '../result';
import { breakdownTable } from './breakdownTable';
import { choose, transposed } from './choice';
import { covenantLimit, headroomTable } from './covenants';
import { doubted } from './grid';
import { guidanceResult } from './guidance';
import { ladderTable } from './ladder';
import { totalLiquidity, undrawnCredit } from './liquidity';
import { passageResult, passagesBehind } from './passages';
import { seriesTable } from './series';
import type { Setting } from './setting';

const LOOKS_AHEAD = /expect|estimat|future|schedul|project|\b20\d\d\b.*\bthereafter|^\W*(?:fiscal )?20\d\d\b/i;
const NO_FIGURES = 'No figures were found for this, so here is the nearest that the filing says.';

async function tableResult(shape: TableShape, setting: Setting): Promise<Result> {
  const { split, ranking, queries } = shape;
  const table = split ? await breakdownTable(shape, split, setting) : await seriesTable(shape, setting);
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
      return ladderTable(shape, setting);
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

/** The passages for a question that got no sure figures, where words may do instead. */
async function orWords(figures: Result | undefined, shape: Shape, setting: Setting): Promise<Result> {
  const { question, subject, glossary } = setting;
  const reader = readerFor(subject.filing, glossary);
  const query = shape.kind === 'value' ? shape.query : reader.read(question);
  if (shape.kind === 'table' && isUnanchored(shape, question, glossary)) {
    const words = await passageResult(passageShape(query, reader), setting);
    return words.status === 'not-found' && figures ? figures : words;
  }
  const isOpen =
    shape.kind === 'value'
      ? mayWantWords(query, glossary)
      : shape.kind === 'table' && (shape.ranking ?? shape.judgement);
  if (figures && (!isOpen || (shape.kind !== 'value' && figures.status !== 'not-found'))) return figures;
  // A figure in a sentence comes with that sentence, and so answers either way.
  if (
    figures?.kind === 'value' &&
    figures.facts.some(({ used, kind }) => used && kind === 'sentence') &&
    typeof figures.value === 'number'
  )
    return figures;
  const words = await passageResult(passageShape(query, reader), setting);
  if (figures && figures.confidence >= words.confidence) return figures;
  return shape.kind === 'table' ? doubted(words, NO_FIGURES) : words;
}

/** Answers a question in the shape that it was read as. */
export async function answerShape(shape: Shape, setting: Setting): Promise<Result> {
  if (shape.kind === 'passage' && shape.tentative) {
    const value = await setting.cell(shape.query, setting.subject);
    if (value.status === 'answered' && typeof value.value === 'number') return value;
  }
  if (shape.kind === 'passage') return passageResult(shape, setting);
  const figures = await figuresFor(shape, setting);
  return {
    ...(figures?.status === 'answered' ? figures : await orWords(figures, shape, setting)),
    question: setting.question,
  };
}

/** Figures that come from sentences are shown with those sentences. */
export function withPassages(result: Result, subject: Subject): Result {
  const passages = result.kind === 'passage' ? [] : passagesBehind(result.facts, subject);
  return passages.length > 0 ? { ...result, passages } : result;
}
