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

/** The lines that a list of names stands for. What all the names share, as "sales" in "US sales, Asia sales", is no part of any. */
export function linesNamed<Named extends { name: string }>(names: string[], lines: Named[]): Named[] {
  const all = names.map((name) => contentWords(plainPlaces(name)));
  const isShared = (stem: string): boolean =>
    all.length > 1 && all.every((words) => words.some((word) => word.stem === stem));
  const found = all.map((words, at) => {
    const own = words.filter(({ stem }) => !isShared(stem)).map(({ text }) => text);
    const starts = own.map((_, dropped) => own.slice(0, own.length - dropped).join(' '));
    const isSole = (start: string): boolean => lines.filter((line) => lineNamed(start, [line])).length === 1;
    const whole = lines.find(
      (line) =>
        stemsOf(plainPlaces(line.name)).size === words.length &&
        lineNamed(names[at]!, [line]) &&
        lineNamed(own.join(' '), [line]),
    );
    return whole ?? lineNamed(starts[0] ?? names[at]!, lines) ?? lineNamed(starts.find(isSole) ?? '', lines);
  });
  return [...new Set(found.filter((line) => line !== undefined))];
}
