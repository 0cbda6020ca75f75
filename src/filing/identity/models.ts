import { allMatches } from '../../text/matches';

const NAMED =
  /(?<![\d$,.])\b([1-9]\d\d)(?: (?:program|family|series|model|MAX)\b|-\d{1,3}[A-Z]*\b(?= (?:aircraft|airplanes?|models?))|X\b)/g;
const FEWEST_USES = 2;

/** The numbers that a filing uses as names. Once it speaks of "the 737 program", its "737 deliveries" are not 737. */
export function modelNumbers(prose: string[]): Set<string> {
  const uses = new Map<string, number>();
  for (const text of prose)
    for (const [, name = ''] of allMatches(text, NAMED)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Set([...uses].flatMap(([name, count]) => (count >= FEWEST_USES ? name : [])));
}
