import { resolve } from 'node:path';
import { builtInTerms } from '../src/glossary/builtIn';
import { builtInVectorFile, definitionVectors } from '../src/inference/definitionVectors';
import { openEmbedder } from '../src/inference/sentenceEmbedder';

/** Stores the built-in definitions' vectors in a models folder, so that no question waits for them. */
async function embedGlossary(models = resolve(__dirname, '../models')): Promise<void> {
  const file = builtInVectorFile(models);
  await definitionVectors(builtInTerms, await openEmbedder(models), { cache: file });
  console.log(`${file} holds the vectors of ${builtInTerms.length} definitions.`);
}

void embedGlossary(process.argv[2]);
