import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import { stemsOf } from '../../text/words';
import { likenessIn } from './coverage';
import { MOVES, type Sought } from './sought';

export const EFFECTS = stemsOf(labelWords.effects);
const MOVEMENTS = [...stemsOf(labelWords.movements), ...EFFECTS];

/** "Currency impact on sales" asks for one step of a bridge between two periods, in points or in money. */
export function asksForEffect({ item }: Sought): boolean {
  return item.words.some(({ stem }) => EFFECTS.has(stem));
}

/** A column of changes that the question names, as "operational growth" does, cannot be worked out from the amounts. */
export function isNamedChange(line: Line, sought: Sought): boolean {
  const { figures, header, fact } = line;
  if (fact.row && figures[0]!.unit.kind === 'percent' && asksForEffect(sought)) return explainsChange(line);
  const words = [...sought.narrowing, ...(sought.item.excluded ?? [])];
  return figures[0]!.change === true && words.some((word) => !MOVES.has(word.stem) && likenessIn(word, header));
}

/** Whether the row is about a change: "Currency" under "Sales increase due to". */
export function explainsChange({ figures, label, header, parents, caption }: Line): boolean {
  const isMovement = (stems: ReadonlySet<string>): boolean => MOVEMENTS.some((stem) => stems.has(stem));
  return figures[0]!.change ?? [label, header, ...parents, caption].some(({ stems }) => isMovement(stems));
}
