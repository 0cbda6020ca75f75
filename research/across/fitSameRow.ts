import { join } from 'node:path';
import { program } from 'commander';
import { evidenceOfSameRow, isPlaced } from '../../src/binding/expressions/sameRow';
import { print } from '../../src/cli/output';
import { openFiling } from '../../src/files/openFiling';
import { groupBy } from '../../src/financials/groupBy';
import { createGlossary } from '../../src/glossary/glossary';
import { crossValidated } from '../binding/lessons';
import { writeJson } from '../binding/weightFiles';
import { libraryFilings } from '../datasets/libraryFilings';
import { fitSoftmax, type Features } from '../fitting/softmax';
import { rowPairs } from './rowPairs';

interface Lesson {
  company: string;
  features: Features;
  isSame: boolean;
}

const WEIGHTS = join(__dirname, '../../src/binding/expressions/sameRowWeights.json');
/** A 10-K that leaves its statements to an exhibit has only its cover tagged. */
const LEAST_TAGS = 300;
const AGAINST = /^(?:other|suits|apart|inSentence)/;

function fit(lessons: Lesson[]): Features {
  const choices = lessons.map(({ features, isSame }) => ({
    options: [
      { features, right: isSame },
      { features: {}, right: !isSame },
    ],
  }));
  const limits = (name: string): [number, number] =>
    name === 'same' ? [-Infinity, Infinity] : AGAINST.test(name) ? [-Infinity, 0] : [0, Infinity];
  return fitSoftmax(choices, { limits });
}

function isRight({ features, isSame }: Lesson, weights: Features): boolean {
  return Object.entries(features).reduce((sum, [name, amount]) => sum + weights[name]! * amount, 0) > 0 === isSame;
}

async function train(data: string): Promise<void> {
  const glossary = createGlossary();
  const tagged = libraryFilings(data).filter(({ reserved, tags }) => !reserved && tags >= LEAST_TAGS);
  const lessons: Lesson[] = [];
  for (const [company, files] of groupBy(tagged, ({ ticker }) => ticker)) {
    // Two annual reports, and an annual with a quarterly, are the pairs that series and subtractions join.
    const [annual, ...older] = files.filter(({ file }) => file.includes('-10k-')).reverse();
    const quarterly = files.findLast(({ file }) => file.includes('-10q-'));
    for (const other of annual ? [older[0], quarterly].filter((each) => each !== undefined) : []) {
      for (const { a, b, isSame } of rowPairs([await openFiling(other.path), await openFiling(annual!.path)], glossary))
        if (isPlaced(a) && isPlaced(b)) lessons.push({ company, features: evidenceOfSameRow(a, b), isSame });
    }
  }
  const marks = crossValidated(lessons, fit, isRight);
  for (const isSame of [true, false]) {
    const some = marks.filter((_, at) => lessons[at]!.isSame === isSame);
    print(`${isSame ? 'One row' : 'Two rows'}: ${some.filter(Boolean).length} of ${some.length} told right`);
  }
  await writeJson(WEIGHTS, fit(lessons));
}

void program
  .description('Fits the chance that rows of two filings are one row, and scores it on companies left out of the fit.')
  .argument('<data>', 'a folder with library/ and library.tsv')
  .action(train)
  .parseAsync();
