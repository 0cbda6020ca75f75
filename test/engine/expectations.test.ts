import assert from 'node:assert/strict';
import { fitExpectations } from '../../research/binding/fitExpectations';
import { judgeLesson } from '../../research/binding/judgeLessons';
import { bindQuery } from '../../src/binding/expressions/bindQuery';
import { Expectations } from '../../src/engine/judge/expected/expectations';
import { hear } from '../../src/engine/judge/judge';
import { generationOf } from '../../src/generation/formulaGenerator';
import { weighReadings } from '../../src/generation/readings';
import { glossary, invented, requestFor } from '../query/harbour';

const filing = invented(
  `## CONSOLIDATED STATEMENTS OF INCOME

| (In millions) | 2024 | 2023 |
|---|---|---|
| Net sales | $ 1,000 | $ 1,100 |
| Cost of sales | 600 | 650 |
| Net income | $ 90 | $ 80 |

## Operations

| (In dollars) | 2024 | 2023 |
|---|---|---|
| Fares per passenger | $ 41.20 | $ 39.75 |
| Bulk and liquid tariff | $ 7.10 | $ 6.90 |

The purchase price was $149 million in cash for a 60% controlling interest.
`,
  { fiscalYear: 2024, end: '2024-12-31', months: 12 },
);

function attempt(question: string) {
  const request = requestFor(question, filing);
  return {
    request,
    readings: weighReadings(bindQuery(request.query, request, glossary), request.query.asking),
    others: [],
  };
}

function heard(question: string, value: number) {
  const { request, readings } = attempt(question);
  const { asked, pools } = hear(request, [generationOf(readings, request)], glossary);
  return { asked, ...pools.find(({ pool }) => pool[0].working.value === value)! };
}

describe("what a question's wording calls for", () => {
  it('takes the traits of a value from its figures', () => {
    const { oddUnit, oddSign, oddSize, oddWorking } = heard('change in net sales in 2024', -100e6).profile.traits;
    assert.deepEqual(
      [oddUnit, oddSign, oddSize, oddWorking],
      ['money', 'negative', '-1 of revenue', '1 lines in 2 years'],
    );
  });

  it('is learnt from the right answers of several companies', () => {
    const lessons = Array.from({ length: 40 }, (_, at) => {
      const [question, answer] = at % 2 ? ['cost of sales', 600e6] : ['controlling interest', 0.6];
      const labelled = { id: `${at}`, file: '', kind: '', question, answer, also: [] };
      return judgeLesson({ company: `${at % 5}`, labelled, quick: attempt(question) }, false, glossary);
    });
    const expectations = new Expectations(fitExpectations(lessons));
    const [cost, share] = [heard('cost of sales', 600e6), heard('controlling interest', 0.6)];
    const surprisesAt = expectations.of(cost.asked);
    assert.equal(surprisesAt(cost.profile).oddUnit, 0);
    assert.ok(surprisesAt(share.profile).oddUnit! > 1);
    assert.ok(surprisesAt({ ...cost.profile, lacking: cost.profile.named }).usualWord! > 0.8);
    assert.deepEqual([cost.profile.named, cost.profile.lacking], [['cost', 'sale'], []]);
  });
});

describe('a rounded operand', () => {
  it('is not one that is only small', () => {
    assert.equal(heard('net income divided by net sales in 2024', 0.09).checks.roundedOperand, 0);
  });
});

describe('a word for an operation', () => {
  it("is no fault where it is part of the figure's name", () => {
    assert.equal(heard('fares per passenger in 2024', 41.2).checks.ratioUnused, 0);
    assert.equal(heard('bulk and liquid tariff in 2024', 7.1).checks.sumUnused, 0);
  });

  it("is no fault where the figure is the whole company's total", () => {
    assert.equal(heard('total cost of sales in 2024', 600e6).checks.totalUnused, 0);
  });
});
