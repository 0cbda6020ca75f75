import { contentWords, stemsOf, synonymsOf } from '../../text/words';

const ABROAD = /\b(?:ex-?|outside (?:of )?(?:the )?)(?:u\.?s\b\.?|united states)|\bint['’]?l\b/gi;
const HOME = /\bunited states\b/gi;

export function holds(stems: ReadonlySet<string>, stem: string): boolean {
  return stems.has(stem) || synonymsOf(stem).some((each) => stems.has(each));
}

/** A text with one spelling for home and one for abroad. */
export function plainPlaces(text: string): string {
  return text.replace(ABROAD, 'international').replace(HOME, 'US');
}

/**
 * The line that a question's name for a part stands for: "UK" for "United Kingdom". Failing that, the line whose whole
 * name is among the words, as "US" is in "Keytruda US sales".
 */
export function lineNamed<Named extends { name: string }>(name: string, lines: Named[]): Named | undefined {
  const wanted = stemsOf(plainPlaces(name));
  const initials = name.replace(/\W/g, '').toLowerCase();
  const isIn = (some: Set<string>, all: Set<string>): boolean =>
    some.size > 0 && [...some].every((stem) => holds(all, stem));
  const stemsOfLine = (line: Named): Set<string> => stemsOf(plainPlaces(line.name));
  const initialsOf = (line: Named): string =>
    contentWords(line.name)
      .map(({ text }) => text[0]!.toLowerCase())
      .join('');
  const byLength = lines.toSorted((a, b) => a.name.length - b.name.length);
  return (
    byLength.find((line) => isIn(wanted, stemsOfLine(line)) || initialsOf(line) === initials) ??
    byLength.findLast((line) => isIn(stemsOfLine(line), wanted))
  );
}
