import { groupBy } from '../../src/financials/groupBy';
import { conceptOf, itemsOf } from '../../src/financials/items';
import { Linear, type Packed } from '../../src/financials/model/linear';
import type { Model, Stages } from '../../src/financials/model/model';
import { Predictions } from '../../src/financials/model/predictions';
import { Printed } from '../../src/financials/printed';
import { remember } from '../../src/financials/remember';
import type { Glossary } from '../../src/glossary/glossary';
import type { Task } from '../../src/task';
import * as cases from './examples';
import { choiceFitter, classFitter, type Fitter } from './fitters';
import type { ChoiceCase, Lesson, Syllabus } from './lessons';
import { splitCases } from './splits';
import { Truth } from './truth';
import { excerptOf, type ReadTwice } from './twice';
import { unstatedCases } from './unstated';
import { writtenCases } from './writtenRows';

const FOLDS = 3;
/** A concept that is in no line item is worth a class once this many companies have tagged it. */
const FEWEST_COMPANIES = 6;
const RIDGE = { context: 4, choice: 3, split: 0.7 };

export interface Trained {
  stages: Stages<Packed>;
  labelCertainty: number;
  /** For each company, a model that was fitted without it. */
  heldOut: (ticker: string) => Model;
}

export interface Training extends Task {
  /** Each stage's weights, for each fold and then for all. A stage that is here already is not fitted again. */
  fitted?: Map<string, Packed[]>;
}

function syllabusOf(filings: ReadTwice[], glossary: Glossary): Syllabus {
  const lineItems = glossary.terms.filter(({ lineItem }) => lineItem?.concepts);
  const uses = filings.flatMap(({ ticker, tagged }) =>
    [...new Set(tagged.facts.flatMap(({ figures }) => figures.map(conceptOf)))].map((concept) => ({ concept, ticker })),
  );
  const common = [...groupBy(uses, ({ concept }) => concept)].flatMap(([concept, users]) =>
    concept && new Set(users.map(({ ticker }) => ticker)).size >= FEWEST_COMPANIES ? concept : [],
  );
  const concepts = new Set([...common, ...lineItems.flatMap(({ lineItem }) => lineItem!.concepts!)]);
  return { glossary, items: itemsOf(glossary), lineItems, concepts };
}

function choiceCases(lesson: Lesson, syllabus: Syllabus): ChoiceCase[] {
  return [...cases.choiceCases(lesson, syllabus), ...unstatedCases(lesson, syllabus)];
}

/** Every other excerpt has lost a third of its rows, and so its arithmetic. */
function withExcerpts(filings: ReadTwice[]): ReadTwice[] {
  return filings.flatMap((filing, turn) => {
    const keeps = (table: number, row: number): boolean =>
      turn % 2 === 0 || (table + row * row + row * turn + (row >> 1)) % 3 > 0;
    return [filing, { ...filing, tagged: excerptOf(filing.tagged, keeps), blind: excerptOf(filing.blind, keeps) }];
  });
}

/**
 * Fits each stage in turn. A stage learns from what the earlier ones make of companies that they have not seen, since
 * that is what it will be given in use. So each is fitted once without each fold of companies, and once on all.
 */
export function train(
  filings: ReadTwice[],
  glossary: Glossary,
  { progress, fitted = new Map() }: Training = {},
): Trained {
  const syllabus = syllabusOf(filings, glossary);
  const byCompany = groupBy(filings, ({ ticker }) => ticker);
  const foldOf = (company: string): number => [...byCompany.keys()].indexOf(company) % FOLDS;
  // A fold's model gains its stages as they are fitted, and none is used before then.
  const models = Array.from({ length: FOLDS }, () => ({}) as Model);
  const lessons = withExcerpts(filings).map(({ ticker, tagged, blind }): Lesson => {
    const printed = new Printed(blind);
    return {
      company: ticker,
      weight: byCompany.get(ticker)!.length ** -0.5,
      truth: new Truth(tagged, printed, syllabus.items),
      predictions: new Predictions(printed, syllabus.items, models[foldOf(ticker)]!),
    };
  });

  const labelCertainty = cases.labelCertainty(lessons, syllabus);
  for (const model of models) model.labelCertainty = labelCertainty;

  function fitStage(stage: keyof Stages<Packed>, fitter: () => Fitter): Packed {
    const packed = remember(fitted, stage, () => {
      progress?.(`Fitting the stage "${stage}"`);
      const fit = fitter();
      return [...models.map((_, fold) => fit((company) => foldOf(company) !== fold)), fit(() => true)];
    });
    models.forEach((model, fold) => (model[stage] = new Linear(packed[fold]!)));
    return packed.at(-1)!;
  }

  const stages: Stages<Packed> = {
    wording: fitStage('wording', () => classFitter(lessons, syllabus, cases.wordingCases, writtenCases(syllabus))),
    context: fitStage('context', () => choiceFitter(lessons, syllabus, cases.contextCases, RIDGE.context)),
    whole: fitStage('whole', () => classFitter(lessons, syllabus, cases.wholeCases)),
    member: fitStage('member', () => classFitter(lessons, syllabus, cases.memberCases)),
    polarity: fitStage('polarity', () => classFitter(lessons, syllabus, cases.polarityCases)),
    choice: fitStage('choice', () => choiceFitter(lessons, syllabus, choiceCases, RIDGE.choice)),
    split: fitStage('split', () => choiceFitter(lessons, syllabus, splitCases, RIDGE.split)),
  };
  return { stages, labelCertainty, heldOut: (ticker) => models[foldOf(ticker)]! };
}
