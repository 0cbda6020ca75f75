import type { Block } from '../blocks/blocks';
import { textsOf } from '../blocks/text';

/** A number that opens or closes a footer: "53", "- 53 -", "F-4", "Annual Report | 53". */
const NUMBERS = [
  /(?:^|[ |])(?:([A-Z]{1,2}) ?[-–] ?)?(\d{1,3})(?: ?[-–])?(?: of \d+)?$/,
  /^(?:[-–] ?)?(?:([A-Z]{1,2}) ?[-–] ?)?(\d{1,3})(?= )/,
];
/** How many blocks from the top or the foot of a page its number may stand. */
const MARGIN = 2;
/** A number is the page's own only if it keeps step with those on two of the pages this near. */
const NEARBY = [-3, -2, -1, 1, 2, 3];

interface Candidate {
  printed: string;
  /** The same for every page of one run of numbering. */
  series: string;
}

function candidatesOf(blocks: Block[], page: number): Candidate[] {
  const lines = [...blocks.slice(-MARGIN).reverse(), ...blocks.slice(0, MARGIN)].map((block) =>
    textsOf(block)
      .map(({ text }) => text)
      .join(' ')
      .trim(),
  );
  return lines.flatMap((line) =>
    NUMBERS.flatMap((pattern) => {
      const [, letter, digits] = pattern.exec(line) ?? [];
      return digits
        ? { printed: letter ? `${letter}-${digits}` : digits, series: `${letter}${Number(digits) - page}` }
        : [];
    }),
  );
}

/** The number printed on each page of a PDF, where it differs from the page's place in the file. */
export function printedPagesOf(blocks: Block[]): Map<number, string> {
  const pages = new Map<number, Block[]>();
  for (const block of blocks) {
    if (block.kind === 'page-break' || block.page === undefined) continue;
    if (!pages.has(block.page)) pages.set(block.page, []);
    pages.get(block.page)?.push(block);
  }
  const candidates = new Map([...pages].map(([page, content]) => [page, candidatesOf(content, page)]));
  const printed = new Map<number, string>();
  for (const [page, own] of candidates) {
    const inStep = own.find(
      ({ series }) =>
        NEARBY.filter((step) => candidates.get(page + step)?.some((other) => other.series === series)).length >= 2,
    );
    if (inStep && inStep.printed !== String(page)) printed.set(page, inStep.printed);
  }
  return printed;
}
