import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Glossary } from '../../src/glossary/glossary';
import { openModel } from '../../src/inference/model';
import { openEmbedder } from '../../src/inference/sentenceEmbedder';
import { openVocabulary } from '../../src/inference/vocabulary';
import { readQuery } from '../../src/query/read';
import { createDefinitionRetriever } from '../../src/retrieval/definitions';
import { indexOf } from '../../src/retrieval/factIndex';
import { queryOf } from '../../src/retrieval/query';
import type { Example } from '../datasets/example';
import { candidatesRecord } from './candidatesRecord';
import { LAYOUT } from './layout';
import { questionRecord, type Labelled } from './records';
import { TokenTable } from './tokenTable';

export interface Preparation {
  examples: AsyncIterable<Example> | Iterable<Example>;
  split: 'train' | 'dev';
  glossary: Glossary;
  models: string;
  out: string;
}

/** The feature ranker is small and its inputs are large, so it gets only some of the plentiful sources. */
const ONE_IN: Record<Example['source'], number> = {
  finqa: 1,
  tatqa: 1,
  convfinqa: 1,
  generated: 2,
  metric: 1,
  augmented: 2,
};
/** Embedding is the slow part of preparing, and the generator must cope without definitions anyway. */
const ONE_IN_WITH_DEFINITIONS = 12;

export async function prepareCandidates({ examples, split, glossary, models, out }: Preparation): Promise<void> {
  const vocabulary = await openVocabulary(models);
  const files = openFiles(out, `${split}.candidates.jsonl`, `${split}.features`);
  let count = 0;
  for await (const example of labelled(examples, glossary)) {
    if (++count % ONE_IN[example.source] !== 0) continue;
    const query = queryOf(example.question, indexOf(example.filing), glossary);
    const prepared = candidatesRecord(example, { query, vocabulary });
    if (prepared) files.write(prepared.record, prepared.bytes);
  }
  files.close();
}

/** Needs the trained feature ranker, which picks the facts that the other models learn from. */
export async function prepareQuestions({ examples, split, glossary, models, out }: Preparation): Promise<void> {
  const vocabulary = await openVocabulary(models);
  const featureRanker = await openModel<'logits'>(models, 'featureRanker.onnx', 'cpu', { intraOpNumThreads: 1 });
  const retriever = await createDefinitionRetriever(glossary, await openEmbedder(models), { models });
  const files = openFiles(out, `${split}.jsonl`, `${split}.tokens`);
  writeFileSync(join(out, 'layout.json'), JSON.stringify(LAYOUT));

  let [count, row] = [0, 0];
  for await (const example of labelled(examples, glossary)) {
    const query = queryOf(example.question, indexOf(example.filing), glossary);
    const definitions = count++ % ONE_IN_WITH_DEFINITIONS === 0 ? await retriever.retrieve(example.question) : [];
    const table = new TokenTable(row);
    files.write(await questionRecord(example, definitions, { query, vocabulary }, featureRanker, table), table.bytes());
    row = table.nextRow;
  }
  files.close();
}

/** Generated questions stand for an analyst's, so they are read as the engine reads those. */
async function* labelled(examples: Preparation['examples'], glossary: Glossary): AsyncIterable<Labelled> {
  for await (const example of examples) {
    const { gold, source, question, filing } = example;
    if (gold === undefined) continue;
    yield {
      ...example,
      gold,
      question: source === 'generated' || source === 'metric' ? readQuery(question, filing, glossary).core : question,
    };
  }
}

function openFiles(
  folder: string,
  recordsName: string,
  bytesName: string,
): { write(record: object, bytes: Buffer): void; close(): void } {
  mkdirSync(folder, { recursive: true });
  const [records, binary] = [openSync(join(folder, recordsName), 'w'), openSync(join(folder, bytesName), 'w')];
  return {
    write(record, bytes) {
      writeSync(records, `${JSON.stringify(record)}\n`);
      writeSync(binary, bytes);
    },
    close: () => [records, binary].forEach((file) => closeSync(file)),
  };
}
