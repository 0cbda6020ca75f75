import { isRule, type Line, WORD, type Word } from '../layout/line';
import { type Baseline, baselinesOf } from './baselines';
import { withLigatures } from './ligatures';
import { FIXED_PITCH, type Run } from './runs';

/** In font sizes. */
const SPACE = 0.27;
const NARROW = new Set(" .,:;'’!|()[]-/ijlftrI");
const WIDE = new Set('mwMW%—');
const LEADER_OR_SIGN = /^[.…]{2,}|^[$€£¥]/;

/** Close enough to place the words inside a run, of which only the whole width is known. */
function widthOf(character: string): number {
  if (NARROW.has(character)) return 0.29;
  if (WIDE.has(character)) return 0.85;
  return character >= 'A' && character <= 'Z' ? 0.68 : 0.5;
}

const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => widthOf(String.fromCharCode(code)));

/** In font sizes, for a page that gives where its text starts and not where it ends. */
export function estimateWidth(text: string): number {
  return text.split('').reduce((sum, character) => sum + widthOf(character) * (/\d/.test(character) ? 1 : 0.9), 0);
}

function wordsOf({ text, left, right, raised, bold, fixedPitch, source, stack }: Run): Word[] {
  const offsets = [0];
  let total = 0;
  for (let index = 0; index < text.length; index++) {
    total += fixedPitch ? 1 : (ASCII_WIDTHS[text.charCodeAt(index)] ?? widthOf(text.charAt(index)));
    offsets.push(total);
  }
  const placeOf = (index: number): number => left + ((right - left) * (offsets[index] ?? total)) / total;
  let end = 0;
  return (text.match(WORD) ?? []).map((word) => {
    const start = text.indexOf(word, end);
    const attached = start === end && start > 0;
    end = start + word.length;
    return {
      text: word,
      left: placeOf(start),
      right: placeOf(end),
      attached,
      raised,
      bold,
      stack,
      source: source === undefined ? source : source + start,
    };
  });
}

function isSameWord(start: Word, rest: Word): boolean {
  const inLeader = start.text.endsWith('..') || (start.text.endsWith('.') && rest.text === '.');
  const opensBracket = start.text === '(';
  return (
    start.raised === rest.raised &&
    start.stack === rest.stack &&
    !inLeader &&
    (opensBracket || !LEADER_OR_SIGN.test(rest.text))
  );
}

function lineOf({ runs, y, size }: Baseline): Line {
  const words: Word[] = [];
  let previous: Run | undefined;
  for (const run of runs.sort((a, b) => a.left - b.left)) {
    // Some printers make bold type by drawing the text twice.
    if (run.text === previous?.text && run.left - previous.left < 0.1 * size) continue;
    previous = run;
    wordsOf(run).forEach((word, index) => {
      const last = words.at(-1);
      const touches =
        index === 0 && last !== undefined && run.source === undefined && word.left - last.right < 0.12 * size;
      if (touches && isSameWord(last, word)) Object.assign(last, { text: last.text + word.text, right: word.right });
      else words.push(touches ? { ...word, attached: true } : word);
    });
  }
  for (const word of words) word.text = withLigatures(word.text);
  return { words, y, size, space: size * (runs.every((run) => run.fixedPitch) ? FIXED_PITCH : SPACE) };
}

/** The lines of a page from top to bottom, whatever order and however many pieces the PDF draws its text in. */
export function pageLines(runs: Run[]): Line[] {
  return baselinesOf(runs)
    .map(lineOf)
    .filter(({ words }) => !isRule(words));
}
