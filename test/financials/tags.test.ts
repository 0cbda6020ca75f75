import assert from 'node:assert/strict';
import type { Financials } from '../../src/financials/financials';
import { figure, financialsIn, item } from './filings';

type Row = [
  label: string,
  printed: string,
  concept: string,
  options?: { member?: [string, string]; negative?: boolean },
];

/** An inline XBRL page with one table for 2024. */
function tagged(rows: Row[]): Financials {
  const contexts = rows.map(([, , , { member } = {}], at) => {
    const segment = member
      ? `<xbrli:segment><xbrldi:explicitMember dimension="${member[0]}">${member[1]}</xbrldi:explicitMember></xbrli:segment>`
      : '';
    return `<xbrli:context id="c${at}">${segment}<xbrli:startDate>2024-01-01</xbrli:startDate><xbrli:endDate>2024-12-31</xbrli:endDate></xbrli:context>`;
  });
  const body = rows.map(([label, printed, concept, { negative } = {}], at) => {
    const tag = `<ix:nonFraction name="${concept}" contextRef="c${at}" unitRef="usd" scale="6"${negative ? ' sign="-"' : ''}>$&</ix:nonFraction>`;
    return `<tr><td>${label}</td><td>${printed.replace(/[\d,]+/, tag)}</td></tr>`;
  });
  const unit = '<xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>';
  const header = `<div style="display:none"><ix:header>${contexts.join('')}${unit}</ix:header></div>`;
  return financialsIn(
    `<html><body>${header}<table><tr><td>(In millions)</td><td>2024</td></tr>${body.join('')}</table></body></html>`,
    'filing.htm',
  );
}

describe('Tagged figures', () => {
  const valueOf = (financials: Financials, name: string): number | undefined =>
    financials.figureFor(item(name), { fiscalYear: 2024 })?.value;

  it('mean what their tags say, whatever their labels, and take their signs from them', () => {
    const financials = tagged([
      ['Takings', '9,412', 'us-gaap:Revenues'],
      ['Sundry (gains) and losses', '794', 'us-gaap:OtherNonoperatingIncomeExpense', { negative: true }],
      ['Levies', '(611)', 'us-gaap:IncomeTaxExpenseBenefit'],
    ]);
    assert.deepEqual(
      ['revenue', 'other income', 'income tax expense'].map((name) => valueOf(financials, name)),
      [9412e6, -794e6, 611e6],
    );
    assert.equal(financials.meaningOf(figure(financials, 9412)).certainty, 1);
  });

  it("give the group's profit as net income only where no part of it is others'", () => {
    const group: Row = ['Net income', '2,016', 'us-gaap:ProfitLoss'];
    const common: Row = ['Left for common stock', '1,917', 'us-gaap:NetIncomeLossAvailableToCommonStockholdersBasic'];
    const others: Row = ['Noncontrolling interests', '99', 'us-gaap:NetIncomeLossAttributableToNoncontrollingInterest'];
    assert.deepEqual(
      [
        [group, common],
        [group, others, common],
      ].map((rows) => valueOf(tagged(rows), 'net income')),
      [2016e6, 1917e6],
    );
  });

  it('call their members what the table calls them', () => {
    const axis = 'us-gaap:StatementBusinessSegmentsAxis';
    const financials = tagged([
      ['FHS', '5,871', 'us-gaap:Revenues', { member: [axis, 'hm:FluidHandlingSystemsMember'] }],
      ['Valves', '3,541', 'us-gaap:Revenues', { member: [axis, 'hm:ValvesSegmentMember'] }],
      ['Total revenues', '9,412', 'us-gaap:Revenues'],
    ]);
    assert.deepEqual(financials.meaningOf(figure(financials, 5871)).members, [{ axis: 'segment', name: 'FHS' }]);
    assert.equal(valueOf(financials, 'revenue'), 9412e6);
  });
});
