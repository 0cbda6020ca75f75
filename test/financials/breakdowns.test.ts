import assert from 'node:assert/strict';
import type { Breakdown } from '../../src/financials/meaning';
import { figure, financialsIn, INCOME, item, table } from './filings';

const NOTE = 'Note 12. Segment Information';
const SEGMENTS = `${INCOME}# ${NOTE}\n\nWe have two reportable segments: Flour and Animal Feed.\n\n`;

function linesOf(breakdown: Breakdown | undefined): string[] {
  const in2024 = ({ figures }: Breakdown['lines'][number]): unknown =>
    figures.find(({ period }) => period?.fiscalYear === 2024)?.number;
  return (
    breakdown?.lines.map(
      (line) => `${line.role} ${line.role === 'total' ? '' : `${line.name} `}${String(in2024(line))}`,
    ) ?? []
  );
}

function breakdownBy(axis: string, text: string): Breakdown | undefined {
  return financialsIn(text)
    .breakdownsOf(item('revenue'))
    .find((breakdown) => breakdown.axis === axis);
}

describe('Breakdowns, without tags', () => {
  const layouts: Record<string, string> = {
    rows: table(
      NOTE,
      `| 2024 | 2023\nNet sales: | |\nFlour | $30,127 | $28,431\nAnimal Feed | 18,086 | 16,696\nTotal net sales | $48,213 | $45,127`,
    ),
    columns: table(
      NOTE,
      `| 2024 Flour | 2024 Animal Feed | 2024 Total\nNet sales | $30,127 | $18,086 | $48,213\nOperating profit | 5,112 | 2,581 | 7,693`,
    ),
    headings: table(
      NOTE,
      `| 2024 | 2023\nFlour: | |\nNet sales | $30,127 | $28,431\nOperating profit | 5,112 | 4,377\nAnimal Feed: | |\nNet sales | 18,086 | 16,696\nOperating profit | 2,581 | 2,227`,
    ),
    'one table each':
      table('Flour', `| 2024 | 2023\nNet sales | $30,127 | $28,431\nOperating profit | 5,112 | 4,377`) +
      table('Animal Feed', `| 2024 | 2023\nNet sales | $18,086 | $16,696\nOperating profit | 2,581 | 2,227`),
  };
  for (const [layout, text] of Object.entries(layouts))
    it(`finds segments that are ${layout}`, () => {
      const breakdown = breakdownBy('segment', SEGMENTS + text);
      assert.deepEqual(linesOf(breakdown), ['member Flour 30127', 'member Animal Feed 18086', 'total 48213']);
      assert.equal(breakdown?.foots, true);
    });

  it('marks subtotals, corporate lines and eliminations', () => {
    const rows = `| 2024 | 2023\nNet sales: | |\nFlour | $30,427 | $28,731\nAnimal Feed | 18,186 | 16,796\nTotal segments | 48,613 | 45,527\nCorporate | 55 | 41\nEliminations | (455) | (441)\nTotal net sales | $48,213 | $45,127`;
    const roles = breakdownBy('segment', SEGMENTS + table(NOTE, rows))?.lines.map(({ role }) => role);
    assert.deepEqual(roles, ['member', 'member', 'subtotal', 'corporate', 'elimination', 'total']);
  });

  it('tells regions from segments', () => {
    const rows = `| 2024 | 2023\nUnited States | $35,118 | $33,204\nCanada | 8,412 | 7,655\nOther countries | 4,683 | 4,268\nTotal net sales | $48,213 | $45,127`;
    const text = SEGMENTS + layouts.rows + table('Net sales by geographic area', rows);
    assert.deepEqual(linesOf(breakdownBy('region', text)), [
      'member United States 35118',
      'member Canada 8412',
      'member Other countries 4683',
      'total 48213',
    ]);
  });

  it('splits a figure that is no line item by its parts', () => {
    const financials = financialsIn(
      table(
        'Grain milled',
        `| 2024 | 2023\nWheat | 4,112 | 3,971\nMaize | 2,385 | 2,204\nTotal tonnage | 6,497 | 6,175`,
      ),
    );
    assert.deepEqual(linesOf(financials.breakdownsOf(figure(financials, 6497))[0]), [
      'member Wheat 4112',
      'member Maize 2385',
      'total 6497',
    ]);
  });
});
