import { FigureFinder } from '../../src/binding/figures/findFigures';
import { openFiling } from '../../src/files/openFiling';
import type { Figure, Filing } from '../../src/filing/filing';
import { financialsOf } from '../../src/financials/financials';
import { linesOf, type Line } from '../../src/financials/lines/lines';
import type { Glossary } from '../../src/glossary/glossary';
import type { Item } from '../../src/query/expression';
import type { Task } from '../../src/task';
import { contentWords } from '../../src/text/words';
import { libraryFilings } from '../datasets/libraryFilings';
import { Random } from '../datasets/random';
import { withTagsHidden } from './lessons';
import { optionOf, type ScoreLesson } from './scoreLessons';

/** A filing with fewer has tagged little but its cover page. */
const FEWEST_TAGS = 200;
/** How many of each kind of item are asked of a filing. */
const EACH_KIND = 30;
/** Longer concept names are nothing like a question. */
const MOST_WORDS = 6;
/** A tag's wording is not an analyst's, and there are many more of them. */
const WEIGHT = 0.2;

interface Wanted {
  item: Item;
  figure: Figure;
}

function memberWords({ members }: Line): Item['words'] {
  return contentWords(members.map(({ text }) => text.replace(/(?: Segment)? Member$/, '')).join(' '));
}

/** A line item for the whole company, a line item for a member, and a row and a sentence by their concepts' names. */
function wantedIn(filing: Filing, glossary: Glossary): Wanted[][] {
  const financials = financialsOf(filing, glossary);
  const tagged = linesOf(filing).all.filter(
    ({ concept, figures: [figure] }) => concept && figure?.period && figure.value,
  );
  const whole = glossary.terms.flatMap((term) => {
    const figure = term.lineItem && filing.period && financials.figureFor(term, filing.period)?.figure;
    return figure?.xbrl ? { item: { term, words: [] }, figure } : [];
  });
  const parts = tagged.flatMap((line) => {
    const { item: term } = financials.meaningOf(line.figures[0]!);
    return term && line.members.length > 0
      ? { item: { term, words: memberWords(line) }, figure: line.figures[0]! }
      : [];
  });
  const byName = (lines: Line[]): Wanted[] =>
    lines
      .map((line) => ({
        item: { words: [...memberWords(line), ...contentWords(line.concept!.text)] },
        figure: line.figures[0]!,
      }))
      .filter(({ item }) => item.words.length <= MOST_WORDS);
  return [whole, parts, byName(tagged.filter(({ fact }) => fact.row)), byName(tagged.filter(({ fact }) => !fact.row))];
}

/**
 * The tags say which figure each name stands for, and the rest of the filing supplies the near misses. They are hidden
 * from the finder, which would otherwise read the answer off them. One filing is taken from each company.
 */
export async function tagLessons(data: string, glossary: Glossary, { progress }: Task): Promise<ScoreLesson[]> {
  const usable = libraryFilings(data).filter(({ tags, reserved }) => tags >= FEWEST_TAGS && !reserved);
  const chosen = [...new Map(usable.toReversed().map((each) => [each.ticker, each])).values()];
  const lessons: ScoreLesson[] = [];
  for (const [done, { ticker, file, path }] of chosen.entries()) {
    progress?.('Reading tags', done / chosen.length);
    const filing = await openFiling(path);
    const random = new Random(file);
    const finder = new FigureFinder(withTagsHidden(filing), glossary, { statements: [] });
    for (const { item, figure } of wantedIn(filing, glossary).flatMap((kind) =>
      random.shuffled(kind).slice(0, EACH_KIND),
    )) {
      const options = finder
        .find(item, figure.period!)
        .map((found) => optionOf(found.features, Math.abs(Math.abs(found.figure.value / figure.value) - 1) < 0.001));
      if (new Set(options.map(({ right }) => right)).size > 1)
        lessons.push({ company: ticker, source: 'tags', options, weight: WEIGHT });
    }
  }
  return lessons;
}
