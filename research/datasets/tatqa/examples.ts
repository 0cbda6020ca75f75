import { z } from 'zod';
import { scanNumbers } from '../../../src/filing/amounts/numbers';
import type { Block } from '../../../src/filing/blocks/blocks';
import { buildFiling } from '../../../src/filing/build/build';
import type { Filing } from '../../../src/filing/filing';
import { bindProgram, resultAsPrinted, type Setting } from '../binding';
import type { Example, Gold } from '../example';
import { gridOf, pageId } from '../finqa/page';
import { readRecords } from '../records';
import { programsOf } from './derivation';

const tatqaQuestion = z.object({
  question: z.string(),
  derivation: z.string().nullish(),
  answer_type: z.string(),
  answer_from: z.string().nullish(),
  answer: z.union([z.number(), z.string(), z.array(z.union([z.string(), z.number()]))]).nullish(),
});

const tatqaPage = z.object({
  table: z.object({ table: z.array(z.array(z.string())) }),
  paragraphs: z.array(z.object({ text: z.string() })),
  questions: z.array(tatqaQuestion),
});

type TatqaQuestion = z.infer<typeof tatqaQuestion>;
type TatqaPage = z.infer<typeof tatqaPage>;

const LEAD_IN = /:\s*$|as follows|following table|table below/i;
const ASKS_FOR_A_TIME = /^(?:when|(?:in |for )?which)\b/i;
const AROUND_A_NUMBER = /approximately|about|[^a-z\d]/gi;

/** TAT-QA gives its answers to two decimals, and percentages out of 100. */
const PUBLISHED_PRECISION = 0.0101;

/** TAT-QA's arithmetic, where our program gives its answer, and its lookups of one figure. */
export function tatqaExamples(path: string): Example[] {
  return readRecords(path, tatqaPage, 'TAT-QA page').flatMap((record, pageIndex) => {
    const filing = filingOf(record);
    const page = pageId(record.table.table);
    return record.questions.flatMap((asked, index): Example[] => {
      const question = collapsed(asked.question);
      const kind = { text: 'sentence', table: 'row' }[asked.answer_from ?? ''];
      const preferred = new Set(filing.facts.filter((fact) => fact.kind === kind).map(({ id }) => id));
      const setting = { filing, question, preferred };
      const gold = asked.answer_type === 'arithmetic' ? arithmetic(asked, setting) : lookup(asked, setting);
      if (!gold?.facts.length) return [];
      return [{ id: `tatqa-${pageIndex}-${index}`, source: 'tatqa', page, filing, question, gold }];
    });
  });
}

function collapsed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** TAT-QA does not say where among its paragraphs the table stood. */
function filingOf({ table, paragraphs }: TatqaPage): Filing {
  const blocks = paragraphs.map(({ text }): Block => ({ kind: 'paragraph', text: collapsed(text) }));
  const leadIn = paragraphs.findIndex(({ text }) => LEAD_IN.test(text));
  const grid = gridOf(table.table.map((row) => row.map(collapsed)));
  return buildFiling({ format: 'text', blocks: blocks.toSpliced(Math.max(leadIn, 0) + 1, 0, grid) });
}

function arithmetic({ derivation, answer }: TatqaQuestion, setting: Setting): Gold | undefined {
  for (const text of programsOf(derivation ?? '')) {
    const gold = bindProgram(text, setting);
    const result = gold?.program && resultAsPrinted(gold.program);
    if (gold === undefined || typeof answer !== 'number' || typeof result !== 'number') continue;
    const agrees = [result, result * 100].some((value) => Math.abs(value - answer) <= PUBLISHED_PRECISION);
    if (agrees) return withPercentSigns(gold);
  }
  return undefined;
}

function lookup({ answer_type, answer }: TatqaQuestion, setting: Setting): Gold | undefined {
  if (answer_type !== 'span' || !Array.isArray(answer) || ASKS_FOR_A_TIME.test(setting.question)) return undefined;
  const text = String(answer[0]).trim();
  const [found] = scanNumbers(text);
  if (found?.role === 'year' || !found || text.replace(found.printed, '').replace(AROUND_A_NUMBER, ''))
    return undefined;
  const size = `${Math.abs(found.number)}${found.printed.includes('%') ? '%' : ''}`;
  const negative = found.number < 0 || text.includes('(');
  const gold = bindProgram(`lookup(${negative ? '-' : ''}${size})`, setting);
  return gold && withPercentSigns(gold);
}

/** TAT-QA drops the percent sign as a matter of typing, which is no reason to take a figure's bare digits. */
function withPercentSigns({ program, facts }: Gold): Gold {
  const signed = program?.map(({ operation, operands }) => ({
    operation,
    operands: operands.map((operand) =>
      operand.kind === 'figure' && operand.figure.number >= 0
        ? { kind: operand.kind, figure: operand.figure }
        : operand,
    ),
  }));
  return { program: signed ?? null, facts };
}
