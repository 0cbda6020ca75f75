import type { Flow, Passage } from '../flow/parts';

/** Filers often set a segment's name exactly like the subheadings that they repeat under each segment. */

const LONGEST_HEADING = 80;
/** So many headings of a segment's own may stand between those that every segment has. */
const MOST_IN_A_ROW = 2;

function isMarked(part: Flow[number] | undefined): part is Passage {
  return part?.kind === 'paragraph' && (part.bold ?? part.level !== undefined) && part.text.length <= LONGEST_HEADING;
}

function inCapitals({ text }: Passage): boolean {
  return text === text.toUpperCase();
}

/** The headings that name one of several sections with the same subheadings, each with the first heading past its end. */
export function findSegments(flow: Flow): Map<Passage, Passage | undefined> {
  const marked = flow.filter(isMarked);
  const uses = new Map<string, number>();
  for (const { text } of marked) uses.set(text, (uses.get(text) ?? 0) + 1);
  const recurs = ({ text }: Passage): boolean => (uses.get(text) ?? 0) > 1;

  const namesAbove = new Map<string, Passage[]>();
  flow.forEach((part, at) => {
    const next = flow[at + 1];
    if (!isMarked(part) || !isMarked(next) || !recurs(next) || inCapitals(part) !== inCapitals(next)) return;
    const others = namesAbove.get(next.text) ?? [];
    if (!recurs(part)) namesAbove.set(next.text, [...others, part]);
  });
  const names = new Set([...namesAbove.values()].filter((each) => each.length > 1).flat());

  const segments = new Map<Passage, Passage | undefined>();
  let [name, ownInARow]: [Passage | undefined, number] = [undefined, 0];
  marked.forEach((heading, at) => {
    ownInARow = names.has(heading) || recurs(heading) ? 0 : ownInARow + 1;
    if (names.has(heading)) name = heading;
    else if (ownInARow > MOST_IN_A_ROW) name = undefined;
    if (name && ownInARow === 0) segments.set(name, marked[at + 1]);
  });
  return segments;
}
