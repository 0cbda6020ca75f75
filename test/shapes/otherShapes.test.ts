import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import type { Result } from '../../src/engine/result';
import { createRetrievers } from '../../src/engine/retrievers';
import { findingsOf, prospectsOf } from '../../src/engine/shapes/findings';
import type { Setting } from '../../src/engine/shapes/setting';
import { answerShape } from '../../src/engine/shapes/shapes';
import weights from '../../src/engine/shapes/shapeWeights.json';
import { createGlossary } from '../../src/glossary/glossary';
import type { Query } from '../../src/query/query';
import { readerFor, readShape } from '../../src/query/shapes/readShape';
import type { Route } from '../../src/query/shapes/route';
import type { Shape } from '../../src/query/shapes/shape';
import { MODELS } from '../retrieval/pages';
import { engine, report } from './answering';

const glossary = createGlossary();
const retrievers = createRetrievers({ models: MODELS, device: 'cpu' }, glossary);

/** A question as a router with these chances has it, and the work that is then done for it. */
function routed(question: string, chances: Partial<Record<Route, number>>): [Shape, Setting, string[]] {
  const work: string[] = [];
  const cell = ({ text }: Query): Promise<Answer> => (work.push('value'), engine.ask(report, text, { quick: true }));
  const passages: Setting['passages'] = () => (work.push('passage'), retrievers.passages());
  const routes = Object.entries(chances).map(([name, chance]) => ({ name: name as Route, chance }));
  const shape = readShape(question, report, readerFor(report, glossary), routes);
  return [shape, { question, subject: { filing: report }, glossary, value: cell, cell, passages }, work];
}

async function asked(question: string, chances: Partial<Record<Route, number>>): Promise<[Result, string[]]> {
  const [shape, setting, work] = routed(question, chances);
  return [await answerShape(shape, setting), work];
}

describe('The choice among shapes', () => {
  it('gives the value of a row that the question names, though words were likelier', async () => {
    const [{ display }, work] = await asked('interest expense', { passage: 0.8, value: 0.2 });
    assert.deepEqual([display, work], ['$20 million', ['passage', 'value']]);
  });

  it('gives the words that answer where a likelier value is not found', async () => {
    const [{ kind, display }] = await asked('Where are the lamps assembled?', { value: 0.55, passage: 0.45 });
    assert.deepEqual([kind, display], ['passage', 'Our lamps are assembled at plants in Portugal and Vietnam.']);
  });

  it('leaves a value not found, where words were unlikely', async () => {
    const [{ kind, status }] = await asked('lenses bought in 2024', { value: 0.95, passage: 0.05 });
    assert.deepEqual([kind, status], ['value', 'not-found']);
  });

  it('tries nothing more after a sure value', async () => {
    const [{ status }, work] = await asked('net sales in 2023', { value: 0.8, passage: 0.2 });
    assert.deepEqual([status, work], ['answered', ['value']]);
  });

  it('gives a sure value in place of the passage that only quotes it', async () => {
    const [{ display, status }] = await asked('How big is the revolving credit facility?', {
      passage: 0.9,
      value: 0.1,
    });
    assert.deepEqual([display, status], ['$250 million', 'answered']);
  });

  it('doubts a value that only just wins', async () => {
    const [{ kind, status, notes }] = await asked('What were net sales?', { passage: 0.51, value: 0.49 });
    assert.deepEqual([kind, status], ['value', 'unsure']);
    assert.match(notes.join(), /another kind of answer/);
  });

  it('has a fitted weight for each feature', async () => {
    const question = 'net sales for 2023 and 2024 in total';
    const [shape, setting] = routed(question, { value: 0.4, series: 0.3, passage: 0.3 });
    const results = await Promise.all(
      [question, 'net sales for each year', 'Why did sales grow?'].map((each) => engine.answer(report, each)),
    );
    const names = [shape, ...shape.others!].flatMap((each, at) =>
      Object.keys({ ...prospectsOf(each, setting), ...findingsOf(each, results[at]!) }),
    );
    const isOfRoute = (name: string): boolean => name.startsWith('is ');
    const [made, fitted] = [[...new Set(names)], Object.keys(weights)].map((all) => all.filter((it) => !isOfRoute(it)));
    assert.deepEqual(made!.sort(), fitted!.sort());
  });
});
