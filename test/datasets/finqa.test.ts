import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { finqaExample, finqaExamples } from '../../research/datasets/finqa/examples';
import { readPage } from '../../research/datasets/finqa/page';
import { readFinqa } from '../../research/datasets/finqa/record';
import { restoreQuestion, restoreSentence, restoreTable } from '../../research/datasets/finqa/restore';
import { questionNumbers } from '../../research/datasets/questionNumbers';
import { printFinqa } from '../../src/program/finqa';
import { figuresOf } from '../../src/program/operands';
import { PAGE, record, temporaryFiles } from './records';

describe('Reading a FinQA file', () => {
  const write = temporaryFiles();
  const records = [record('first?'), record('second?', { program: 'add(1, 2)', exe_ans: 3 })];
  const lines = records.map((each) => JSON.stringify(each)).join('\r\n');

  const forms = {
    'a JSON array': JSON.stringify(records, null, 2),
    'JSON Lines with a byte-order mark and a blank last line': `\uFEFF${lines}\r\n\r\n`,
    'gzipped JSON Lines': gzipSync(lines),
  };
  for (const [form, content] of Object.entries(forms)) {
    it(`reads ${form}`, () => assert.deepEqual(readFinqa(write('data', content)), records));
  }

  const refusals: [string, string | Uint8Array, RegExp][] = [
    ['an empty file', '', /holds no records/],
    ['a broken line', `${lines}\n{"id":`, /Line 3 .* not valid JSON/],
    ['a record with no question', JSON.stringify([{ ...records[0], qa: {} }]), /Record 1 .*qa\.question/],
    ['a cut-off archive', gzipSync(lines).subarray(0, 40), /Cannot read/],
  ];
  for (const [what, content, message] of refusals) {
    it(`refuses ${what}`, () => assert.throws(() => readFinqa(write('bad', content)), { name: 'Refusal', message }));
  }
});

describe("Undoing FinQA's rewriting", () => {
  const sentences: [string, string][] = [
    ['rose 5% ( 5 % ) to $ 1234.5 million .', 'rose 5% to $1,234.5 million.'],
    ['the firm 2019s 201ccore 201d units', 'the firm\'s "core" units'],
    ['stockholders 2019 equity in 2019 was flat', "stockholders' equity in 2019 was flat"],
    ['note 4 2014debt maturing in 2014 and 2015', 'note 4 – debt maturing in 2014 and 2015'],
    ['gases 2013 americas had higher 2013 sales', 'gases – americas had higher 2013 sales'],
    ['due to : 2022 lower prices through 2022 .', 'due to: • lower prices through 2022.'],
    ['a fine of $ 2010 in 2010', 'a fine of $2,010 in 2010'],
  ];
  for (const [published, restored] of sentences) {
    it(`restores ${restored}`, () => assert.equal(restoreSentence(published), restored));
  }

  it('keeps the years of a question, and parts them from the day', () => {
    assert.equal(
      restoreQuestion('was revenue 2013 income on dec . 312013?\\n'),
      'was revenue 2013 income on dec. 31, 2013?',
    );
  });

  it('tells amounts and dashes from the years in a table', () => {
    const [header, , valves, , rebates] = restoreTable(PAGE.table);
    assert.deepEqual(header, ['', '2017', '2016', '2015']);
    assert.deepEqual(valves, ['valves', '2,011', '1,500', '—']);
    assert.deepEqual(rebates, ['rebates', '(23)', '(20)', '(10)']);
  });

  const headers: [string, string][] = [
    ['2009 high|2009 low|2009 high|low', '2009 high|2009 low|2008 high|2008 low'],
    ['12/98|12/99|12/00', 'december 1998|december 1999|december 2000'],
    ['2009 high|2009 low|2008 high|2008 low', '2009 high|2009 low|2008 high|2008 low'],
  ];
  for (const [published, restored] of headers) {
    it(`reads the headers ${published}`, () => {
      assert.equal(
        restoreTable([['', ...published.split('|')]])[0]
          ?.slice(1)
          .join('|'),
        restored,
      );
    });
  }
});

describe('A FinQA example', () => {
  it("names every sentence and row by FinQA's count, which includes the empty sentences", () => {
    const keys = [...readPage(PAGE).keys.values()].join(' ');
    assert.equal(keys, 'text_0 text_2 table_1 table_2 table_3 table_4 table_5 table_6 text_3');
  });

  it('has the same filing and question with or without references', () => {
    const blind = finqaExample(record('what is it?'));
    const labelled = finqaExample(record('what is it?', { program: 'add(812, 700)', gold_inds: { table_3: '' } }));
    assert.deepEqual([blind.filing, blind.question, blind.gold], [labelled.filing, labelled.question, undefined]);
  });

  it('shares its filing with the other questions on its page', () => {
    const [first, second] = finqaExamples([record('one?'), record('two?')]);
    assert.ok(first && first.filing === second?.filing);
  });

  const programs: [string, string, number, string][] = [
    ['growth in pumps in 2017?', 'subtract(5200, 4000), divide(#0, 4000)', 0.3, 'table_1 2017, table_1 2016'],
    ['change in hoses?', 'subtract(812, 700)', 112, 'table_3 2017, table_3 2016'],
    ['depots closed each quarter?', 'divide(700, const_4)', 175, 'text_3 2017'],
    ['total rebates?', 'add(23, 20)', 43, 'table_4 2017, table_4 2016'],
    ['change in margin?', 'subtract(34, 30)', 4, 'table_6 2017, table_6 2016'],
    ['gross profit?', 'multiply(8000, 34%)', 2720, 'table_5 2017, table_6 2017'],
    ['change in rent?', 'subtract(41.5, 38.0)', 3.5, 'text_0 2017, text_0 2016'],
    ['pumps over 250 stores?', 'divide(5200, 250)', 20.8, 'table_1 2017'],
    ['best year for hoses?', 'table_max(hoses, none)', 812, 'table_3 2017, table_3 2016, table_3 2015'],
  ];
  for (const [question, program, exe_ans, places] of programs) {
    it(`binds ${program} where the question points`, () => {
      const { gold, finqaPage } = finqaExample(record(question, { program, exe_ans }));
      assert.ok(gold?.program);
      const bound = figuresOf(gold.program).map(
        ({ factId, period }) => `${finqaPage.keys.get(factId)} ${period?.fiscalYear}`,
      );
      assert.deepEqual([printFinqa(gold.program), bound.join(', ')], [program, places]);
    });
  }

  it('takes a small constant for the figure that it stands for', () => {
    const { gold } = finqaExample(record('fines paid over rent expense?', { program: 'divide(const_4, 41.5)' }));
    assert.equal(gold?.program && figuresOf(gold.program)[0]?.printed, '$4 million');
  });

  it('looks in the gold facts first', () => {
    const { gold, finqaPage } = finqaExample(
      record('hoses?', { program: 'divide(700, const_2)', gold_inds: { text_3: '' } }),
    );
    assert.deepEqual(
      gold?.facts.map((id) => finqaPage.keys.get(id)),
      ['text_3'],
    );
  });

  it('has no gold when a number is missing or the answer disagrees', () => {
    assert.equal(finqaExample(record('?', { program: 'add(812, 999)', exe_ans: 1811 })).gold, undefined);
    assert.equal(finqaExample(record('?', { program: 'add(812, 700)', exe_ans: 1 })).gold, undefined);
  });
});

describe('The numbers in a question', () => {
  it('are its amounts and years, once each, without days or note numbers', () => {
    const numbers = questionNumbers('Per note 7, at 5% on $2 million from June 30, 2020 to 2023, less 2020?');
    assert.deepEqual(
      numbers.map(({ value }) => value),
      [0.05, 2e6, 2020, 2023],
    );
  });
});
