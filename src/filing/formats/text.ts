import type { Document } from '../blocks';
import { isLinedUp, readPasted } from './pasted';
import { readTypewritten, sourceLines } from './typewritten';

export function readText(text: string): Document {
  const lines = [...sourceLines(text)];
  return { format: 'text', blocks: isLinedUp(lines) ? readTypewritten(lines) : readPasted(lines) };
}
