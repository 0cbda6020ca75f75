import { join } from 'node:path';
import { program } from 'commander';
import { print, terminalTask } from '../../src/cli/output';
import { Expectations } from '../../src/engine/judge/expected/expectations';
import { createRetrievers } from '../../src/engine/retrievers';
import { createGlossary } from '../../src/glossary/glossary';
import type { LabelledQuestion } from '../evaluation/questions';
import { fitExpectations, underExpectations } from './fitExpectations';
import { fitJudge, verdictOn } from './fitJudge';
import { fitScore, marksFor } from './fitScore';
import { gather } from './gather';
import { judgeLesson } from './judgeLessons';
import { crossValidated, heldOutModels, questionsToLearn } from './lessons';
import { ModelAnswers } from './modelAnswers';
import { pageQuestions } from './pages';
import { printMarks, printVerdicts } from './report';
import { questionLessons } from './scoreLessons';
import { tagLessons } from './tagLessons';
import { useScore, writeJson, writeScore } from './weightFiles';

const ROOT = join(__dirname, '../..');
const QUESTIONS = [
  ...['fresh', 'heldOut', 'long', 'notes', 'prose', 'sample', 'short', 'varied', 'wording'].map((name) =>
    join(ROOT, `research/questions/${name}Questions.jsonl`),
  ),
  ...['library', 'tag'].map((name) => join(__dirname, `${name}Questions.jsonl`)),
];

/** The other sets were used to write the grammar, and many are on filings that the neural models were trained on. */
function isFresh({ id }: LabelledQuestion): boolean {
  return /-(?:fresh|notes)-/.test(id);
}

async function train(data: string, { keep }: { keep?: string }): Promise<void> {
  const glossary = createGlossary();
  const fromTags = await tagLessons(data, glossary, terminalTask);
  const models = new ModelAnswers(
    createRetrievers({ models: join(ROOT, 'models'), device: 'cpu' }, glossary),
    glossary,
    keep,
  );
  const gathered = await gather(questionsToLearn(data, QUESTIONS, terminalTask), isFresh, models, glossary);
  const scoreLessons = [...gathered.flatMap(questionLessons), ...fromTags];
  const scoreWithout = heldOutModels(scoreLessons, fitScore);
  const marks = scoreLessons.map((lesson) => marksFor(lesson, scoreWithout(lesson)));
  printMarks('The score, fitted without each company', scoreLessons, marks);

  // The judge must learn how far to trust the score and the expectations on a company that they have not seen.
  const heard = gathered.map((each) => {
    useScore(scoreWithout(each));
    return judgeLesson(each, !isFresh(each.labelled), glossary);
  });
  const expectedWithout = heldOutModels(heard, (some) => new Expectations(fitExpectations(some)));
  const lessons = heard.map((lesson) => underExpectations(lesson, expectedWithout(lesson)));

  const score = fitScore(scoreLessons);
  useScore(score);
  const pages = await gather(pageQuestions(data), () => true, models, glossary);
  const expected = fitExpectations(heard);
  const expectations = new Expectations(expected);
  const onPages = pages.map((each) => underExpectations(judgeLesson(each, false, glossary), expectations));
  const judge = fitJudge([...lessons, ...onPages]);
  await writeScore(score, ROOT);
  await writeJson(join(ROOT, 'src/engine/judge/expected/expectedWeights.json'), expected);
  await writeJson(join(ROOT, 'src/engine/judge/confidence.json'), judge);
  print('\nThe weights are written beside their code.');

  const scored = (some: typeof lessons) =>
    crossValidated(some, fitJudge, verdictOn).filter(({ lesson }) => !lesson.isFamiliar);
  printVerdicts('The formula generator alone', scored(lessons.map((lesson) => ({ ...lesson, together: undefined }))));
  printVerdicts('With the models where it is unsure', scored(lessons));
}

void program
  .description('Fits the binding score and then the judge, on companies that are not reserved.')
  .argument('<data>', 'a folder with filings/, filings.tsv, library/, library.tsv and convfinqa/')
  .option('--keep <file>', "keep the models' answers in this file, which makes later runs quicker")
  .action(train)
  .parseAsync();
