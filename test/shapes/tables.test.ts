import assert from 'node:assert/strict';
import { after, valuesOf } from './answering';

describe('A table', () => {
  const cases: [string, Record<string, number[]>][] = [
    ['diluted EPS for each of the last three years', { 'Diluted EPS': [0.5, 1.5, 2.7] }],
    ['net income 2022, 2023, 2024', { 'Net income': [25, 75, 135] }],
    ['net income going back to 2022', { 'Net income': [25, 75, 135] }],
    ['operating margin by year since 2022', { 'Operating margin': [0.1, 0.15, 0.2] }],
    ['revenue and operating income, FY2024', { Revenue: [1000], 'Operating income': [200] }],
    ['gross margin trend', { 'Gross margin': [0.35, 0.35, 0.4] }],
    ['revenue and net income by year', { Revenue: [640, 800, 1000], 'Net income': [25, 75, 135] }],
    [
      'net sales by segment',
      { Marine: [700], Aviation: [210], Rail: [120], Eliminations: [-30], 'Total net sales': [1000] },
    ],
    ["each segment's operating margin", { Marine: [0.25], Aviation: [0.1], Rail: [0.03333], Total: [0.2] }],
    [
      'contribution of each segment to the change in operating income',
      { Marine: [100, 175, 75], Aviation: [17, 21, 4], Rail: [3, 4, 1], 'Total operating income': [120, 200, 80] },
    ],
    [
      'operating expenses breakdown',
      {
        'Research and development': [80],
        'Selling, general and administrative': [120],
        'Total operating expenses': [200],
      },
    ],
    ['R&D, capex and interest expense', { 'R&D': [80], Capex: [92], 'Interest expense': [20] }],
    ['Marine vs Rail sales, 2023 and 2024', { Marine: [560, 700], Rail: [60, 120] }],
    ['How has net income moved over the past three years?', { 'Net income': [25, 75, 135] }],
    [
      'operating income before R&D for each of the last three years',
      { 'Operating income before R&D': [114, 175, 280] },
    ],
    ['net income excluding interest expense, 2022 to 2024', { 'Net income excluding interest expense': [59, 99, 155] }],
    ['sales by segment excluding Marine', { Aviation: [210], Rail: [120], Eliminations: [-30] }],
    [
      'each operating expense line as a percentage of revenue',
      {
        'Research and development': [80, 0.08],
        'Selling, general and administrative': [120, 0.12],
        'Total operating expenses': [200, 0.2],
      },
    ],
    ['split sales between Marine and Rail', { Marine: [700], Rail: [120] }],
    [
      'operating income by segment going back to 2022',
      { Marine: [84, 100, 175], Aviation: [-26, 17, 21], Rail: [6, 3, 4], 'Total operating income': [64, 120, 200] },
    ],
    ['debt maturity ladder', { 2025: [35], 2026: [115], 2027: [205], Thereafter: [145] }],
    ['principal payments on the notes by year', { 2025: [35], 2026: [115], 2027: [205], Thereafter: [145] }],
    ['lease payment schedule', { 2025: [12, 3], 2026: [11, 2], 2027: [9, 1] }],
    ['finance lease payments due in each of the next three years', { 2025: [3], 2026: [2], 2027: [1] }],
  ];
  for (const [question, values] of cases) {
    it(`answers "${question}"`, async () => {
      const result = await after(question);
      assert.equal(result.kind, 'table');
      assert.deepEqual(valuesOf(result), values);
    });
  }

  for (const [question, value] of [
    ['total net income over 2022-2024', 235e6],
    ['average net income for 2023 and 2024', 105e6],
    ['What was the cash provided by operating activities?', 165e6],
    ['What was the revenue of the largest segment?', 700e6],
  ] as const) {
    it(`is not made of "${question}"`, async () => {
      const result = await after(question);
      assert.equal(result.kind === 'value' && result.value, value);
    });
  }

  for (const [question, chart] of [
    ['revenue by year', 'lines'],
    ['net sales by segment', 'bars'],
    ['contribution of each segment to the change in operating income', 'waterfall'],
  ] as const) {
    it(`is drawn as ${chart} for "${question}"`, async () => {
      const result = await after(question);
      assert.equal(result.kind === 'table' && result.chart, chart);
    });
  }

  it('is not answered with another split than the one asked for', async () => {
    assert.notEqual((await after('net sales by country')).status, 'answered');
  });

  for (const question of ['net sales by cloud', 'Marine net sales by segment']) {
    it(`is not answered with the company's segments for "${question}"`, async () => {
      assert.notEqual((await after(question)).status, 'answered');
    });
  }

  it("carries the analyst's price to each metric of a list", async () => {
    const result = await after('P/E and earnings yield at $27 a share');
    assert.deepEqual(Object.values(valuesOf(result)), [[10], [0.1]]);
  });

  it('gives the share that each member accounts for', async () => {
    assert.deepEqual(valuesOf(await after('What share of sales does each segment account for?')).Marine, [700, 0.7]);
  });

  it('has a gap, and is unsure, where a year that was named is missing', async () => {
    const result = await after('inventories for each of 2022, 2023 and 2024');
    assert.deepEqual([result.status, valuesOf(result)], ['unsure', { Inventories: [null, 140, 160] }]);
  });

  it('gives the metric and its trend, and no verdict, when asked for a judgement', async () => {
    const result = await after('Is the current ratio healthy?');
    assert.deepEqual(valuesOf(result), { 'Current ratio': [2.5, 2] });
    assert.match(result.notes[0]!, /leaves the verdict to you/);
  });
});

describe('A choice', () => {
  for (const [question, name] of [
    ['Which segment is the largest?', 'Marine'],
    ['smallest segment by sales', 'Rail'],
    ['Which segment grew fastest?', 'Rail'],
    ['Which segment added the most sales dollars?', 'Marine'],
    ['Which segment shrank in 2024?', 'Aviation'],
    ['Which segment had the lowest operating margin?', 'Rail'],
    ['which expense line rose most', 'Research and development'],
    ['In which year was operating cash flow lowest?', 'FY2023'],
    ['Which was higher, R&D or capex?', 'Purchases of property and equipment'],
    ['I know that Marine is huge, but which segment grew sales quickest?', 'Rail'],
    ['second-largest segment by sales', 'Aviation'],
    ['biggest segment other than Marine', 'Aviation'],
    ['weakest segment on sales growth', 'Aviation'],
    ['Aviation or Rail: bigger sales?', 'Aviation'],
    ['When was net income highest?', 'FY2024'],
    ['Which segment swung to a profit in 2023?', 'Aviation'],
    ['Which segment had the largest operating loss in 2022?', 'Aviation'],
    ['Which segment was lower than a year ago?', 'Aviation'],
    ['Which segment had lower sales in 2024 than in 2023?', 'Aviation'],
    ['In which of the three fiscal years was net income at its peak?', 'FY2024'],
    ['Which year had the best interest expense?', 'FY2024'],
    ['Which segment grew at the fastest rate, other than "Rail"?', 'Marine'],
    ['Which was the only segment with lower sales?', 'Aviation'],
    ['In which of the last three years was operating cash flow lowest?', 'FY2023'],
    ['Which segment earned more in 2022, Aviation or Rail?', 'Rail'],
    ['Which segment doubled its sales?', 'Rail'],
    ['Where did sales fall in 2024?', 'Aviation'],
  ]) {
    it(`answers "${question}"`, async () => {
      const result = await after(question!);
      assert.equal(result.kind === 'choice' && result.name, name);
    });
  }

  it('ranks the members, without totals or eliminations', async () => {
    assert.deepEqual(Object.keys(valuesOf(await after('Which segment had the lowest sales?'))), [
      'Rail',
      'Aviation',
      'Marine',
    ]);
  });

  it('is unsure, and says so, when a question for one row is true of two', async () => {
    const { status, notes } = await after('Which segment grew?');
    assert.equal(status, 'unsure');
    assert.match(notes.join(), /That is true of Marine too/);
  });

  it('is unsure, and says so, when nothing moved the way that was asked', async () => {
    const { status, notes } = await after("Which segment's operating income fell most?");
    assert.equal(status, 'unsure');
    assert.match(notes.join(), /None of them fell/);
  });
});

describe('A follow-up', () => {
  it('gives a table as shares of its total', async () => {
    assert.deepEqual(
      valuesOf(await after('operating income by segment', 'as a share of the total?')).Marine,
      [175, 0.875],
    );
  });

  it('stays a value when it only points at earlier values', async () => {
    const result = await after('change in Aviation operating income in 2024', 'what growth rate does this represent?');
    assert.equal(result.kind === 'value' && result.value, 4 / 17);
  });

  it('keeps what earlier follow-ups changed', async () => {
    const result = await after('net sales by segment', 'and in 2023?', 'what about operating income?');
    assert.deepEqual(valuesOf(result).Aviation, [17]);
  });

  it('gives the amount behind a choice', async () => {
    const result = await after('Which segment grew fastest?', 'by how much?');
    assert.equal(result.kind === 'value' && result.value, 1);
  });

  it("gives the margins of a table's rows", async () => {
    assert.deepEqual(valuesOf(await after('net sales by segment', 'and margins?')).Marine, [0.25]);
  });

  it('gives costs as shares of revenue', async () => {
    const result = await after('operating expenses breakdown', 'as a percentage of sales?');
    assert.deepEqual(valuesOf(result)['Research and development'], [80, 0.08]);
  });

  it('splits a value', async () => {
    assert.deepEqual(valuesOf(await after('operating income in 2022', 'by segment?')).Aviation, [-26]);
  });

  it("chooses among a table's rows", async () => {
    assert.equal((await after('operating income by segment', 'which grew fastest?')).display, 'Marine');
  });

  it('gives the growth of a series', async () => {
    assert.deepEqual(Object.values(valuesOf(await after('revenue by year', 'and the growth?'))), [[0.25, 0.25]]);
  });

  it('asks why of the row that was chosen', async () => {
    assert.match((await after('Which segment shrank?', 'why?')).passages![0]!.text, /runway contract/);
  });

  it('is not made of a question that stands alone', async () => {
    const result = await after('net sales by segment', 'net income in 2023');
    assert.equal(result.kind === 'value' && result.value, 75e6);
  });
});
