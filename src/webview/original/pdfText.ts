/** A run of text as PDF.js reports it. */
export interface Item {
  str: string;
  transform: number[];
  width: number;
  hasEOL: boolean;
}

/** Two runs no further apart than this share of their size are pieces of one word. */
const TOUCHING = 0.15;

function touches(one: Item, next: Item): boolean {
  const [a = 1, b = 0, , , x = 0, y = 0] = one.transform;
  const size = Math.hypot(a, b);
  const end = { x: x + (one.width * a) / size, y: y + (one.width * b) / size };
  return Math.hypot(next.transform[4]! - end.x, next.transform[5]! - end.y) <= TOUCHING * size;
}

/** A page's text in the order that it is drawn, and where each run starts in it. */
export function textOfItems(items: Item[]): { text: string; starts: number[] } {
  let text = '';
  const starts = items.map((item, index) => {
    const [start, next] = [text.length, items[index + 1]];
    text += item.str + (item.hasEOL || !next || !touches(item, next) ? '\n' : '');
    return start;
  });
  return { text, starts };
}
