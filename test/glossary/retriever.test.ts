import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { readRecords } from '../../research/datasets/records';
import { LABELLED_QUESTION, retrieveForAll, scoreDefinitions } from '../../research/evaluation/definitions';
import { createGlossary } from '../../src/glossary/glossary';
import type { Embedder } from '../../src/inference/embedder';
import { openEmbedder } from '../../src/inference/sentenceEmbedder';
import { createDefinitionRetriever, type DefinitionRetriever } from '../../src/retrieval/definitions';
import { readFinrad, readTeam } from './csv';

const models = resolve(__dirname, '../../models');

describe('The definition retriever', () => {
  const logged: string[] = [];
  const progress: string[] = [];
  let embedder: Embedder;
  let retriever: DefinitionRetriever;
  const termsFor = async (question: string): Promise<string[]> =>
    (await retriever.retrieve(question)).map(({ term }) => term);

  before(async () => {
    embedder = await openEmbedder(models);
    const options = {
      models,
      log: (line: string) => logged.push(line),
      progress: (line: string) => progress.push(line),
    };
    retriever = await createDefinitionRetriever(createGlossary(), embedder, options);
  });

  it('finds a stored vector for every built-in definition', () => {
    assert.deepEqual(progress, [], 'The glossary has changed: run `npm run embed-glossary`.');
  });

  it('logs the index in use', () => assert.match(logged.join(), /definitions with (?:FAISS|ONNX Runtime)/));

  it('puts the terms that a question names first, and gives at most three', async () => {
    const found = await retriever.retrieve('Compare capex, goodwill, EBITDA and the quick ratio.');
    assert.deepEqual(
      found.map(({ named }) => named),
      [true, true, true],
    );
  });

  it('finds a term that is only described', async () => {
    const [first] = await retriever.retrieve('What is the value of the orders that have not been delivered yet?');
    assert.deepEqual([first?.term, first?.named, first?.source], ['backlog', false, 'Tickmark glossary']);
  });

  it('scores by the inner product of the normalised embeddings', async () => {
    const question = 'What was goodwill?';
    const [{ term, definition, score } = assert.fail()] = await retriever.retrieve(question);
    const [a = [], b = []] = await embedder.embed([question, `${term}: ${definition}`]);
    assert.ok(Math.abs(score - [...a].reduce((sum, value, at) => sum + value * b[at]!, 0)) < 0.01);
  });

  it('gives nothing for a question that needs nothing', async () => {
    assert.deepEqual(await termsFor('How many ferries sail from Texas?'), []);
    assert.deepEqual(await termsFor(''), []);
  });

  it('passes over an ordinary word that is used in passing', async () => {
    assert.deepEqual(await termsFor('Which hobbies interest the chairman?'), []);
  });

  it('embeds only a few of 5,000 new terms for a question, and still finds the one that it describes', async () => {
    const filler = Array.from({ length: 5000 }, (_, at) => ({
      term: `Code ${at}`,
      definition: `Hours booked to job ${at}.`,
      source: 'test',
    }));
    const dwell = { term: 'Dwell', definition: 'The hours that a railcar waits in a yard.', source: 'test' };
    let embedded = 0;
    const embed: Embedder['embed'] = (texts) => ((embedded += texts.length), embedder.embed(texts));
    const glossary = createGlossary([...filler, dwell]);
    const large = await createDefinitionRetriever(glossary, { ...embedder, embed }, { models, mostToEmbed: 200 });
    assert.equal((await large.retrieve('How many hours do railcars wait in yards?'))[0]?.term, 'Dwell');
    assert.ok(embedded < 20, `${embedded} texts were embedded`);
  });

  it('searches imported terms too, and gives a name one definition', async () => {
    const imported = [
      ...readTeam('Term,Definition', 'Dwell,The hours that a railcar waits in a yard.').terms,
      ...readFinrad(
        ['Contango', 'A market in which later delivery costs more.'],
        ['Goodwill', 'The goodwill of a company.'],
      ),
    ];
    const wider = await createDefinitionRetriever(createGlossary(imported), embedder, { models });
    const sources = async (question: string): Promise<string[]> =>
      (await wider.retrieve(question)).map(({ source }) => source);
    assert.equal((await sources('How many hours do railcars wait in yards?'))[0], 'team.csv');
    assert.equal((await sources('What did contango add?'))[0], 'FinRAD (press)');
    assert.ok(!(await sources('What is the goodwill of the company?')).includes('FinRAD (press)'));
  });

  it('finds a relevant definition for 90% of the labelled questions that have one', async () => {
    const questions = readRecords(resolve(__dirname, 'definitionQuestions.jsonl'), LABELLED_QUESTION, 'question');
    const { found } = scoreDefinitions(await retrieveForAll(questions, retriever));
    assert.ok(found.count >= 0.9 * found.of, `${found.count} of ${found.of}`);
  });
});

describe('Scoring retrieved definitions', () => {
  it('counts what was found and what was not wanted', () => {
    const scores = scoreDefinitions([
      { question: '', kind: 'named', relevant: ['a'], returned: ['b', 'a'] },
      { question: '', kind: 'described', relevant: ['a'], returned: [] },
      { question: '', kind: 'none', relevant: [], returned: ['c'] },
    ]);
    assert.deepEqual(scores, {
      found: { count: 1, of: 2 },
      foundNamed: { count: 1, of: 1 },
      foundDescribed: { count: 0, of: 1 },
      irrelevant: { count: 2, of: 3 },
      irrelevantFirst: { count: 2, of: 2 },
      unneeded: { count: 1, of: 1 },
    });
  });
});
