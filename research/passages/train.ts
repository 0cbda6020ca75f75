// Fits the passage ranker: `npx tsx research/passages/train.ts DATA`. `TICKMARK_CACHE` keeps the embeddings.
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { run } from '../../scripts/run';
import { openFiling } from '../../src/files/openFiling';
import { passageVectors } from '../../src/files/passageVectors';
import { createGlossary } from '../../src/glossary/glossary';
import { openEmbedder } from '../../src/inference/sentenceEmbedder';
import { ELSEWHERE, silenceFeatures } from '../../src/retrieval/passages/features';
import { askedOf } from '../../src/retrieval/passages/passages';
import { byWords, candidatesFor } from '../../src/retrieval/passages/ranking';
import { runsOf } from '../../src/retrieval/passages/runs';
import { RunVectors } from '../../src/retrieval/passages/vectors';
import { libraryFilings } from '../datasets/libraryFilings';
import { Random } from '../datasets/random';
import { fitSoftmax, type Choice } from '../fitting/softmax';
import { passageExamples } from './examples';

/** One filing each of companies that are neither reserved nor in the questions that score passages. */
const FILINGS = `amzn-10k-2024.htm crm-10k-2025.htm jnj-10k-2022.pdf khc-10k-2023.htm ma-10k-2024.htm meta-10k-2024.htm
  wmt-10k-2023.pdf rtx-10k-2023.htm bmy-10k-2023.htm mmm-10q-2023q2.htm hon-10q-2023q2.htm xom-10q-2025q2.htm
  pfe-release-2023q2.pdf`.split(/\s+/);
const ROOT = resolve(__dirname, '../..');

run(async () => {
  const [data = ''] = process.argv.slice(2);
  const glossary = createGlossary();
  const embedder = await openEmbedder(resolve(ROOT, 'models'));
  const choices: Choice[] = [];
  for (const { file, path } of libraryFilings(data).filter(({ file }) => FILINGS.includes(file))) {
    const filing = await openFiling(path);
    const vectors = await RunVectors.open(filing, embedder, passageVectors);
    await vectors.fill();
    const examples = passageExamples(filing, glossary, new Random(file));
    const embedded = await embedder.embed(examples.map(({ question }) => question));
    for (const [at, { question, answers }] of examples.entries()) {
      const asked = askedOf(question, filing, glossary);
      const runs = { all: runsOf(filing).all, byWords: byWords(asked) };
      const options = candidatesFor(asked, runs, { question: embedded[at]!, vectors }, glossary).map(
        ({ run: { sentences }, features }) => ({ features, right: sentences.some(({ fact }) => answers?.(fact)) }),
      );
      const missed = { features: ELSEWHERE, right: answers !== undefined && !options.some(({ right }) => right) };
      choices.push({ options: [...options, { features: silenceFeatures(asked), right: !answers }, missed] });
    }
    console.log(`${file}: ${examples.length} questions on ${runsOf(filing).all.length} runs`);
  }
  const missed = choices.filter(({ options }) => options.at(-1)!.right).length;
  console.log(`The shortlist misses the answer for ${missed} of ${choices.length}.`);
  const weights = fitSoftmax(choices, { ridge: 3 });
  await writeFile(resolve(ROOT, 'src/retrieval/passages/weights.json'), `${JSON.stringify(weights, null, 2)}\n`);
});
