import { isTelling, pairUp, unpairedBy, type Candidate, type Pair } from './pairing';

/** How often each word and each two words in a row occur. */
type Phrases = Map<string, number>;

/** The share of their phrases that two paragraphs must have in common to be one that was reworded. */
const ALIKE = { underHeading: 0.38, inChapter: 0.45, elsewhere: 0.65 };
/** The share of a paragraph's phrases that must be in a longer one for it to be a piece of that one. */
const CONTAINED = 0.7;
/** Segments are discussed in much the same words, so the one under the same heading is preferred by this much. */
const SAME_HEADING = 0.2;
/** A phrase that more paragraphs than this have points to none of them. */
const COMMON = 40;
/** How many of the paragraphs that share the most rare phrases with one are compared with it in full. */
const SHORTLIST = 5;

function phrasesOf(run: Candidate[]): Phrases {
  const words = run.flatMap((candidate) => candidate.words);
  const phrases: Phrases = new Map();
  const count = (phrase: string): unknown => phrases.set(phrase, (phrases.get(phrase) ?? 0) + 1);
  for (const [index, word] of words.entries()) {
    count(word);
    if (index > 0) count(`${words[index - 1]} ${word}`);
  }
  return phrases;
}

function sizeOf({ words }: Candidate): number {
  return Math.max(1, 2 * words.length - 1);
}

function countShared(one: Phrases, other: Phrases): number {
  let shared = 0;
  for (const [phrase, count] of one) shared += Math.min(count, other.get(phrase) ?? 0);
  return shared;
}

/** 0 for two that are too unlike to be counterparts. */
function likeness(old: Candidate, current: Candidate, shared: number): number {
  const alike = (2 * shared) / (sizeOf(old) + sizeOf(current));
  const areTelling = isTelling(old) && isTelling(current);
  if (old.chapter !== current.chapter) return areTelling && alike >= ALIKE.elsewhere ? alike : 0;
  if (!areTelling && (old.paragraph.kind === 'row') !== (current.paragraph.kind === 'row')) return 0;
  const isPiece = areTelling && shared >= CONTAINED * Math.min(sizeOf(old), sizeOf(current));
  const underHeading = areTelling && old.paragraph.section.at(-1) === current.paragraph.section.at(-1);
  if (alike < (underHeading ? ALIKE.underHeading : ALIKE.inChapter) && !isPiece) return 0;
  return underHeading ? alike + SAME_HEADING : alike;
}

/** Takes in a neighbour of one side whose words the other side has to spare: a paragraph was split, or two joined. */
function takeInNeighbour(run: Candidate[], other: Candidate[]): boolean {
  const [previous, next] = [run[0]!.previous, run.at(-1)!.next].map((each) => (each?.pair ? undefined : each));
  if (!previous && !next) return false;
  const wanted = phrasesOf(other);
  const shared = countShared(phrasesOf(run), wanted);
  const fits = (neighbour: Candidate, longer: Candidate[]): boolean =>
    neighbour.paragraph.kind !== 'row' &&
    neighbour.words.length > 0 &&
    countShared(phrasesOf(longer), wanted) - shared >= CONTAINED * (sizeOf(neighbour) + 1);
  if (next && fits(next, [...run, next])) run.push(next);
  else if (previous && fits(previous, [previous, ...run])) run.unshift(previous);
  else return false;
  return true;
}

/** Pairs the paragraphs that are left by the phrases that they share, the most alike first. */
export function pairReworded({ before, after }: Pair): void {
  const phrases = new Map([...before, ...after].filter(({ pair }) => !pair).map((each) => [each, phrasesOf([each])]));
  const holders = unpairedBy(after, (candidate) => [...phrases.get(candidate)!.keys()]);

  function shortlist(old: Candidate): Candidate[] {
    const hits = new Map<Candidate, number>();
    for (const phrase of phrases.get(old)!.keys()) {
      const found = holders.get(phrase) ?? [];
      if (found.length > COMMON) continue;
      for (const each of found) hits.set(each, (hits.get(each) ?? 0) + (each.chapter === old.chapter ? 2 : 1));
    }
    const ranked = [...hits].sort((a, b) => b[1] - a[1] || sizeOf(a[0]) - sizeOf(b[0]));
    return ranked.slice(0, SHORTLIST).map(([candidate]) => candidate);
  }

  const offers = before
    .filter(({ pair }) => !pair)
    .flatMap((old) =>
      shortlist(old).map((current) => {
        const score = likeness(old, current, countShared(phrases.get(old)!, phrases.get(current)!));
        return { old, current, score };
      }),
    );
  for (const { old, current, score } of offers.sort((a, b) => b.score - a.score)) {
    if (score === 0 || old.pair || current.pair) continue;
    const pair = { before: [old], after: [current] };
    while (takeInNeighbour(pair.before, pair.after) || takeInNeighbour(pair.after, pair.before));
    pairUp(pair);
  }
}
