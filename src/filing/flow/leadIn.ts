import { FOOT_OF_STATEMENT } from './mending';
import type { Flow } from './parts';
import { statementTitled } from './statementTitles';

/** How many paragraphs above a table may belong to it. */
const CAPTION_LINES = 6;
/** A statement's title may stand further off, over the company's name, the dates and the scale. */
const TITLE_LINES = 10;
const LONGEST_TITLE = 100;
const PROSE_END = /[a-z][.:]$/;
const SENTENCE_END = /[a-z](?<!\b(?:Inc|Corp|Co|Ltd))\.$/;

export function isTitleLine(line: string): boolean {
  return line.length < LONGEST_TITLE && !SENTENCE_END.test(line);
}

function isCaption(line: string): boolean {
  return statementTitled(line) !== undefined;
}

/** The paragraphs since the last table or the last long paragraph of prose, which cuts off whatever stood above it. */
export function linesAbove(flow: Flow, head: string[], pageStart: number): string[] {
  const above: string[] = [];
  for (let at = flow.length - 1; above.length < TITLE_LINES; at--) {
    if (at === pageStart - 1 && above.length < CAPTION_LINES && head.some(isCaption)) return [...head, ...above];
    const part = flow[at];
    if (part?.kind !== 'paragraph') break;
    above.unshift(part.text);
    if (
      !part.sentence &&
      part.text.length > LONGEST_TITLE &&
      PROSE_END.test(part.text) &&
      !FOOT_OF_STATEMENT.test(part.text)
    )
      break;
  }
  const title = above.findLastIndex(isCaption);
  return title >= 0 && title < above.length - CAPTION_LINES && above.slice(title).every(isTitleLine)
    ? above.slice(title)
    : above.slice(-CAPTION_LINES);
}
