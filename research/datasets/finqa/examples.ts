import type { Program } from '../../../src/program/program';
import { bindProgram, resultAsPrinted } from '../binding';
import type { Example, Gold } from '../example';
import { createPageReader, findRow, readPage, type FinqaPage } from './page';
import type { FinqaRecord } from './record';
import { restoreQuestion } from './restore';

export interface FinqaExample extends Example {
  finqaPage: FinqaPage;
}

/** FinQA publishes its answers to five decimals. */
const PUBLISHED_PRECISION = 1.01e-5;

/**
 * The filing and the question owe nothing to the references. `gold` is set when the record has a program, and that
 * program, bound to the filing's figures, gives the record's answer.
 */
export function finqaExample(record: FinqaRecord, page: FinqaPage = readPage(record)): FinqaExample {
  const { program, exe_ans, gold_inds } = record.qa;
  const question = restoreQuestion(record.qa.question);
  const keys = Object.keys(gold_inds ?? {});
  const verified = program ? verifiedGold(page, question, program, exe_ans, keys) : undefined;
  const gold = verified && { ...verified, listed: keys.length > 0 };
  return { id: record.id, source: 'finqa', page: page.id, filing: page.filing, question, gold, finqaPage: page };
}

/** In the records' order, with one `Filing` for each page. */
export function finqaExamples(records: FinqaRecord[], pageOf = createPageReader()): FinqaExample[] {
  return records.map((record) => finqaExample(record, pageOf(record)));
}

export function verifiedGold(
  page: FinqaPage,
  question: string,
  program: string,
  answer: number | string | undefined,
  goldKeys: string[] = [],
): Gold | undefined {
  const preferred = new Set([...page.keys].flatMap(([id, key]) => (goldKeys.includes(key) ? [id] : [])));
  const gold = bindProgram(program, {
    filing: page.filing,
    question,
    preferred,
    findRow: (label) => findRow(page, label),
  });
  if (!gold?.program || (answer !== undefined && !givesAnswer(gold.program, answer))) return undefined;
  return { program: gold.program, facts: [...new Set([...gold.facts, ...preferred])] };
}

function givesAnswer(program: Program, answer: number | string): boolean {
  const result = resultAsPrinted(program);
  if (typeof result !== 'number') return result === answer;
  return Math.abs(result - Number(answer)) <= Math.max(PUBLISHED_PRECISION, Math.abs(result) * 1e-12);
}
