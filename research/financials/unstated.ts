import type { Figure, Filing } from '../../src/filing/filing';
import { conceptOf, rankIn } from '../../src/financials/items';
import { Candidates } from '../../src/financials/model/candidates';
import { Predictions } from '../../src/financials/model/predictions';
import { Printed, statementOf } from '../../src/financials/printed';
import { haveSameSize } from '../../src/financials/rounding';
import type { Series } from '../../src/financials/series';
import { Tags } from '../../src/financials/tags';
import type { ChoiceCase, Lesson, Syllabus } from './lessons';

/** The line items that some filers print on a statement, and others only in the notes. */
const ITEMS = [
  'stock-based compensation',
  'interest expense',
  'interest income',
  'research and development',
  'goodwill',
  'intangible assets',
  'diluted shares',
  'basic shares',
];

function withoutRows(printed: Printed, isLeftOut: (series: Series) => boolean): Printed {
  const { filing, series } = printed;
  const left = new Set<string | undefined>(
    series
      .filter(statementOf)
      .filter(isLeftOut)
      .map(({ fact }) => fact.id),
  );
  const lessened: Filing = {
    ...filing,
    facts: filing.facts.filter(({ id }) => !left.has(id)),
    tables: filing.tables.map((table) => ({ ...table, rows: table.rows.filter(({ factId }) => !left.has(factId)) })),
  };
  return new Printed(lessened);
}

/**
 * Choices among the notes' figures, in a filing whose statements have lost those items' rows. Too few filers leave an
 * item to the notes for their own filings to teach how it is found there.
 */
export function unstatedCases({ truth, predictions }: Lesson, { glossary, items }: Syllabus): ChoiceCase[] {
  if (truth.printed.filing.sections.length === 0) return [];
  const wanted = ITEMS.map((name) => glossary.lookup(name)!);
  const isWanted = (concept?: string): boolean => wanted.some((item) => rankIn(item, concept) >= 0);
  const tags = new Tags(withoutRows(truth.printed, ({ lead }) => isWanted(conceptOf(lead))));
  const blind = withoutRows(predictions.printed, (series) => isWanted(truth.taggingOf(series)?.concept));
  const candidates = new Candidates(blind, items, new Predictions(blind, items, predictions.model));
  return wanted.flatMap((item) =>
    truth.periodsOf(item).flatMap((period): ChoiceCase | [] => {
      const stated = truth.tags.figureFor(item, period);
      if (!stated || !statementOf(truth.printed.seriesOf(stated)!)) return [];
      const meant = [stated, tags.figureFor(item, period) ?? stated];
      const isMeant = (figure?: Figure): boolean => meant.some((each) => figure && haveSameSize(figure, each));
      const options = candidates.options(item, period);
      const isFound = options.some(({ name }) => isMeant(name?.figure));
      if (options.length < 2) return [];
      return {
        options: options.map(({ name, describe }) => ({ describe, right: name ? isMeant(name.figure) : !isFound })),
        weight: 0.4,
      };
    }),
  );
}
