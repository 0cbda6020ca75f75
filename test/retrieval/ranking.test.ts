import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { openModel } from '../../src/inference/model';
import { openVocabulary } from '../../src/inference/vocabulary';
import { askedWords } from '../../src/retrieval/askedWords';
import { retrieveFacts, type RetrieverModels } from '../../src/retrieval/facts';
import { rankerInputs, rankerTensors } from '../../src/retrieval/rankerInputs';
import { links } from '../../src/retrieval/surroundings';
import { entryFor, glossary, longFiling, MODELS, page, queryOn } from './pages';

describe('the rankers of the internal retriever', () => {
  let models: RetrieverModels;
  before(async () => {
    models = {
      vocabulary: await openVocabulary(MODELS),
      featureRanker: await openModel(MODELS, 'featureRanker.onnx'),
      crossEncoder: await openModel(MODELS, 'crossEncoder.onnx'),
    };
  });

  async function ranked(question: string, filing: Filing, using = models): Promise<string[]> {
    return (await retrieveFacts(question, filing, glossary, using)).map(({ fact }) => fact.row?.label ?? fact.text);
  }

  const cases: [string, string[]][] = [
    ['free cash flow in 2024', ['Net cash provided by operating activities', 'Purchases of property and equipment']],
    ['What share of 2024 sales came from EMEA?', ['Europe, Middle East and Africa', 'Total']],
  ];
  for (const [question, rows] of cases) {
    it(`put every row that "${question}" needs among the first three`, async () => {
      const best = (await ranked(question, longFiling)).slice(0, 3);
      assert.deepEqual(best.filter((label) => rows.includes(label)).sort(), rows);
    });
  }

  it('rank a question alike whatever was asked before it', async () => {
    const first = await retrieveFacts('Americas sales', longFiling, glossary, models);
    await ranked('planned capex per physician', longFiling);
    assert.deepEqual(await retrieveFacts('Americas sales', longFiling, glossary, models), first);
  });

  it('find nothing for a question without words', async () => {
    assert.deepEqual(await ranked('?', page), []);
  });

  it('work with a feature ranker from version 0.1, which gives one logit a fact', async () => {
    const featureRanker: RetrieverModels['featureRanker'] = {
      ...models.featureRanker,
      async run(inputs) {
        const { data } = (await models.featureRanker.run(inputs)).logits;
        return { logits: { data: data.subarray(0, data.length / 2), dims: [data.length / 2] } };
      },
    };
    assert.equal((await ranked('net income in 2024', page, { ...models, featureRanker }))[0], 'Net income');
  });

  for (const question of ['zzz', '2024', 'of the', 'net sales from 2023 to 2024']) {
    it(`read only finite numbers, in full tensors, for "${question}"`, () => {
      const query = queryOn(question);
      const inputs = rankerInputs(query, askedWords(query, models.vocabulary), query.index.entries);
      for (const [name, { data, dims }] of Object.entries(rankerTensors(inputs, models.vocabulary))) {
        assert.ok(data.length === dims.reduce((a, b) => a * b) && data.every(Number.isFinite), name);
      }
    });
  }

  it('tie a row to its total and to a sentence that repeats it, and not to another table', () => {
    const entries = ['Americas (', 'Total', 'brought in', 'Physicians'].map((text) => entryFor(text, longFiling));
    const fromAmericas = links(queryOn('sales', longFiling), entries).subarray(1, entries.length);
    assert.deepEqual([...fromAmericas], [0b1000010, 0b10000, 0]);
  });
});
