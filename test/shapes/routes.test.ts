import assert from 'node:assert/strict';
import { templateWordings } from '../../research/shapes/wordings';
import { createGlossary } from '../../src/glossary/glossary';
import { describeQuestion, routesOf, type Route } from '../../src/query/shapes/route';
import weights from '../../src/query/shapes/routeWeights.json';

const glossary = createGlossary();

describe('The router', () => {
  const cases: [string, Route][] = [
    ['What was the cash provided by operating activities?', 'value'],
    ['total dividends over 2022-2024', 'value'],
    ['What share of sales came from the largest customer?', 'value'],
    ["Tell me the company's free cash flow.", 'value'],
    ['According to the 10-K, what is the backlog?', 'value'],
    ["What is the company's inventory valuation method?", 'passage'],
    ['capex, year by year', 'series'],
    ['Marine, Aviation and Rail sales', 'list'],
    ['How is revenue spread across the regions?', 'breakdown'],
    ['When do the bonds come due?', 'ladder'],
    ['Which lamp line sold best?', 'choice'],
    ['What is the biggest risk to the lens supply?', 'passage'],
    ['Who are the largest customers?', 'passage'],
    ['I am new to this name. Is Harbour a capital-intensive business? If not, say why.', 'judgement'],
    ['What are they guiding to for sales?', 'guidance'],
  ];
  for (const [question, route] of cases) {
    it(`takes "${question}" for a ${route}`, () => assert.equal(routesOf(question, glossary)[0]!.name, route));
  }

  it('has weights for the features that it makes of the wordings that it was fitted on', () => {
    const fitted = new Set(weights.features.split('\n'));
    const known: boolean[] = [];
    for (const { text } of templateWordings().filter((_, at) => at % 50 === 0))
      describeQuestion(text, glossary)((name, _, word) => known.push(fitted.has(word ? `${name}\t${word}` : name)));
    assert.ok(known.filter(Boolean).length > known.length * 0.9, 'Run research/shapes/fitRoutes.ts again.');
  });
});
