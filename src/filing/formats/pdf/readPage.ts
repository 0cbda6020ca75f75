import type { Block, Grid, Paragraph } from '../../blocks/blocks';

import { joinTexts } from '../../blocks/text';
import { STARTS_MID_SENTENCE } from '../layout/bodies';
import { layOut } from '../layout/layOut';
import { pageColumns } from './pageColumns';
import { pageLines } from './pageLines';
import { type Box, type Rule, underline } from './rules';
import { type FontUse, type PageText, type Run, uprightRules, uprightRuns } from './runs';

export function readPage(runs: Run[], page?: number, rules: Rule[] = []): Block[] {
  const blocks: (Paragraph | Grid)[] = [];
  for (const column of pageColumns(underline(pageLines(runs), rules))) {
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

/** Several headers in tiers leave a doubt about which columns each one covers. */
function hasTiers(block: Block): boolean {
  if (block.kind !== 'grid') return false;
  const tiers = block.rows.filter(([label]) => label?.indent === undefined);
  return tiers.length > 1 && (tiers.at(-1)?.length ?? 0) > 3 && tiers.slice(0, -1).some((tier) => tier.length > 2);
}

/** Finding a page's rules takes as long as finding its text, so `strokes` is called only where they may settle something. */
export async function readRuledPage(
  text: PageText,
  page: number,
  fonts: FontUse,
  strokes: () => Promise<Box[]>,
): Promise<Block[]> {
  const runs = uprightRuns(text, fonts);
  const blocks = readPage(runs, page);
  return blocks.some(hasTiers) ? readPage(runs, page, uprightRules(text, await strokes())) : blocks;
}
