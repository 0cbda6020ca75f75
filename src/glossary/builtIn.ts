import accounting from './data/accounting.json';
import analysis from './data/analysis.json';
import banking from './data/banking.json';
import basics from './data/basics.json';
import compensation from './data/compensation.json';
import deals from './data/deals.json';
import debt from './data/debt.json';
import equity from './data/equity.json';
import industries from './data/industries.json';
import insurance from './data/insurance.json';
import leases from './data/leases.json';
import lineItems from './data/lineItems.json';
import markets from './data/markets.json';
import metrics from './data/metrics.json';
import netAmounts from './data/netAmounts.json';
import realEstate from './data/realEstate.json';
import reporting from './data/reporting.json';
import revenue from './data/revenue.json';
import taxes from './data/taxes.json';
import valuation from './data/valuation.json';
import type { Term } from './term';

export const BUILT_IN_SOURCE = 'Tickmark glossary';

/** JSON modules widen "income" to string; the glossary's tests check what this assertion takes on trust. */
const subjects = [
  lineItems,
  metrics,
  netAmounts,
  valuation,
  accounting,
  analysis,
  banking,
  basics,
  compensation,
  deals,
  debt,
  equity,
  industries,
  insurance,
  leases,
  markets,
  realEstate,
  reporting,
  revenue,
  taxes,
] as Omit<Term, 'source'>[][];

export const builtInTerms: readonly Term[] = subjects.flat().map((term) => ({ ...term, source: BUILT_IN_SOURCE }));
