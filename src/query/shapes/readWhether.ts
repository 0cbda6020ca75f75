import type { Glossary } from '../../glossary/glossary';
import type { Query } from '../query';
import cues from './cues.json';
import { Phrasing, says } from './phrasing';
import type { Reader } from './readTable';
import { askedIn } from './route';

const WHETHER = /(?:^|[.,:?] )(?:is|are|was|were|do|does|did|has|have|can|could|would)\b(?! you\b)[^?]*\?/i;
const WAY = `(?:(?:get|got|come|came|become) )?(?:${cues.rose}|${cues.fell}|${cues.comparative}|fewer|stronger|weaker|contract|widen(?:ed)?|narrow(?:ed)?)`;
const EITHER_WAY = `${WAY},? or ${WAY}`;
const ANY_MOVE = `there (?:been )?(?:any|an?) (?:${cues.rose}|${cues.fell}|change) in`;
const ASKING = '^(?:is|are|was|were|did|does|has|have)|than(?: (?:that|those) of| in)?';

export function asksWhether(text: string): boolean {
  return WHETHER.test(askedIn(text));
}

/** Whether it sets one figure against another, which a yes or a no settles. */
export function compares(text: string): boolean {
  return says(
    askedIn(text),
    `than|exceed\\w*|above|below|cover\\w*|enough|service (?:the|its|their)|positive|negative|${cues.rose}|${cues.fell}`,
  );
}

/** Whether it names a ratio or another metric that is worked out, if only where it says how to answer. */
export function namesMetric(text: string, glossary: Glossary): boolean {
  return glossary.findInQuestion(text).some(({ term }) => term.formula && !term.lineItem);
}

export function offersTwoWays(text: string): boolean {
  return says(askedIn(text), EITHER_WAY);
}

/**
 * What "did the margin expand or contract?" or "was there any drop in cash?" asks about. Undefined for any other
 * question, and for one that sets one item against another.
 */
export function readMoving(text: string, reader: Reader): Query | undefined {
  const asked = askedIn(text);
  const items = reader.glossary.findInQuestion(asked).filter(({ term }) => term.lineItem ?? term.formula);
  if (!says(asked, `${EITHER_WAY}|${ANY_MOVE}`) || (items.length > 1 && says(asked, 'than'))) return undefined;
  const phrasing = new Phrasing(asked, reader.glossary);
  for (const cue of [EITHER_WAY, ANY_MOVE, ASKING]) phrasing.take(cue);
  return reader.read(phrasing.rest.replace(/\bcompared (?:with|to)\b/i, 'and'));
}
