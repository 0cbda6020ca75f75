import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import { answerInConversation } from '../../src/engine/conversation/conversation';
import { correct } from '../../src/server/answers/correct';
import type { Span } from '../../src/text/span';
import { annual, ask, glossary, quarterly, value } from '../query/harbour';

function follow(question: string, answers: Answer[], filing = annual, within?: Span): Promise<Answer> {
  // Answers reach a follow-up by way of the editor's storage.
  const stored = JSON.parse(JSON.stringify(answers)) as Answer[];
  return answerInConversation(question, stored, {
    filing,
    glossary,
    within,
    ask: (text) => ask(text, filing),
    value: (query) => value(query, filing),
  });
}

/** The last answer of a conversation whose turns are separated by bars. */
async function converse(turns: string, filing = annual): Promise<Answer> {
  const answers: Answer[] = [];
  for (const turn of turns.split(' | ')) answers.push(await follow(turn, answers, filing));
  return answers.at(-1)!;
}

describe('A conversation', () => {
  const cases = [
    [
      'capex 2024 | and in 2023? | and the difference between the two?',
      '$20 million',
      'Change in capex from 2023 to 2024?',
    ],
    [
      'capex 2023 | and 2024? | the change? | that over the 2023 value?',
      '27.8%',
      'Percent change in capex from 2023 to 2024?',
    ],
    ['Change in revenue from 2023 to 2024 | what was the 2023 value? | percent change?', '25%'],
    ['Change in revenue in 2024 | revenue in 2023 | that divided by this 2023 value?', '25%'],
    ['revenue 2022 | and 2023? | and 2024? | their average?', '$813.3 million', 'Average revenue from 2022 to 2024?'],
    ['revenue 2022 | and 2023? | and 2024? | average? | and the sum? | in billions?', '$2.44 billion'],
    ['revenue 2024 | and 2022? | sum?', '$1,640 million', 'Sum of revenue in 2022 and 2024?'],
    ['revenue 2024 | and 2022? | CAGR?', '25%', 'CAGR of revenue from 2022 to 2024?'],
    ['net income 2024 | and 2022? | percent change?', '1,000%', 'Percent change in net income from 2022 to 2024?'],
    ['revenue 2024 | capex 2024 | the ratio of the two?', '10.87x', 'revenue divided by capex in 2024?'],
    ['capex 2024 | revenue 2024 | what was the change?', '$200 million', 'Change in revenue from 2023 to 2024?'],
    ['capex | as a percent of revenue? | and in 2023? | change in bps?', '+20 bps'],
    ['capex | as a percent of revenue? | and as a percent of net income?', '68.1%'],
    ['capex 2024 | and as a percent of revenue in 2023?', '9%', 'capex as a percent of revenue in 2023?'],
    ['Marine revenue 2024 | and Aviation? | combined? | as a percent of total revenue?', '90%'],
    ['Marine revenue 2024 | what percent of the total is that?', '70%'],
    ['Change in Marine revenue from 2023 to 2024 | as a percent of total revenue in 2023?', '25%'],
    ['Change in cost of sales from 2023 to 2024 | as a percent of 2023 sales?', '10%'],
    ['current ratio | and in 2023? | difference?', '-0.50x'],
    ['free cash flow 2024 | less buybacks? | what about 2023?', '$68 million'],
    ['free cash flow 2024 | that minus dividends? | divided by 4?', '$21.5 million'],
    ['debt due in 2025 | and in 2026? | together? | including 2027, what is that total?', '$355 million'],
    ['revenue 2023 | was that higher than the year before?', 'yes', 'Is revenue in 2023 greater than revenue in 2022?'],
    ['revenue 2024 | is it less than $900 million?', 'no'],
    ['revenue 2024 | how much more is that than cost of sales?', '$400 million'],
    ['total capex for 2023 and 2024 | and the total if we also include 2022?', '$212 million'],
    ['total capex for 2023 and 2024 | capex 2022 | the total for all 3 years? | the average?', '$70.67 million'],
    ['Marine and Aviation revenue combined | including other aviation, what is the total?', '$1,000 million'],
    ['Change in revenue from 2022 to 2023 | what return does this represent?', '25%'],
    ['revenue growth in 2024 | in dollars?', '$200 million'],
    ['net income 2024 | excluding D&A?', '$185 million'],
    ['revenue 2023 | the year before?', '$640 million', 'revenue in 2022?'],
    ['revenue 2022 | and the following year?', '$800 million'],
    ['capex 2023 | and what was the revenue?', '$800 million'],
    ['revenue 2022 | and 2023? | What was the change in revenue?', '$160 million'],
    ['total capex for 2022 and 2023 | and the change in capex between these two years?', '$24 million'],
    ['capex as a percent of revenue in 2023 | what about the amount of R&D?', '$60 million'],
    ['revenue 2019 | and in 2023?', '$800 million'],
    ['revenue growth in 2024 | what about revenue in 2023?', '$800 million'],
    ['revenue growth in 2024 | what about 2023?', '25%'],
    ['Change in Marine revenue from 2023 to 2024 | and revenue in 2023?', '$500 million'],
    ['capex 2024 | and 2023? | how much was capex for these two years?', '$164 million'],
    ['ratio of revenue in 2024 to revenue in 2023 | and the percentage change?', '25%'],
    ['ratio of revenue in 2024 to revenue in 2023 | the difference between this and the number one?', '25%'],
    ['Marine and Aviation revenue combined | capex | what is the total sum?', '$992 million'],
    ['capex | R&D | combined? | and net income for the same period?', '$135 million'],
    ['revenue | capex | what is the sum of these two elements?', '$1,092 million'],
    ['Change in revenue from 2022 to 2023 | and what was the change in the following year?', '$200 million'],
    ['Change in revenue from 2022 to 2023 | what was the rate of return during this time?', '25%'],
    [
      'research and development 2024 | and 2023? | the total of research and development for the two years?',
      '$140 million',
    ],
    ['revenue 2024 | that plus diluted EPS? | that plus capex?', '$1,092 million'],
    ['Marine revenue 2023 | what was it for Aviation?', '$220 million'],
    ['Change in Marine revenue in 2024 | in percent? | what was that change for Aviation?', '-$20 million'],
    ['capex 2023 | what was the change in revenue from 2022 to that year?', '$160 million'],
    ['capex 2023 | and for that year and the one before, what was the total R&D?', '$110 million'],
    ['revenue 2024 | and 2023? | what was the quotient of the 2024 value to the 2023 one?', '1.25x'],
    ['revenue 2022 | and 2023? | the change? | what fraction change does this represent?', '25%'],
    ['revenue 2022 | and 2023? | so what was the return on this investment?', '25%'],
    ['capex 2024 | what is that time 1,000?', '$92,000 million'],
    [
      'Marine revenue 2023 | and 2024? | percent change? | Aviation revenue 2022 | and 2023? | percent change? | the difference between the Aviation and Marine percentages?',
      '+6.67 percentage points',
    ],
    ['revenue 2023 | what was the change in this value since 2022?', '$160 million'],
    ['revenue 2023 | and the change between then and 2024?', '$200 million'],
    ['revenue 2024 | and 2023? | the 2024 value as a percent of the 2023 value? | and the percentage change?', '25%'],
    ['revenue 2024 | gross margin 2024 | what is the product of the two values?', '$400 million'],
    ['Change in revenue from 2023 to 2024 | and the specific revenue for 2023?', '$800 million'],
    ['capex as a percent of revenue in 2023 | what about the total assets?', '$900 million'],
    ['capex 2024 | what portion does this make up out of revenue?', '9.2%'],
    ['2024 headroom? Headroom = EBIT / capex. | and 2023? | the difference?', '0.51x'],
  ];
  for (const [turns = '', display, readAs] of cases) {
    it(`comes to ${display}: ${turns}`, async () => {
      const answer = await converse(turns);
      assert.deepEqual([answer.display, answer.status], [display, 'answered']);
      assert.ok(answer.readAs);
      if (readAs) assert.equal(answer.readAs, readAs);
    });
  }

  it('tells a quarter from the year to date', async () => {
    const answer = await converse('nine months revenue | and in Q3? | that over the nine months value?', quarterly);
    assert.equal(answer.display, '35.7%');
  });

  for (const question of [
    'What was capex as a percent of revenue in 2023?',
    'What is the difference between revenue and cost of sales?',
    'What did it spend on R&D as a percent of revenue?',
    'What was revenue over the last three years?',
    'What proportion of revenue is not collected?',
    'As a percent of revenue, what was capex?',
    'How many times does EBIT cover interest?',
    "this company's revenue over total assets",
    'times interest earned',
    'percent of revenue from Marine',
    'ratio of debt to equity',
    'ratio of capex in 2024 to 2023',
    'dividends paid per share',
    'ROI',
    'average inventories',
    'total assets',
    'net change in cash',
    'revenue per share',
    'revenue growth',
    'burn multiple in 2024',
    'What was revenue including freight in 2023?',
  ]) {
    it(`has no bearing on "${question}"`, async () => {
      assert.deepEqual(await converse(`revenue 2022 | revenue 2023 | ${question}`), await ask(question));
    });
  }

  for (const turns of ['capex 2024 | revenue 2019 | that plus capex?', 'revenue 2024 | that plus diluted EPS?']) {
    it(`gives no number for ${turns}`, async () => assert.equal((await converse(turns)).status, 'not-found'));
  }

  for (const turns of [
    'revenue 2023 | what was this revenue churn?',
    'revenue 2023 | what about burn multiple?',
    'revenue 2023 | and the burn multiple in 2022?',
    'revenue 2023 | what was it for burn multiple?',
    'Marine revenue growth | Aviation revenue growth | the difference between Marine and Aviation churn rate percentages?',
  ]) {
    it(`takes no unknown metric for an earlier answer: ${turns}`, async () =>
      assert.equal((await converse(turns)).status, 'not-found'));
  }

  it('takes "that year" from the answer before, beside another year', async () => {
    const turns = 'capex 2024 | how much did revenue in that year represent in relation to the one in 2023?';
    assert.equal((await converse(turns)).display, '1.25x');
  });

  it('keeps the length of the period in a change on the year before', async () => {
    assert.equal((await converse('nine months net sales | YoY?', quarterly)).display, '16.7%');
  });

  it("takes the change in a quarter's balance from the year end", async () => {
    const { display, status, readAs } = await converse('inventories | change?', quarterly);
    assert.deepEqual(
      [display, status, readAs],
      ['$40 million', 'answered', 'Change in inventories from the end of 2024 to the end of Q3 2025?'],
    );
    assert.equal((await converse('inventories | change? | percent change?', quarterly)).display, '25%');
  });

  it('counts a sequential change back from the quarter that was asked about', async () => {
    const { readAs } = await converse('net sales in Q3 2024 | sequential change?', quarterly);
    assert.equal(readAs, 'Change in net sales from Q2 2024 to Q3 2024?');
  });

  it('is unsure where it guesses which answers are meant', async () => {
    assert.equal((await converse('Marine revenue 2024 | and Aviation? | and the total?')).status, 'unsure');
  });

  it('does not give a change again when asked to divide it', async () => {
    const turns = 'total capex 2024 | and 2023? | the change? | how much is this change relative to the total in 2023?';
    assert.equal((await converse(turns)).display, '27.8%');
  });

  it('cites the facts of every answer that it builds on', async () => {
    const { facts } = await converse('revenue 2024 | capex 2024 | the ratio of the two?');
    assert.equal(facts.filter(({ used }) => used).length, 2);
  });

  for (const question of ['and in 2022?', 'what about net income?', 'the difference?', 'that times 2?']) {
    it(`is no surer of "${question}" than of the answer before`, async () => {
      const doubted: Answer = { ...(await ask('capex in 2023')), status: 'unsure', confidence: 0.4 };
      const answer = await follow(question, [await ask('capex in 2024'), doubted]);
      assert.equal(answer.status, 'unsure');
      assert.ok([answer, ...answer.alternatives].every(({ confidence }) => confidence <= 0.4));
      assert.match(answer.notes.join(), /builds on an unsure answer, to "capex in 2023"/);
    });
  }

  it('looks afresh when the analyst has selected another table', async () => {
    const setting = {
      filing: annual,
      glossary,
      within: { start: 0, end: 10 },
      ask,
      value: () => ask('Marine revenue in 2023'),
    };
    const answer = await answerInConversation('and in 2023?', [await ask('revenue in 2024')], setting);
    assert.equal(answer.value, 500e6);
  });

  for (const question of ['and in 2023?', 'what about Aviation?', 'that divided by 2?', 'and the difference?']) {
    it(`says that "${question}" has nothing to follow`, async () => {
      const { status, notes } = await follow(question, []);
      assert.equal(status, 'not-found');
      assert.match(notes.join(), /no earlier answer/);
    });
  }

  it('follows an answer that 0.2.0 stored, which has no expression', async () => {
    const { expression, ...old } = await converse('capex 2024 | what was the change?');
    assert.ok(expression && JSON.stringify(expression).length < 500);
    assert.equal((await follow('and from 2022 to 2023?', [old])).value, 24e6);
    assert.equal((await follow('what about R&D?', [old])).value, 20e6);
  });

  describe('after the analyst has swapped Marine for Aviation', () => {
    let edited: Answer;
    before(async () => {
      const figure = annual.facts.flatMap(({ figures }) => figures).find(({ value }) => value === 200e6)!;
      edited = correct(
        await ask('Marine revenue in 2024'),
        { address: { cell: 0, step: 0, operand: 0 }, figure },
        () => annual,
      );
    });

    const cases = [
      ['and in 2023?', 220e6, 'Aviation in 2023?'],
      ['that divided by 2?', 100e6, 'Aviation divided by 2 in 2024?'],
      ['what was the change?', -20e6, 'Change in Aviation from 2023 to 2024?'],
    ] as const;
    for (const [question, expected, readAs] of cases) {
      it(`keeps the row, its name and the mark for "${question}"`, async () => {
        const answer = await follow(question, [edited], annual, { start: 0, end: annual.text.length });
        assert.deepEqual([answer.value, answer.readAs, answer.edited], [expected, readAs, true]);
      });
    }

    it('does not go back to Marine for what those rows cannot give', async () =>
      assert.equal((await follow('highest from 2022 to 2024?', [edited])).status, 'not-found'));

    it('has no mark on another line item', async () => {
      const answer = await follow('what about operating income?', [edited]);
      assert.deepEqual(
        [answer.value, answer.readAs, answer.edited],
        [175e6, 'Marine operating income in 2024?', undefined],
      );
    });
  });
});
