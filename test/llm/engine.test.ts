import assert from 'node:assert/strict';
import { createEngine } from '../../src/engine/engine';
import type { Result } from '../../src/engine/result';
import { createLanguageModelGenerator } from '../../src/generation/llm/generator';
import { createGlossary } from '../../src/glossary/glossary';
import { readTeam } from '../glossary/csv';
import { libraryOf } from '../library/ask';
import { MODELS } from '../retrieval/pages';
import { report, valuesOf } from '../shapes/answering';
import { evidenceIn, idOf, replyOf } from './replies';

const { terms } = readTeam(
  'Term,Definition,Formula,Row labels',
  'Beacon sales,What the marine segment sells.,,Marine',
  'Lighthouse levy,What we owe the harbour.,[beacon sales] * 2.5%,',
);
const engine = createEngine({ models: MODELS, device: 'cpu', glossary: createGlossary(terms) });

type Reply = (messages: string[]) => string;

const lookUp =
  (printed: string): Reply =>
  (messages) =>
    replyOf([`lookup ${idOf(printed, messages)}`]);

/** Answers with a model that gives these replies in turn, and keeps what it was sent. */
async function ask(
  question: string,
  replies: Reply[],
  source: Parameters<typeof engine.answer>[0] = report,
): Promise<{ result: Result; sent: string[][] }> {
  const sent: string[][] = [];
  const generator = createLanguageModelGenerator({
    provider: 'openai',
    complete({ messages }) {
      const texts = messages.map(({ text }) => text);
      const reply = replies[sent.push(texts) - 1] ?? assert.fail('The model was asked once too often.');
      return Promise.resolve(reply(texts));
    },
  });
  return { result: await engine.answer(source, question, { generator }), sent };
}

function valueAndWriter(result: Result): unknown[] {
  return result.kind === 'value' ? [result.value, result.generator] : [result.kind];
}

describe('With a language model chosen', function () {
  this.timeout(60_000);
  const NET_INCOME = 'What was net income in 2024?';

  it("it is sent a team's formula, with its line items and an id for its number", async () => {
    const { result, sent } = await ask('What was the lighthouse levy in 2024?', [
      (messages) => replyOf([`multiply ${idOf('700', messages)} c1`]),
    ]);
    const { methods, numbers } = evidenceIn(sent[0]!);
    assert.deepEqual(
      methods.map(({ term, formulas, rowLabels }) => [term, formulas ?? rowLabels]),
      [
        ['Lighthouse levy', ['[beacon sales] * 2.5%']],
        ['Beacon sales', ['Marine']],
      ],
    );
    assert.deepEqual(numbers, [{ id: 'c1', printed: '2.5%' }]);
    assert.deepEqual(valueAndWriter(result), [17.5e6, 'openai']);
  });

  it('a program for the wrong year is sent back, and its repair is taken', async () => {
    const { result, sent } = await ask(NET_INCOME, [lookUp('75'), lookUp('135')]);
    assert.match(sent[1]?.at(-1) ?? '', /not for the periods that the question names: .*2024/);
    assert.deepEqual(valueAndWriter(result), [135e6, 'openai']);
  });

  it('a number for a yes-or-no question is sent back', async () => {
    const { result, sent } = await ask('Was net income higher in 2024 than in 2023?', [
      (messages) => replyOf([`subtract ${idOf('135', messages)} ${idOf('75', messages)}`]),
      (messages) => replyOf([`greater ${idOf('135', messages)} ${idOf('75', messages)}`]),
    ]);
    assert.match(sent[1]?.at(-1) ?? '', /yes or no/);
    assert.deepEqual(valueAndWriter(result), ['yes', 'openai']);
  });

  it('the wrong year twice is a failure of the model, and no finding about the filing', () =>
    assert.rejects(ask(NET_INCOME, [lookUp('75'), lookUp('75')]), { failure: 'invalid' }));

  it('what it does not find among its facts gets the local answer, with a note', async () => {
    const { result } = await ask(NET_INCOME, [() => replyOf([], { missing: 'net income' })]);
    assert.deepEqual(valueAndWriter(result), [135e6, 'formula']);
    assert.match(result.notes.join(' '), /local models answered instead. The language model did not find/);
  });

  it('what neither finds is not found', async () => {
    const { result } = await ask('What was net income in 2011?', [() => replyOf([], { missing: '2011' })]);
    assert.equal(result.status, 'not-found');
  });

  it('its confidence comes from the checks, so another row is never answered', async () => {
    const right = (await ask(NET_INCOME, [lookUp('135')])).result;
    const wrong = (await ask(NET_INCOME, [lookUp('1,000')])).result;
    assert.equal(right.status, 'answered');
    assert.ok(valueAndWriter(wrong)[0] === 135e6 || (wrong.status === 'unsure' && wrong.confidence < 0.5));
  });

  it('a table is filled with no request', async () => {
    const { result } = await ask('Net sales and net income for 2022, 2023 and 2024', []);
    assert.deepEqual(Object.values(valuesOf(result)), [
      [640, 800, 1000],
      [25, 75, 135],
    ]);
  });

  it('so is a table of companies', async () => {
    const reportOf = (company: string, income: number): Parameters<typeof libraryOf>[0][number] => ({
      company,
      year: 2024,
      tables: { income: ['Net sales | $ 1,000 | 800', `Net income | ${income} | 75`] },
    });
    const library = libraryOf([reportOf('Harbour Lighting Inc.', 135), reportOf('Quayside Ropes Inc.', 90)]);
    const { result } = await ask('Net income of Harbour Lighting and Quayside Ropes in 2024', [], library);
    assert.deepEqual(Object.values(valuesOf(result)).flat(), [135, 90]);
  });

  it('a choice is made with no request', async () => {
    const { result } = await ask('Which segment had the highest net sales in 2024?', []);
    assert.equal(result.kind === 'choice' && result.name, 'Marine');
  });

  it("a question that wants words gets the filing's own, with no request", async () => {
    const { result } = await ask('Why did Aviation net sales decrease?', []);
    assert.match(result.kind === 'passage' ? result.passages[0]!.text : '', /runway contract in Oslo/);
  });
});
