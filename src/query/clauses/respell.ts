import type { Filing } from '../../filing/filing';
import { BALANCES, linesOf } from '../../financials/lines/lines';
import { namingOf } from '../../financials/lines/naming';
import type { Glossary } from '../../glossary/glossary';
import { contentWords, isEveryday, stemsOf, synonymsOf, wordsIn, writtenIn, type Word } from '../../text/words';
import { CUE_WORDS, cuesIn } from '../grammar/cues';
import idioms from './idioms.json';
import shorthand from './shorthand.json';

const LONG_FORMS = new Map(Object.entries(shorthand));
const SHORTHAND = new RegExp(
  String.raw`(?<![\w&-]|\b\w/)(?:${[...LONG_FORMS.keys()].sort((a, b) => b.length - a.length).join('|')})(?![\w&])`,
  'gi',
);
/** Turns of phrase, each with the plain words for it. They are applied in order. */
const IDIOMS = Object.entries(idioms).map(([pattern, plain]) => ({ pattern: new RegExp(pattern, 'gi'), plain }));
const PER_SHARE = /\bEPS\b|per (?:\w+ )?share/i;
const PLAIN_WORD = /^[A-Za-z][a-z]{4,}$/;
const INITIALS = /^([A-Z]{2,5}|[A-Z][a-z][A-Z]|[A-Z]{1,2}&[A-Z]{1,2})s?$/;
/** In a shorter word, one other letter mostly makes another word. */
const SHORTEST_WITH_WRONG_LETTER = 8;

/** Spells out an analyst's shorthand: "divs", "% chg", "last yr", "swing to a profit". */
export function withoutShorthand(text: string): string {
  const inFull = text.replace(SHORTHAND, (short) => LONG_FORMS.get(short.toLowerCase()) ?? short);
  return IDIOMS.reduce((rest, { pattern, plain }) => rest.replace(pattern, plain), inFull);
}

/** Whether a letter was dropped, added, changed, or swapped with the next. The first is taken to be right. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  if (typed[0] !== meant[0] || Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const goesOn = (inTyped: number, inMeant: number): boolean => typed.slice(at + inTyped) === meant.slice(at + inMeant);
  const isSwap = typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && goesOn(2, 2);
  return isSwap || goesOn(0, 1) || goesOn(1, 0) || (typed.length >= SHORTEST_WITH_WRONG_LETTER && goesOn(1, 1));
}

const spellingsByGlossary = new WeakMap<Glossary, Set<string>>();

/** The words in which line items, metrics and calculations are asked for. */
function spellingsOf(glossary: Glossary): Set<string> {
  let spellings = spellingsByGlossary.get(glossary);
  if (!spellings) {
    const names = glossary.terms.flatMap((term) => (term.dictionary ? [] : [term.term, ...(term.aliases ?? [])]));
    spellings = new Set([...writtenIn(names.join(' ')).map(({ text }) => text.toLowerCase()), ...CUE_WORDS]);
    spellingsByGlossary.set(glossary, spellings);
  }
  return spellings;
}

/** The name in a filing's text whose initials these are, as "DOJ" is the Department of Justice's. */
function properName(initials: string, { text }: Filing): string | undefined {
  if (!/^[A-Z]{3,}$/.test(initials)) return undefined;
  const words = [...initials].map((letter) => (letter === 'O' ? '(?:O[a-z]+|of)' : `${letter}[a-z]+`));
  return new RegExp(String.raw`(?<=[a-z.] )(?=[A-Z])${words.join(' (?:and |of )?')}\b`).exec(text)?.[0];
}

/** What a word that the filing never uses was meant to be: a typing slip put right, or a row's initials spelled out. */
function meantBy(word: Word, filing: Filing, glossary: Glossary): string | undefined {
  const lines = linesOf(filing);
  const isKnown =
    (word.weight < 1 && !/^[A-Z][a-z][A-Z]$/.test(word.text)) || isEveryday(word) || synonymsOf(word.stem).length > 0;
  if (isKnown || lines.withStem(word.stem).length > 0) return undefined;
  const [, initials] = INITIALS.exec(word.text) ?? [];
  if (initials)
    return spellingsOf(glossary).has(initials.toLowerCase())
      ? undefined
      : (namingOf(lines).spelledBy(initials) ?? properName(initials, filing));

  const typed = word.text.toLowerCase();
  if (!PLAIN_WORD.test(word.text) || spellingsOf(glossary).has(typed) || cuesIn(typed).length > 0) return undefined;
  const meant = [...spellingsOf(glossary), ...namingOf(lines).spellings].find((each) => isOneSlipFrom(typed, each));
  // Another form of the same word is no slip.
  const isSlip = meant && !stemsOf(meant).has(word.stem) && !filing.text.includes(word.text);
  return isSlip ? word.text[0] + meant.slice(1) : undefined;
}

/** A line item is found by all its names. Any other term is put in the name that this filing has for it. */
function withOwnNames(text: string, filing: Filing, glossary: Glossary): string {
  const isUsed = (name: string): boolean => linesOf(filing).hasAll(contentWords(name));
  const naming = namingOf(linesOf(filing));
  const isInRow = (name: string): boolean =>
    contentWords(name).every((_, at, words) => at === 0 || naming.hasPair(words.slice(at - 1, at + 1)));
  return glossary.findInQuestion(text).reduceRight((rest, { term, span: { start, end } }) => {
    const said = contentWords(text.slice(start, end));
    // "Percentage increase" and "percentage decrease" are names of one term.
    if (cuesIn(text.slice(start, end), ['percentChange']).length > 0) return rest;
    const isUnderstood = said.every(
      ({ stem, weight }) => weight < 1 || (said.length === 1 && synonymsOf(stem).length > 0),
    );
    if (term.lineItem ?? term.formula ?? isUnderstood) return rest;
    // A footnote may use the initials of what its table spells out.
    const isRowInFull = INITIALS.test(text.slice(start, end)) && !naming.has(said[0]!) && isInRow(term.term);
    if (!isRowInFull && linesOf(filing).hasAll(said.filter(({ stem }) => !BALANCES.has(stem)))) return rest;
    // One term may define both an amount and that amount per share.
    const isAlike = (name: string): boolean => PER_SHARE.test(name) === PER_SHARE.test(text.slice(start, end));
    const [first, ...others] = [term.term, ...(term.aliases ?? [])]
      .filter((name) => isAlike(name) && cuesIn(name, ['without']).length === 0)
      .filter(isUsed);
    // The shorter name may be another thing's too: a net operating loss, and its carryforward.
    const own = others.find((name) => name.startsWith(`${first} `)) ?? first;
    return own ? rest.slice(0, start) + own + rest.slice(end) : rest;
  }, text);
}

/** Rewrites the words that the filing does not use into those that it does, where they surely mean the same. */
export function respell(text: string, filing: Filing, glossary: Glossary): string {
  const corrected = wordsIn(text).reduceRight((rest, word) => {
    const meant = meantBy(word, filing, glossary);
    return meant ? rest.slice(0, word.start) + meant + rest.slice(word.end) : rest;
  }, text);
  return withOwnNames(corrected, filing, glossary);
}
