import { join } from 'node:path';
import { Argument, program } from 'commander';
import { createGlossary } from '../../src/glossary/glossary';
import { finqaExamples } from '../datasets/finqa/examples';
import { readFinqa } from '../datasets/finqa/record';
import { trainingExamples } from '../datasets/trainingExamples';
import { prepareCandidates, prepareQuestions } from './prepare';

const STAGES = { candidates: prepareCandidates, questions: prepareQuestions };

void program
  .description('Computes the inputs that the Python training code reads. `npm run train` calls this.')
  .addArgument(new Argument('<stage>').choices(Object.keys(STAGES)))
  .arguments('<data> <models> <out>')
  .action(async (stage: keyof typeof STAGES, data: string, models: string, out: string) => {
    const shared = { glossary: createGlossary(), models, out };
    const dev = finqaExamples(readFinqa(join(data, 'finqa', 'dev.jsonl.gz')));
    await STAGES[stage]({ ...shared, split: 'dev', examples: dev });
    await STAGES[stage]({ ...shared, split: 'train', examples: trainingExamples(data, shared.glossary) });
  })
  .parseAsync();
