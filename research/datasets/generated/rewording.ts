import { stemsOf } from '../plausibility';
import type { Random } from '../random';
import { hasWord, inSentence, wordCount } from './labels';
import vocabulary from './vocabulary.json';

export interface Name {
  text: string;
  measure: string;
  /** Set when one qualifier names a segment, a product or the like. */
  entity?: string;
}

export const LEADING_OPTIONAL = /^(?:total|consolidated) /i;
const TRAILING_CLAUSE = /(?:,| and| related to| net of| from| under| for| including| attributable) .*/;
const NOUN_OF_NOUN = /^(\w+) (?:of|for|on) ([\w -]+)$/;
const TRAILING_NET = /^(.*?),? net$/i;
const SYNONYMS = Object.entries(vocabulary.synonyms).sort(([a], [b]) => b.length - a.length);

export function isImplied(qualifier: string, name: string): boolean {
  const stems = stemsOf(name);
  return [...stemsOf(qualifier)].every((stem) => stems.has(stem));
}

/** The label as someone would type it from memory: reordered, shortened, or with a word of their own. */
export function loosely(
  label: string,
  random: Random,
  mayShortenTo: (shorter: string) => boolean = () => false,
): string {
  let text = inSentence(label).replace(TRAILING_NET, random.pick(['$1', '$1', 'net $1', '$&']));
  if (random.chance(0.5) && wordCount(text) > 2) text = text.replace(LEADING_OPTIONAL, '');
  const shorter = text.replace(TRAILING_CLAUSE, '');
  if (
    shorter !== text &&
    random.chance(0.4) &&
    hasWord(shorter, 'measures') &&
    wordCount(shorter) > 1 &&
    mayShortenTo(shorter)
  )
    text = shorter;
  if (random.chance(0.25)) text = text.replace(NOUN_OF_NOUN, '$2 $1');
  const padded = ` ${text} `;
  const synonym =
    random.chance(0.35) &&
    SYNONYMS.find(
      ([phrase]) => padded.toLowerCase().includes(` ${phrase} `) && !new RegExp(` ${phrase} (?:of|to) `).test(padded),
    );
  if (!synonym) return text;
  const at = padded.toLowerCase().indexOf(` ${synonym[0]} `);
  return `${text.slice(0, at)}${random.pick(synonym[1])}${text.slice(at + synonym[0].length)}`;
}

export function joined(measure: string, qualifiers: string[], random: Random): Name {
  const needed = qualifiers.filter((qualifier) => !isImplied(qualifier, measure));
  const bare = needed.length > 0 ? measure.replace(LEADING_OPTIONAL, '') : measure;
  const earned = hasWord(measure, 'earned');
  const isEntity = (qualifier: string): boolean => !hasWord(qualifier, 'measures');
  const text = needed.reduce((name, printed, index) => {
    const qualifier = random.chance(0.2) || !isEntity(printed) ? loosely(printed, random) : printed;
    if (!isEntity(printed))
      return random.pick([
        `${name} ${random.pick(['in', 'within', 'under', 'for'])} ${qualifier}`,
        `${qualifier} ${name}`,
      ]);
    const after = `${name} ${random.pick(['for', 'for', 'in', earned ? 'from' : 'of'])} ${qualifier}`;
    return index > 0
      ? random.pick([after, `${qualifier} ${name}`])
      : random.pick([
          `${qualifier} ${name}`,
          `${qualifier} ${name}`,
          `${qualifier} ${name}`,
          after,
          after,
          /[s.]$/.test(qualifier) || !earned ? after : `${qualifier}'s ${name}`,
        ]);
  }, bare);
  const [only] = needed;
  return {
    text,
    measure: bare,
    entity: needed.length === 1 && only !== undefined && isEntity(only) ? only : undefined,
  };
}
