import type { Command } from 'commander';
import { jsonOption, modelsOption } from '../../src/cli/options';
import { print, printJson, printNotice, terminalTask } from '../../src/cli/output';
import { createGlossary } from '../../src/glossary/glossary';
import { openEmbedder } from '../../src/inference/sentenceEmbedder';
import { createDefinitionRetriever } from '../../src/retrieval/definitions';
import { readRecords } from '../datasets/records';
import {
  LABELLED_QUESTION,
  retrieveForAll,
  scoreDefinitions,
  wasFound,
  type DefinitionScores,
  type Outcome,
} from '../evaluation/definitions';

interface Options {
  models: string;
  json?: boolean;
  check?: boolean;
}

const LEAST_FOUND = 0.9;

const TITLES: Record<keyof DefinitionScores, string> = {
  found: 'Relevant definition in the top 3',
  foundNamed: '  where the question names a term',
  foundDescribed: '  where it only describes one',
  irrelevant: 'Returned definitions not labelled relevant',
  irrelevantFirst: '  among those returned first',
  unneeded: 'Questions that need none but got one',
};

export function register(evaluate: Command): void {
  evaluate
    .command('definitions')
    .description('measure the external retriever on labelled questions')
    .argument('<data>', 'JSON Lines of {question, kind, relevant}')
    .option('--check', `exit with 1 when under ${LEAST_FOUND * 100}% of the questions get a relevant definition`)
    .addOption(modelsOption())
    .addOption(jsonOption())
    .action(async (data: string, { models, json, check }: Options) => {
      const questions = readRecords(data, LABELLED_QUESTION, 'labelled question');
      const options = { models, log: printNotice, ...terminalTask };
      const retriever = await createDefinitionRetriever(createGlossary(), await openEmbedder(models), options);
      const outcomes = await retrieveForAll(questions, retriever);
      const scores = scoreDefinitions(outcomes);
      if (json) printJson(scores);
      else printReport(outcomes, scores);
      if (check && scores.found.count < LEAST_FOUND * scores.found.of) process.exitCode = 1;
    });
}

function printReport(outcomes: Outcome[], scores: DefinitionScores): void {
  for (const { question, returned } of outcomes.filter((outcome) => outcome.kind !== 'none' && !wasFound(outcome))) {
    print(`Missed: ${question} (got ${returned.join('; ') || 'none'})`);
  }
  for (const [name, title] of Object.entries(TITLES)) {
    const { count, of } = scores[name as keyof DefinitionScores];
    if (of > 0) print(`${title.padEnd(45)}${((100 * count) / of).toFixed(1).padStart(6)}%  (${count} of ${of})`);
  }
}
