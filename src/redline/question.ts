import { nameParts } from '../library/companyName';
import type { Filing, Section } from '../filing/filing';
import { stemsOf } from '../text/words';
import cues from './cues.json';
import { keyedWords } from './wording';

/** A question about how a filing's words differ from an earlier one's. */
export interface ChangeQuestion {
  /** Part of a section's title. Absent when it is about the whole filing. */
  section?: string;
  /** The stems that a paragraph must have, as in "what changed in the risk factors about tariffs?". */
  topic: string[];
  only?: 'added' | 'removed';
  /** The fiscal years that it names for the two filings. */
  earlier?: number;
  later?: number;
  quarterly: boolean;
}

const setOf = (words: string): Set<string> => new Set(words.split(' '));
const [CHANGE, ABOUT_TEXT, WHOLE_FILING] = [setOf(cues.change), setOf(cues.aboutText), setOf(cues.wholeFiling)];
const FRAME = setOf([cues.frame, cues.change, cues.aboutText, cues.wholeFiling, cues.topic].join(' '));
const TOPIC = new RegExp(String.raw` (?:${cues.topic.replaceAll(' ', '|')}) `);
const NUMBERED = / (item|note) (\d+)(?: ([a-c]))? /;
const YEAR = /\b(?:19|20)\d\d\b/g;
const SINCE_A_YEAR = / (?:since|from|vs|versus|against|with|to|than) (?:\D+ )?\d{4} /;

/** In lower case, with a space on either side of each word. */
function spaced(text: string): string {
  return ` ${keyedWords(text.replace(/\b[12]0-?(?=[KQF]\b)/gi, ''))
    .map(({ key }) => key.replace('-', ''))
    .join(' ')} `;
}

const NAMES = Object.entries(cues.sections).flatMap(([title, names]) =>
  names.map((name) => ({ title, name: spaced(name) })),
);

function titlesOf(sections: Section[]): string[] {
  return sections.length === 0
    ? []
    : [...sections.map(({ title }) => title), ...titlesOf(sections.flatMap(({ children }) => children))];
}

/** A section that is known by its number or by a name that no figure has, and the words that name it. */
function knownSection(text: string, titles: string[]): { title: string; name: string } | undefined {
  const [name, kind, number, letter = ''] = NUMBERED.exec(text) ?? [];
  if (!name) return NAMES.find((each) => text.includes(each.name));
  const opening = new RegExp(String.raw`^${kind} ${number}${letter}\b`, 'i');
  return { name, title: titles.find((title) => opening.test(title)) ?? name.trim() };
}

/** Undefined for any other question, and above all for one about how a figure changed. */
export function readChangeQuestion(question: string, filing: Filing): ChangeQuestion | undefined {
  const text = spaced(question);
  const has = (words: Set<string>, within = text): boolean => within.split(' ').some((word) => words.has(word));
  if (!has(CHANGE)) return undefined;
  const titles = titlesOf(filing.sections);
  const known = knownSection(text, titles);
  const own = new Set([...nameParts(filing.company ?? ''), filing.ticker?.toLowerCase()]);
  const telling = (words: string): string =>
    words
      .replace(YEAR, '')
      .split(' ')
      .filter((word) => word && !FRAME.has(word) && !own.has(word))
      .join(' ');
  const rest = known ? text.replace(known.name, ' ') : text;
  const topicAt = known ? (TOPIC.exec(rest)?.index ?? rest.length) : rest.length;
  // "The risks related to changes in rates" asks for risks, and not for changes.
  if (!has(CHANGE, rest.slice(0, topicAt))) return undefined;
  const unread = [...stemsOf(telling(rest.slice(0, topicAt)))];

  // "Goodwill" is a figure as well as a note, so any other title counts only where the question speaks of text.
  const titled = (title: string): boolean => unread.every((stem) => stemsOf(title).has(stem));
  const named = !known && unread.length > 0 && has(ABOUT_TEXT) ? titles.find(titled) : undefined;
  const isWhole = unread.length === 0 && has(WHOLE_FILING);
  if (known ? unread.length > 0 : !named && !isWhole) return undefined;

  const years = [...new Set(text.match(YEAR))].map(Number).sort();
  const isSince = years.length > 1 || SINCE_A_YEAR.test(text);
  const [asksAdded, asksRemoved] = [/ (?:new|newly|add\w*) /, / (?:remov\w+|dropped|deleted) /].map((cue) =>
    cue.test(text),
  );
  return {
    section: known?.title ?? named,
    topic: [...stemsOf(telling(rest.slice(topicAt)))],
    only: asksAdded === asksRemoved || / chang/.test(text) ? undefined : asksAdded ? 'added' : 'removed',
    earlier: isSince ? years[0] : undefined,
    later: isSince && years.length === 1 ? undefined : years.at(-1),
    quarterly: / (?:q|quarter|quarterly) /.test(text),
  };
}
