import type { Block, Grid, Paragraph } from '../../blocks/blocks';

import { joinTexts } from '../../blocks/text';
import { STARTS_MID_SENTENCE } from '../layout/bodies';
import { layOut } from '../layout/layOut';
import { pageColumns } from './pageColumns';
import { pageLines } from './pageLines';
import type { Run } from './runs';

export function readPage(runs: Run[], page?: number): Block[] {
  const blocks: (Paragraph | Grid)[] = [];
  for (const column of pageColumns(pageLines(runs))) {
    for (const [index, block] of layOut(column).entries()) {
      const last = blocks.at(-1);
      // A sentence runs from the foot of one column to the top of the next.
      const runsOver =
        index === 0 && last?.kind === 'paragraph' && block.kind === 'paragraph' && STARTS_MID_SENTENCE.test(block.text);
      if (runsOver) Object.assign(last, joinTexts([last, block]));
      else blocks.push({ ...block, page });
    }
  }
  return blocks;
}
