import type { Block, Paragraph, Text } from '../../blocks/blocks';
import { textsOf } from '../../blocks/text';
import { estimateWidth } from '../pdf/pageLines';
import { readPage } from '../pdf/readPage';
import type { Run } from '../pdf/runs';

/** In points, from the corner of a page. */
export interface Position {
  left: number;
  top: number;
  size: number;
}

/** Fewer pieces than this are a caption or a logo, and longer ones are whole paragraphs. */
const FEWEST_PIECES = 6;
const LONGEST_PIECE = 250;

/** Gives the words of a laid-out text the tags that they had as pieces. Its anchors say which characters they were. */
function retag(text: Text, tags: NonNullable<Text['tags']>): void {
  const { anchors = [] } = text;
  anchors.forEach(({ at, source }, index) => {
    const length = (anchors[index + 1]?.at ?? text.text.length) - at;
    for (const tag of tags.filter(({ start }) => start >= source && start < source + length)) {
      // The tag itself is kept, since its context is filled in when the page ends.
      (text.tags ??= []).push(tag);
      tags.splice(tags.indexOf(tag), 1);
      Object.assign(tag, { start: tag.start - source + at, end: tag.end - source + at });
    }
  });
  delete text.anchors;
}

function laidOut(pieces: Paragraph[], positions: Map<Block, Position>): Block[] {
  if (pieces.length < FEWEST_PIECES) return pieces;
  let source = 0;
  const runs = pieces.map((piece): Run => {
    const { text, bold = false, tags = [] } = piece;
    const { left = 0, top = 0, size = 1 } = positions.get(piece) ?? {};
    for (const tag of tags) Object.assign(tag, { start: tag.start + source, end: tag.end + source });
    const run = {
      text,
      left,
      right: left + size * estimateWidth(text),
      y: top + size,
      size,
      bold,
      fixedPitch: false,
      source,
    };
    source += text.length + 2;
    return run;
  });
  const blocks = readPage(runs);
  const tags = pieces.flatMap((piece) => piece.tags ?? []);
  for (const text of blocks.flatMap(textsOf)) retag(text, tags);
  return blocks;
}

/** Reads the pages on which every word or line is set at fixed coordinates, as a PDF's are. */
export function withPlacedText(blocks: Block[], positions: Map<Block, Position>): Block[] {
  if (positions.size === 0) return blocks;
  const read: Block[][] = [];
  let pieces: Paragraph[] = [];
  for (const block of blocks) {
    if (block.kind === 'paragraph' && positions.has(block) && block.text.length <= LONGEST_PIECE) pieces.push(block);
    else {
      read.push(laidOut(pieces, positions), [block]);
      pieces = [];
    }
  }
  return [...read, laidOut(pieces, positions)].flat();
}
