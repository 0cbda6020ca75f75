import { join } from 'node:path';
import type { Filing } from '../../src/filing/filing';
import type { Glossary } from '../../src/glossary/glossary';
import { augment } from './augmented/augment';
import { convfinqaExamples } from './convfinqa';
import type { Example } from './example';
import { finqaExamples, type FinqaExample } from './finqa/examples';
import { createPageReader, pageId } from './finqa/page';
import { readFinqa } from './finqa/record';
import { generateExamples } from './generated/generate';
import { metricExamples } from './generated/metrics';
import { tatqaExamples } from './tatqa/examples';
import { trainingFilings } from './trainingFilings';

export interface Mix {
  seed: number;
  /** Questions generated on each FinQA and TAT-QA page. */
  perPage: number;
  /** The most generated on one filing. A short filing gets fewer. */
  perFiling: number;
}

const DEFAULT_MIX: Mix = { seed: 1, perPage: 2, perFiling: 750 };
const QUESTIONS_PER_ROW = 2;
const DECLINE = /decreas|declin|reduc|drop|less|lower|fall|fell/i;

/** Everything that the models train on, each with its `gold`. The examples on one `Filing` come together. */
export async function* trainingExamples(
  dataFolder: string,
  glossary: Glossary,
  mix: Partial<Mix> = {},
): AsyncIterable<Example> {
  const { seed, perPage, perFiling } = { ...DEFAULT_MIX, ...mix };
  const path = (name: string, split: string): string => join(dataFolder, name, `${split}.jsonl.gz`);
  const heldOut = new Set(readFinqa(path('finqa', 'dev')).map(({ table }) => pageId(table)));
  const pageOf = createPageReader();
  const finqa = finqaExamples(
    readFinqa(path('finqa', 'train')).filter(({ table }) => !heldOut.has(pageId(table))),
    pageOf,
  );
  const trainPages = new Set(finqa.map(({ page }) => page));
  const asked = new Set(finqa.map(({ page, question }) => `${page}/${question}`));
  const others = [
    ...convfinqaExamples(path('convfinqa', 'train'), pageOf).filter(
      ({ page, question }) => trainPages.has(page) && !asked.has(`${page}/${question}`),
    ),
    ...tatqaExamples(path('tatqa', 'train')),
  ].filter((example) => !subtractsBackwards(example));

  const generatedOn = new Set<string>();
  for (const examples of byFiling([...finqa.filter(({ gold }) => gold), ...others])) {
    const [{ filing, page }] = examples;
    yield* examples;
    if (!generatedOn.has(page)) yield* generateExamples(filing, page, perPage, seed, glossary);
    generatedOn.add(page);
  }
  for (const examples of byFiling(finqa)) {
    yield* examples.flatMap((example) => augment(example, seed) ?? []);
    yield* examples.filter(isScarce).flatMap((example) => augment(example, seed + 1) ?? []);
  }
  for await (const { file, page, filing } of trainingFilings(dataFolder)) {
    const rows = filing.facts.filter(({ row }) => row).length;
    const count = Math.min(perFiling, rows * QUESTIONS_PER_ROW);
    yield* generateExamples(filing, file, count, seed, glossary).map((example) => ({ ...example, page }));
    for (const example of await metricExamples(filing, file, seed, glossary)) yield { ...example, page };
  }
}

function byFiling<T extends Example>(examples: T[]): Iterable<[T, ...T[]]> {
  const groups = new Map<Filing, [T, ...T[]]>();
  for (const example of examples) groups.set(example.filing, [...(groups.get(example.filing) ?? []), example]);
  return groups.values();
}

/** Long programs and figures in sentences, of which FinQA has too few. */
function isScarce({ gold, filing }: FinqaExample): boolean {
  const inSentence = filing.facts.some(({ id, kind }) => kind === 'sentence' && gold?.facts.includes(id));
  return inSentence || (gold?.program?.length ?? 0) > 2;
}

/** Some published changes are the earlier year less the later, which would teach the wrong sign. */
function subtractsBackwards({ question, gold }: Example): boolean {
  const [step] = gold?.program ?? [];
  const [left, right] =
    step?.operands.map((operand) => (operand.kind === 'figure' ? operand.figure.period : null)) ?? [];
  const backwards = step?.operation === 'subtract' && left && right && left.fiscalYear < right.fiscalYear;
  return Boolean(backwards) && (!DECLINE.test(question) || /increase/i.test(question));
}
