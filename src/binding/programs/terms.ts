import type { Figure, Filing } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { Line } from '../../financials/lines/lines';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import { queryFor } from '../../query/derive';
import { binderFor } from '../expressions/bindQuery';
import { missingIn, type Bound, type Tree } from '../expressions/bound';

/** A glossary term as one filing has it: a figure, or a formula over several. */
export interface BoundTerm extends Pick<Bound, 'value' | 'unit' | 'formula'> {
  tree: Tree;
  figures: Figure[];
  /** The line item that each figure was taken as. */
  parts: { term?: Term; figure: Figure; line?: Line }[];
  /** Each figure either suits its name well, or is what the financials take it for too. */
  sure: boolean;
}

/** On the binder's scale, where 0 is a perfect match. */
const SURE = -1.3;

/** What a question for the term would be given. */
export function bindTerm(term: Term, period: Period, filing: Filing, glossary: Glossary): BoundTerm | undefined {
  const query = queryFor(term);
  const [best] = binderFor(query, { filing, facts: [] }, glossary).bindAt(query.select, period);
  if (!best?.tree || missingIn(best)) return undefined;
  const { tree, value, unit, formula, choices } = best;
  const parts = choices.flatMap(({ term: part, figure, line }) => (figure ? { term: part, figure, line } : []));
  const figures = [...new Set(parts.map(({ figure }) => figure))];
  const financials = financialsOf(filing, glossary);
  const sure = choices.every(({ score, term: part, figure, line }) => {
    return score > SURE || (figure && line?.statement && financials.meaningOf(figure).item === part);
  });
  return figures.length > 0 ? { tree, value, unit, formula, figures, parts, sure } : undefined;
}
