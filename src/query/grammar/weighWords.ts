import { isNumeral } from '../../financials/lines/fields';
import labelWords from '../../financials/lines/labelWords.json';
import type { Lines } from '../../financials/lines/lines';
import { namingOf } from '../../financials/lines/naming';
import type { Span } from '../../text/span';
import { isEveryday, LIGHT_WEIGHT, stemsOf, synonymsOf, wordsIn, type Word } from '../../text/words';
import { isShortForFiler } from '../clauses/company';

/** A name, or a word that narrows a line item, as "passenger" does revenue. To ignore it is to answer another question. */
export const NARROWING = 1.35;
/** A common word used as a name: "Corporate", "small business". */
const AS_NAME = 0.6;
/** A word that no figure of the filing has is more likely the asker's own turn of phrase than a row's name. */
const STRAY = 0.5;
const EVERYDAY = 0.12;
const EVERYDAY_IN_LABELS = 0.35;
export const CAPITALISED = /^\p{Lu}/u;
const TICKER = /^[A-Z]{2,5}$/;
/** "Unsecured" and "unvested" are no verbs. */
const VERB_ENDING = /^(?!un|non).*(?:ed|ly)$/i;
const BEFORE_VERB = /\b(?:did|does|do) (?:the company|it|they|we) $/i;
const BEFORE_NOUN = /\b(?:from|for|on|in|of|many)(?: the| its| their)? $/i;
/** What a filer is called by its trade: "the bank". */
const FILERS = stemsOf(labelWords.filers);
const AFTER_THE = /\b(?:the|this) $/i;
/** Light as verbs, but each also names a row: "state taxes", "land". */
const NOUNS_TOO = stemsOf('state land');
/** It may mean the whole company, but not in a filing that has a row of that name. */
const [CORPORATE] = stemsOf('corporate');
/** A segment contributes to sales in a manner of speaking, but what goes into a plan is not what it pays out. */
const [CONTRIBUTE] = stemsOf('contribute');
const OF_PLAN = /\bto (?:[\w.()-]+ ){0,5}(?:plans?|pensions?)\b/i;
/** An annual report's rows give the year's dividends, and only its sentences the quarter's. */
const QUARTERLY_DIVIDEND = /^quarterly (?:cash )?dividend/i;
const AFTER_TO_BE = /\w (?:is|are|was|were) $/i;
const AS_VERB = /^ (?:the|your|it|its|whether|if)\b/i;
/** "Business and Consumer Wireline" are two names. */
const BEFORE_OTHER_NAME = /^ (?:and|plus|\+) \p{Lu}/u;
const LINKING = /^(?:(?:came|comes?) from|went to|account(?:s|ed)? for|represent(?:s|ed)?|ma[kd]es? up)\b/;
const DID_ASK = /\b(?:did|does|do) .*\w $/i;
const ACHIEVING = /^(?:earn|generate|report|record|post|book|deliver|achieve|bring|show|carry|hold)$/;
const SHORTEST_CLIPPED = 4;

/** The words of a question, each weighed by what it is likely to say about the figures of this filing. */
export function weighWords(text: string, terms: Span[], lines: Lines): Word[] {
  const naming = namingOf(lines);
  const words = wordsIn(text);
  const said = words.filter((word) => word.weight > 0);
  const hasMixedCase = words.some((word) => word.weight === 0 && !CAPITALISED.test(word.text)) || words.length < 4;

  const isName = (word: Word): boolean =>
    (word !== words[0] && hasMixedCase && CAPITALISED.test(word.text)) ||
    (CAPITALISED.test(word.text) && word.weight === 1 && !isEveryday(word) && naming.hasLabel([word]));
  // A capital says little in a question that capitalises its line items too.
  const isLoneName = (word: Word): boolean =>
    isName(word) && /\b(?:the|of|from|for) $/.test(text.slice(0, word.start)) && /^ [a-z]/.test(text.slice(word.end));
  const isCompany = (word: Word): boolean =>
    word.stem === lines.company[0]
      ? CAPITALISED.test(word.text) || (!isEveryday(word) && !isInPair(word))
      : (word.text.toUpperCase() === lines.filing.ticker && !naming.has(word)) ||
        (TICKER.test(word.text) && !naming.has(word) && isShortForFiler(word.text, lines.filing));
  const pairsOf = (word: Word): Word[][] => {
    const at = said.indexOf(word);
    return [said.slice(Math.max(0, at - 1), at + 1), said.slice(at, at + 2)].filter((pair) => pair.length === 2);
  };

  const isInPair = (word: Word): boolean => pairsOf(word).some((pair) => naming.hasPair(pair));

  function lightWeight(word: Word): number {
    const isNoun = word.text.endsWith('s') && BEFORE_NOUN.test(text.slice(0, word.start));
    if (isNoun && !lines.isFree(word) && naming.hasLabel([word])) return AS_NAME;
    const isInLabel = pairsOf(word).some((pair) => naming.hasLabel(pair));
    const mayBeName = isName(word) || (word === words[0] && terms.some(({ start }) => start === word.end + 1));
    const isListed = CAPITALISED.test(word.text) && BEFORE_OTHER_NAME.test(text.slice(word.end));
    const isNamed = (mayBeName && naming.hasLabel([word])) || ((isLoneName(word) || isListed) && naming.has(word));
    return !lines.isFree(word) && (isInLabel || isNamed) ? AS_NAME : LIGHT_WEIGHT;
  }

  /** A verb that only joins a question's line items to its subject: "came from", "what margin did it earn". */
  function isLink(word: Word, before: string): boolean {
    if (terms.length === 0 || terms.some(({ start, end }) => start <= word.start && word.start < end)) return false;
    const isNamedFirst = terms.some(({ end }) => end < word.start) && DID_ASK.test(before);
    return LINKING.test(text.slice(word.start)) || (isNamedFirst && ACHIEVING.test(word.text));
  }

  function weightOf(word: Word, isFound: boolean): number {
    const before = text.slice(0, word.start);
    // "Walmart+" is a product.
    if (
      (isCompany(word) && text[word.end] !== '+') ||
      (FILERS.has(word.stem) && AFTER_THE.test(before) && !isInPair(word))
    )
      return LIGHT_WEIGHT;
    if (
      NOUNS_TOO.has(word.stem) &&
      !AS_VERB.test(text.slice(word.end)) &&
      !/\bdid\b|(?:ed|ing)$/i.test(before + word.text)
    )
      return 1;
    if (isLink(word, before)) return 0;
    if (word.stem === CONTRIBUTE && OF_PLAN.test(text)) return 1;
    if (QUARTERLY_DIVIDEND.test(text.slice(word.start)) && lines.filing.period?.months === 12) return 1;
    if (word.text === 'not' && AFTER_TO_BE.test(before)) return NARROWING;
    if (word.stem === CORPORATE && naming.hasLabel([word])) return AS_NAME;
    if (word.weight < 1) return word.weight && lightWeight(word);
    if (isName(word)) return NARROWING;
    if (isEveryday(word) && !naming.hasLabel([word]) && !isInPair(word))
      return naming.spellings.has(word.text.toLowerCase()) ? EVERYDAY_IN_LABELS : EVERYDAY;
    if (terms.some(({ start }) => start === word.end + 1)) return NARROWING;
    if (VERB_ENDING.test(word.text) || BEFORE_VERB.test(before)) return STRAY;
    const next = words.find(({ start }) => start === word.end + 1);
    const modifiesRow = next?.weight === 1 && naming.hasLabel([next]);
    return isFound || modifiesRow || BEFORE_NOUN.test(before) ? 1 : STRAY;
  }

  return words.map((word, at) => {
    const before = words[at - 1];
    if (before && isNumeral(text, word.start)) return { ...word, weight: NARROWING, numbers: before.stem };
    const mayBeClipped = word.weight === 1 && word.text.length >= SHORTEST_CLIPPED && !isEveryday(word);
    const shortFor = mayBeClipped && !naming.has(word) ? naming.startingWith(word) : [];
    const isFound = [word.stem, ...synonymsOf(word.stem), ...shortFor].some((stem) => lines.withStem(stem).length > 0);
    return { ...word, weight: weightOf(word, isFound), ...(shortFor.length > 0 && { shortFor }) };
  });
}
