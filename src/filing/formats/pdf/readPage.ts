import type { Block } from '../../blocks';
import { layOut } from '../layout/layOut';
import { pageColumns } from './pageColumns';
import { pageLines, type PageText } from './pageLines';

export function readPage(text: PageText, page: number): Block[] {
  return pageColumns(pageLines(text))
    .flatMap(layOut)
    .map((block) => ({ ...block, page }));
}
