import { join } from 'node:path';
import type { Command } from 'commander';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { terminalTask } from '../../src/cli/output';
import { createRetrievers } from '../../src/engine/retrievers';
import { createGlossary } from '../../src/glossary/glossary';
import { fitJudge, verdictOn } from '../binding/fitJudge';
import { gather } from '../binding/gather';
import { judgeLesson } from '../binding/judgeLessons';
import { crossValidated, questionsToLearn } from '../binding/lessons';
import { ModelAnswers } from '../binding/modelAnswers';
import { printVerdicts } from '../binding/report';
import { writeJson } from '../binding/weightFiles';

interface Options extends EngineOptions {
  questions?: string[];
  out?: string;
}

export function register(evaluate: Command): void {
  evaluate
    .command('confidence')
    .description('fit the confidence model on work filings, and score it on companies held out in turn')
    .argument('<data>', 'a folder with filings/, filings.tsv and questions.jsonl')
    .option('--questions <files...>', 'further labelled questions on the same filings')
    .option('--out <file>', 'where to write the weights')
    .addOption(modelsOption())
    .addOption(deviceOption())
    .action(async (data: string, { questions = [], out, models, device }: Options) => {
      const glossary = createGlossary();
      const asked = questionsToLearn(data, [join(data, 'questions.jsonl'), ...questions], terminalTask);
      const answers = new ModelAnswers(createRetrievers({ models, device }, glossary), glossary);
      const gathered = await gather(asked, () => true, answers, glossary);
      const lessons = gathered.map((each) => judgeLesson(each, false, glossary));
      if (out) await writeJson(out, fitJudge(lessons));
      printVerdicts('On companies held out in turn', crossValidated(lessons, fitJudge, verdictOn));
    });
}
