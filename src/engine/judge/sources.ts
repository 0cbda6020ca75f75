import { descriptionsOf, type Descriptions } from '../../binding/figures/descriptions';
import type { Figure } from '../../filing/filing';
import type { Line } from '../../financials/lines/lines';
import type { Glossary } from '../../glossary/glossary';
import { filingOf, type Subject } from '../../library/subject';

/** An operand, with what its own filing says about it. */
export interface Source {
  figure: Figure;
  line?: Line;
  descriptions: Descriptions;
}

export function sourcesOf(figures: Figure[], subject: Subject, glossary: Glossary): Source[] {
  return figures.map((figure) => {
    const descriptions = descriptionsOf(filingOf(subject, figure.filing), glossary);
    return { figure, line: descriptions.lines.of(figure), descriptions };
  });
}

/** Whether it is the whole company's figure for its line item. */
export function isConsolidated({ figure, descriptions: { financials } }: Source): boolean {
  const { item } = financials.meaningOf(figure);
  const whole = item && figure.period && financials.figureFor(item, figure.period);
  return whole ? Math.abs(whole.value) === Math.abs(figure.value) : false;
}

export function isForecast({ figure, descriptions }: Source): boolean {
  return figure.forecast ?? descriptions.financials.meaningOf(figure).basis === 'forecast';
}
