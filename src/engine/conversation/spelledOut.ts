import type { Filing } from '../../filing/filing';
import { yearsBefore } from '../../period/shift';
import { figuresOf } from '../../program/operands';
import { spellPeriods } from '../../query/periods/spell';
import type { Quantity } from './quantity';

const THAT_YEAR = /\bthat (?:same )?year\b(?!-| end)|(?<=between )then\b/i;
const THAT_YEAR_OF = /\bth(?:at|is) (?:same )?year of (?=\d{4})/i;
const ONE_BEFORE = /(?<=that year and )the (?:(?:one|year) before(?: it)?|(?:previous|prior) (?:one|year))\b/i;
const YEAR = /\b(?:19|20)\d\d\b/;
const INVESTMENT =
  /(\bassuming )?\b(?:the|an?) (?:\$100 )?(?:initial|original) (?:\$100 )?(?:investment|amount invested|assumption)(?: of \$100)?/i;
const OF_THE_STOCK = /(?<=value|price|performance) of (?:the|this|that) stock\b(?= (?:in|from|between|since)\b|\W*$)/i;
const INDEX_BASE = 100;

/** Beside another year, "that year" is only one of the periods asked about, and cannot be left to hold for the whole question. */
function withYear(question: string, [latest]: Quantity[]): string {
  const period = latest?.periods.at(-1);
  const text = question.replace(THAT_YEAR_OF, '');
  if (!period || !THAT_YEAR.test(text)) return text;
  const year = { fiscalYear: period.fiscalYear };
  const both = text.replace(ONE_BEFORE, spellPeriods([yearsBefore(year, 1)]));
  return YEAR.test(both) ? both.replace(THAT_YEAR, spellPeriods([year])) : text;
}

/** In a table of shareholder returns, the initial investment is the 100 that the row starts from, and "the stock" is that row. */
function withInvestment(question: string, [latest]: Quantity[], { facts }: Filing): string {
  if (!INVESTMENT.test(question) && !OF_THE_STOCK.test(question)) return question;
  const [figure] = figuresOf(latest?.steps ?? []);
  const row = facts.find(({ id, row }) => row && id === figure?.factId);
  const year = row?.figures.find(({ number }) => number === INDEX_BASE)?.period?.fiscalYear;
  return year
    ? question
        .replace(OF_THE_STOCK, '')
        .replace(INVESTMENT, (_, assumed) => (assumed ? `since ${year}` : `the ${year} value`))
    : question;
}

/** A follow-up with the years that it only alludes to written out, from the answers before it, newest first. */
export function spelledOut(question: string, quantities: Quantity[], filing: Filing): string {
  return withInvestment(withYear(question, quantities), quantities, filing);
}
