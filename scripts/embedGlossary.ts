import { resolve } from 'node:path';
import { builtInTerms } from '../src/glossary/builtIn';
import { builtInVectorFile, definitionVectors } from '../src/inference/definitionVectors';
import { openEmbedder } from '../src/inference/sentenceEmbedder';
import { readVectorFile } from '../src/inference/vectorFile';

/** Stores the built-in definitions' vectors in a models folder, so that no question waits for them. */
async function embedGlossary(models = resolve(__dirname, '../models')): Promise<void> {
  const file = builtInVectorFile(models);
  const embedder = await openEmbedder(models);
  await definitionVectors(builtInTerms, embedder, { cache: file });
  const { size } = await readVectorFile(file, embedder);
  if (size < builtInTerms.length) throw new Error(`Cannot write ${file}.`);
  console.log(`${file} holds the vectors of ${size} definitions.`);
}

void embedGlossary(process.argv[2]);
