import type { Replacement } from '../../server/answers/protocol';
import { figureName } from '../../server/wording';

/** "1373", "1,373" and "$1,373" are one amount, and "FY2023" is the year. */
function plain(text: string): string {
  return text.toLowerCase().replace(/(?<=\d),(?=\d)|[$€£¥()]|\bfy(?=\d)/g, '');
}

/** Finds the replacements that have every word typed, in any order. Those that have them only in their section come last. */
export function searchReplacements(replacements: Replacement[]): (typed: string) => Replacement[] {
  const indexed = replacements.map((replacement) => {
    const { figure, section } = replacement;
    const own = plain(`${figure.printed} ${figureName(figure)} ${figure.period?.fiscalYear ?? ''}`);
    return { replacement, texts: [own, `${own} ${plain(section)}`] };
  });
  return (typed) => {
    const words = plain(typed).split(/\s+/);
    const having = (part: number): Replacement[] =>
      indexed.filter(({ texts }) => words.every((word) => texts[part]!.includes(word))).map((each) => each.replacement);
    return [...new Set([...having(0), ...having(1)])];
  };
}
