import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { Answer } from '../../src/engine/answer';
import { figuresOf } from '../../src/program/operands';
import { work } from '../../src/program/work';
import { entriesOf, parseWorksheet } from '../../src/worksheet/format/parse';
import { lineItemText } from '../../src/worksheet/format/quoting';
import { answerEntry } from '../../src/worksheet/run';
import { answerFrom, entryIn, entryOf, glossary, sample, savedOn, sheetOf, VERSION_1 } from './filings';

const SEEDED = { seed: 7, numRuns: 200 };
const filing = sample(2024);
const netIncome = answerFrom(filing, 'a = [Net income] FY2024', 'b = lookup(a)');
const rerun = (text: string): Answer[] =>
  entriesOf(text, 'test.tick').map((entry) => answerEntry(entry, filing, glossary));
const saved = (answer: Answer, existing = ''): Promise<string> => savedOn({ 'report.htm': filing }, [answer], existing);

describe('reading a worksheet', () => {
  const version1 = readFileSync(VERSION_1, 'utf8');
  const spellings: [name: string, text: string][] = [
    ['as it was written', version1],
    ['with Windows line endings and a byte-order mark', `\uFEFF${version1.replaceAll('\n', '\r\n')}`],
    [
      'with tabs, trailing spaces and no last line break',
      version1.replace(/^ +/gm, '\t').replaceAll('\n', ' \n').trim(),
    ],
  ];
  for (const [name, text] of spellings) {
    it(`runs a version 1 file ${name}`, () => {
      assert.deepEqual(
        rerun(text).map(({ status, display }) => `${status} ${display}`),
        [
          'answered 9.82%',
          'answered $633 million',
          'answered 25.8%',
          'unsure $0.49 billion',
          'answered yes',
          'not-found Not found',
        ],
      );
    });
  }

  const mistakes: [line: string, blamed: string, message: RegExp][] = [
    ['b = power(a, 2)', 'power', /not an operation/],
    ['b = add(a, c)', 'c', /not defined above/],
    ['b = add(a, b)', 'b', /not defined above/],
    ['b = add(a)', 'add(a)', /two operands/],
    ['b = add(a, 5 apples)', '5 apples', /not an operand/],
    ['b = add(a, 1) 2', '2', /end of the line/],
    ['b = a / c', 'c', /not defined above/],
    ['b = (a + 1', 'b = (a + 1', /Expected "\)"/],
    ['b = [Costs] / a', '/ a', /a name on a line of its own/],
    ['row: Americas', 'row: Americas', /under "table:"/],
    ['b = lookup(5)', 'lookup(5)', /one figure/],
    ['b = table_sum(a, 5)', 'table_sum(a, 5)', /only figures/],
    ['a = [Costs]', 'a', /already defined/],
    ['b = [Costs', '[Costs', /square brackets/],
    ['b = [Costs] 2024', '2024', /period such as FY2024/],
    ['b = [Costs] in notes', 'notes', /in quotes/],
    ['b = [Costs] was plenty', 'plenty', /not an amount/],
    ['show: furlongs', 'furlongs', /percent, ratio/],
    ['status: fine', 'fine', /answered, unsure/],
    ['confidence: 7', '7', /from 0 to 1/],
    ['colour: red', 'colour:', /Expected one of question/],
  ];
  for (const [line, blamed, message] of mistakes) {
    it(`blames "${blamed}" in "${line}"`, () => {
      const text = sheetOf('a = [Revenue]', line);
      const [problem, ...others] = parseWorksheet(text).problems;
      assert.match(problem?.message ?? '', message);
      assert.deepEqual([text.slice(problem?.span.start, problem?.span.end), others], [blamed, []]);
    });
  }

  it('reports a broken line once, and reads the next question', () => {
    const { problems, entries } = parseWorksheet(sheetOf('a = [Revenue', 'b = lookup(a)', 'question: Next?'));
    assert.deepEqual([problems.length, entries.map(({ broken }) => broken)], [1, [true, false]]);
  });

  const refused: [text: string, message: RegExp][] = [
    ['<html>', /line 1: This is not a worksheet/],
    ['# Mine\r\ntickmark worksheet 3', /line 2: .*format 3, which needs a newer Tickmark/],
    ['tickmark worksheet 1\nquestion: Why?', /line 2: Name the filing first/],
    ['', /has no questions/],
  ];
  for (const [text, message] of refused) {
    it(`refuses to run ${JSON.stringify(text)}`, () => {
      assert.throws(() => entriesOf(text, 'test.tick'), { name: 'Refusal', message });
    });
  }

  it('never throws, wherever a worksheet is damaged', () => {
    const damage = fc.tuple(fc.nat(version1.length), fc.nat(30), fc.string());
    fc.assert(
      fc.property(damage, ([at, length, text]) => {
        const damaged = version1.slice(0, at) + text + version1.slice(at + length);
        return parseWorksheet(damaged).problems.every(
          ({ span }) => span.start <= span.end && span.end <= damaged.length,
        );
      }),
      SEEDED,
    );
  });
});

describe('writing a worksheet', () => {
  it('names the filing, each figure with the value seen, and the steps', async () => {
    assert.equal(
      await saved(netIncome),
      [
        'tickmark worksheet 1\n',
        'filing: report.htm\nperiod: FY2024\n',
        'question: How much in 2024?',
        '  net_income_2024 = [Net income] FY2024 in "income statement" was $612 million',
        '  step1 = lookup(net_income_2024)',
        '  confidence: 1\n',
      ].join('\n'),
    );
  });

  it('gives back every answer that it was given', async () => {
    const answers = rerun(readFileSync(VERSION_1, 'utf8'));
    assert.deepEqual(rerun(await savedOn({ 'report.htm': filing }, answers)), answers);
  });

  it('leads back to the very figure, for every figure of a filing', async () => {
    for (const figure of filing.facts.flatMap(({ figures }) => figures)) {
      const [again] = rerun(
        await saved({ ...netIncome, ...work([{ operation: 'lookup', operands: [{ kind: 'figure', figure }] }]) }),
      );
      assert.deepEqual([again?.notes, figuresOf(again?.steps ?? [])], [[], [figure]]);
    }
  });

  it('follows the line endings that are there, and names a filing only when it changes', async () => {
    const existing = (await saved(netIncome)).replaceAll('\n', '\r\n').trimEnd();
    const added = async (path: string): Promise<string> =>
      (await savedOn({ [path]: filing }, [netIncome], existing)).slice(existing.length);
    assert.match(await added('report.htm'), /^\r\n\r\nquestion: [^\n]*\r\n/);
    assert.match(await added('other.htm'), /^\r\n\r\nfiling: other.htm\r\n/);
  });

  it('keeps any question, note and label on its own line', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.stringMatching(/^[ "#\\\]>a\n:]+$/));
    await fc.assert(
      fc.asyncProperty(text, async (words) => {
        const { question, notes } = entryIn(await saved({ ...netIncome, question: words, notes: [words] }));
        assert.deepEqual([question, notes], [words, [words]]);
        const { inputs } = entryOf(`a = ${lineItemText(['Parent'], `x${words}x`)}`);
        assert.equal(inputs[0]?.reference.label, `x${words}x`.replace(/[\s\p{Cc}]+/gu, ' '));
      }),
      SEEDED,
    );
  });

  it('keeps a follow-up as the question that it was read as', async () => {
    const answer = { ...netIncome, question: 'and in 2024?', readAs: 'Net income in 2024?' };
    assert.equal(entryIn(await saved(answer)).question, 'Net income in 2024?');
  });

  it('refuses an answer whose figure the filing no longer has', async () => {
    const edited = sample(2024, (html) => html.replaceAll('>612<', '>613<'));
    await assert.rejects(savedOn({ 'report.htm': edited }, [netIncome]), /filing has changed/);
  });
});
