import { join } from 'node:path';
import { program } from 'commander';
import { WEIGHTS } from '../../src/binding/figures/tally';
import { print, terminalTask } from '../../src/cli/output';
import { createRetrievers } from '../../src/engine/retrievers';
import { createGlossary } from '../../src/glossary/glossary';
import type { LabelledQuestion } from '../evaluation/questions';
import { fitJudge, isOnPage, verdictOn } from './fitJudge';
import { fitScore, marksFor } from './fitScore';
import { judgeLessons, questionLessons } from './gather';
import { crossValidated, questionsToLearn } from './lessons';
import { ModelAnswers } from './modelAnswers';
import { pageQuestions } from './pages';
import { printMarks, printVerdicts } from './report';
import { tagLessons } from './tagLessons';
import { adoptScore, writeJson } from './weightFiles';

const ROOT = join(__dirname, '../..');
const QUESTIONS = [
  ...['heldOut', 'long', 'short', 'varied'].map((name) => join(ROOT, `research/questions/${name}Questions.jsonl`)),
  join(__dirname, 'libraryQuestions.jsonl'),
];

/** These sets were used to write the grammar. */
function isFamiliar({ id }: LabelledQuestion): boolean {
  return /-(?:long|short|varied)-/.test(id);
}

async function train(data: string, { only, keep }: { only?: string; keep?: string }): Promise<void> {
  const glossary = createGlossary();
  const models = new ModelAnswers(
    createRetrievers({ models: join(ROOT, 'models'), device: 'cpu' }, glossary),
    glossary,
    keep,
  );
  const questions = (): ReturnType<typeof questionsToLearn> => questionsToLearn(data, QUESTIONS, terminalTask);

  if (only !== 'judge') {
    const current = Object.fromEntries(WEIGHTS);
    const lessons = [
      ...(await questionLessons(questions(), models, glossary)),
      ...(await tagLessons(data, glossary, terminalTask)),
    ];
    printMarks(
      'The current weights',
      lessons,
      lessons.map((lesson) => marksFor(lesson, current)),
    );
    printMarks('Fitted without each company', lessons, crossValidated(lessons, fitScore, marksFor));
    await adoptScore(fitScore(lessons), ROOT);
  }
  if (only !== 'score') {
    const lessons = await judgeLessons(questions(), isFamiliar, models, glossary);
    lessons.push(...(await judgeLessons(pageQuestions(data), () => false, models, glossary)));
    await writeJson(join(ROOT, 'src/engine/judge/confidence.json'), fitJudge(lessons));
    const fresh = lessons.map((lesson) => !lesson.isFamiliar && !isOnPage(lesson));
    const scored = (some: typeof lessons) => crossValidated(some, fitJudge, verdictOn).filter((_, at) => fresh[at]);
    printVerdicts('The formula generator alone', scored(lessons.map((lesson) => ({ ...lesson, together: undefined }))));
    printVerdicts('With the models where it is unsure', scored(lessons));
  }
  print('\nThe weights are written beside their code.');
}

void program
  .description('Fits the binding score and then the judge, on companies that are not reserved.')
  .argument('<data>', 'a folder with filings/, filings.tsv, library/, library.tsv and convfinqa/')
  .option('--only <part>', '"score" or "judge"')
  .option('--keep <file>', "keep the models' answers in this file, which makes later runs quicker")
  .action(train)
  .parseAsync();
