import cues from './cues.json';

const patternsOf = (sources: Record<string, string>): [string, RegExp][] =>
  Object.entries(sources).map(([name, source]) => [name, new RegExp(source, 'i')]);

const KINDS = {
  questions: patternsOf(cues.questions),
  sentences: patternsOf(cues.sentences),
  sections: patternsOf(cues.sections),
};
const [UP, DOWN] = [new RegExp(cues.up, 'i'), new RegExp(cues.down, 'i')];

/** The kinds of question, of sentence or of section that a text has the wording of. */
export function kindsOf(text: string, among: keyof typeof KINDS): string[] {
  return KINDS[among].flatMap(([name, pattern]) => (pattern.test(text) ? name : []));
}

/** The way that a text first says something went, or 0. */
export function directionOf(text: string): number {
  const [up = Infinity, down = Infinity] = [UP.exec(text)?.index, DOWN.exec(text)?.index];
  return up === down ? 0 : up < down ? 1 : -1;
}
