import { printFinqa } from '../../../src/program/finqa';
import { goldOf, resultAsPrinted } from '../binding';
import type { Example } from '../example';
import { verifiedGold, type FinqaExample } from '../finqa/examples';
import { buildPage, type FinqaPage } from '../finqa/page';
import { Random } from '../random';
import paraphrases from './paraphrases.json';
import { shiftYears, swapRow, swapYears, type Asked } from './swaps';

interface Variant {
  page: FinqaPage;
  yearsMoved: number;
}

const TWO_DIGIT_YEAR = /[/'-]\d\d\b(?!\/)/;
const ONE_YEAR = /^\D*(?:\d\d?\D+)?(?:19|20)\d\d\D*$/;
const variants = new WeakMap<FinqaPage, Map<number, Variant>>();

/**
 * A FinQA question changed in ways that keep its program right: other years or another row where it names them, other
 * words, and the page moved in time with its columns perhaps reversed. Variants with one seed share their page.
 */
export function augment({ id, question, gold, finqaPage }: FinqaExample, seed: number): Example | undefined {
  if (!gold?.program) return undefined;
  const random = new Random(`${id}/${seed}`);
  const original: Asked = { question, program: gold.program };
  const asked = [swapYears, swapRow].reduce(
    (current, swap) => (random.chance(0.8) && swap(current, finqaPage.filing, random)) || current,
    original,
  );
  const answer = resultAsPrinted(asked.program);
  if (answer === undefined) return undefined;

  const { page, yearsMoved } = variantOf(finqaPage, seed);
  if (yearsMoved !== 0 && TWO_DIGIT_YEAR.test(question)) return undefined;
  const reworded = paraphrase(shiftYears(asked.question, yearsMoved), random);
  const keys = (asked === original ? gold : goldOf(asked.program)).facts.flatMap(
    (fact) => finqaPage.keys.get(fact) ?? [],
  );
  const moved = verifiedGold(page, reworded, printFinqa(asked.program), answer, keys);
  return (
    moved && {
      id: `${id}-${seed}`,
      source: 'augmented',
      page: page.id,
      filing: page.filing,
      question: reworded,
      gold: moved,
    }
  );
}

function variantOf(original: FinqaPage, seed: number): Variant {
  const bySeed = variants.get(original) ?? new Map<number, Variant>();
  const variant = bySeed.get(seed) ?? varied(original, new Random(`${original.id}/${seed}`));
  variants.set(original, bySeed.set(seed, variant));
  return variant;
}

/** FinQA ends in 2019, so pages mostly move forward, towards the years that users ask about. */
function varied({ id, restored: { pre_text, table, post_text } }: FinqaPage, random: Random): Variant {
  const yearsMoved = table.flat().some((cell) => TWO_DIGIT_YEAR.test(cell)) ? 0 : random.pick([-2, 1, 3, 5, 6, 7, 9]);
  const moved = (texts: string[]): string[] => texts.map((text) => shiftYears(text, yearsMoved));
  const reverse = table[0]?.slice(1).every((header) => ONE_YEAR.test(header)) && random.chance(0.4);
  const rows = table.map(([label = '', ...cells]) => moved([label, ...(reverse ? cells.toReversed() : cells)]));
  return {
    page: { id, ...buildPage({ pre_text: moved(pre_text), table: rows, post_text: moved(post_text) }) },
    yearsMoved,
  };
}

function paraphrase(question: string, random: Random): string {
  return paraphrases.reduce((text, phrases) => {
    const used = phrases.filter((phrase) => text.includes(phrase)).sort((a, b) => b.length - a.length)[0];
    return used !== undefined && random.chance(0.6) ? text.replace(used, random.pick(phrases) ?? used) : text;
  }, question);
}
