import type { Filing, Statement } from '../../filing/filing';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Presentation } from '../../program/program';
import { findPieces } from '../periods/pieces';
import { withPlainPeriods } from '../periods/reword';
import { readAsDebt } from './asDebt';
import { readBasis, type BasisWish } from './basis';
import { withSubjectCarried } from './carry';
import { withoutCompany } from './company';
import { splitInPassing, takeDefinitions, type Definition } from './definitions';
import { withDollarsNamed, withYearsAsFiled } from './foreign';
import { ASKING, periodsIn, REQUEST, tidy, withoutLeadIn, YES_OR_NO } from './framing';
import { needsPrice, readInputs, type Inputs } from './inputs';
import { respell, withoutShorthand } from './respell';
import { readWishes, withoutCurrency } from './wishes';

/** A question taken apart, with its framing dropped. */
export interface Clauses extends BasisWish {
  ask: string;
  definitions: Definition[];
  /** How to compute it, short of a formula: "average payables" from "using average payables". */
  hints: string[];
  /** The statements that it says to use. */
  statements: Statement[];
  presentation: Presentation;
  currency?: string;
  inputs?: Inputs;
  /** It wants a fall or a loss without its sign. */
  isSize?: boolean;
}

const SENTENCE_END =
  /(?<=[?!;])\s+(?![^(]*\))|(?<=(?<!\b(?:vs|inc|corp|co|adj|approx|incl|excl|avg|no|[a-z]\.[a-z]|jan|feb|aug|sept?|oct|nov|dec))\.)\s+/i;
const WANTS_WORDS =
  /^(?:why|who|whom|whose|where(?! (?:did|does|do|was|is|were) .*(?:\d|stand|land|sit|come (?:in|out)|end|ratio|margin))|when|which(?! (?:(?:is|was) the )?(?:share|percent|portion|(?:[\w-]+ ){0,2}(?:rate|amount) (?:is|was) (?:used|applied|assumed|recorded)))|describe|explain|summari[sz]e|discuss|list|name|outline|define|how come|how (?:does|do) (?!.*\b(?:compare|change))|what (?:drove|drives|caused|explains|led|happened(?! to)|kinds?|types?|factors|risks|reasons?)|what (?:is|are|was|were) (?:the |its |their )?(?:\w+ ){0,2}(?:reasons?|drivers?|risks|risk factors|strateg(?:y|ies)|polic(?:y|ies)|names?|competitors|purpose|outlook)(?! (?:reserve|loan|acquisition|holder))|what does .* (?:mean|do|sell|make)\b)\b/i;

/** A segment named in the framing still narrows the question: "Look at the Marine segment. What was its margin?" */
const SEGMENT =
  /(?<=\b(?:the|its|on|at|for) )((?:[A-Z][\w.'’]*,? (?:& |and )?)+?)(?<! and | & )(?:segment|division|region)\b/;
/** "I need inventory turnover for a working capital study." */
const WHAT_FOR = /(?<=\w) for (?:an?|my)(?: [a-z-]+){1,4}(?<!year|quarter|period|month|half|share)(?=[.?]?$)/;
/** How to sign the answer, which is never otherwise, which filings to use, which is all there are, and what to leave be. */
const REMARKS =
  /(?:[;,] |(?<=[(?.] ?))(?:negative|positive) (?:if|when|for an?|means) [^)?.;]*|(?<=quarter|filing|period|year|months) (?:on file|available|in (?:the|my) (?:library|folder)|that (?:we|you) have)\b|,? (?:and ignore|with no eliminations|weighting (?:the|each) \w+ equally)\b[^,?.;]*/gi;
const AS_POSITIVE =
  /(?:,? \(?|(?<=\())(?:(?:give|show|state|express|answer|report)(?: \w+){0,3} |as )an? positive (?:number|amount|figure|value)\)?/i;
const HINT =
  /(?:^(?:please )?use|[,(]? ?\(?\b(?:using|based on|on the basis of|(?<!(?:return|yield|rate|interest|spread) )on(?= (?:average(?! (?:per|over|an?|each|for|in|during|across|from)\b)|ending|closing|year-end|period-end) ))|,(?= (?:ending|closing|year-end|period-end) (?!with |in |on |at |\S*\d|[^\s,]+ \d)[^,]+(?:,|[?.]?$))) ([^()?;]+)\)?/i;

const SYMBOL = / [-+*/×÷] /;

/** How much a sentence looks like the question itself, and not like talk around it. */
function askingScore(sentence: string, glossary: Glossary): number {
  const terms = glossary.findInQuestion(sentence).filter(({ term }) => term.lineItem ?? term.formula);
  const asks = ASKING.test(sentence) || YES_OR_NO.test(sentence);
  const signs = [
    sentence.endsWith('?') ? 2 : 0,
    asks ? 1.5 : 0,
    terms.length > 0 ? 2 : 0,
    terms.some(({ term }) => !term.lineItem) && asks ? 2.5 : 0,
    findPieces(sentence).length ? 1.5 : 0,
    asks && terms.length > 1 && SYMBOL.test(sentence) ? 3 : 0,
  ];
  return signs.reduce((sum, sign) => sum + sign, /^(?:use|using)\b/i.test(sentence) && !asks ? -3 : 0);
}

/** A formula in the middle of a question is for the metric just before it, and not for all that is asked. */
function nameBefore({ body }: Definition, sentence: string, glossary: Glossary): Pick<Definition, 'name'> {
  const at = sentence.indexOf(body);
  const last = glossary.findInQuestion(sentence.slice(0, Math.max(0, at))).at(-1);
  const goesOn = glossary.findInQuestion(sentence.slice(at + body.length)).length > 0;
  return last?.term.formula && goesOn ? { name: sentence.slice(last.span.start, last.span.end) } : {};
}

/** "Did it rise or fall, and by how much?" wants the amount. */
export function isYesOrNo(ask: string): boolean {
  return YES_OR_NO.test(ask) && !/\b(?:how (?:much|many)|by what)\b/i.test(ask);
}

/** Whether a program could answer it at all: "Who is the auditor?" and "Why did sales fall?" want words. */
export function isNumerical(ask: string): boolean {
  return !WANTS_WORDS.test(ask) || /, (?:what|how) /i.test(ask);
}

/** Finds what a question asks among its framing, its formulas and its instructions. */
export function readClauses(question: string, filing: Filing, glossary: Glossary): Clauses {
  const spelled = withPlainPeriods(withYearsAsFiled(withoutShorthand(question), filing), glossary);
  const { text: plain, ...basis } = readBasis(spelled);
  const terms = termsOf(glossary);
  const isValuation = terms.foundIn(plain).some(({ term }) => needsPrice(term, terms));
  const { text: unpriced, inputs } = isValuation ? readInputs(plain) : { text: plain, inputs: undefined };
  const asDebt = readAsDebt(unpriced.replace(REMARKS, '').replace(AS_POSITIVE, ''));
  const { text, ...wishes } = readWishes(withDollarsNamed(asDebt.text, filing));
  // To an American filer, "notes in euros" are a kind of note.
  const unworded = wishes.currency && !filing.form?.startsWith('10') ? withoutCurrency(text) : text;
  const respelled = respell(withoutCompany(unworded, filing, glossary), filing, glossary);
  const { definitions, sentences: rest } = takeDefinitions(respelled.split(SENTENCE_END));
  const sentences = withSubjectCarried(rest, { filing, glossary });
  if (asDebt.definition) definitions.push(asDebt.definition);
  const scores = sentences.map((sentence) => askingScore(sentence, glossary));
  const [asked = ''] = sentences.splice(scores.indexOf(Math.max(...scores)), 1);
  const [unexplained, inPassing] = splitInPassing(withoutLeadIn(asked));
  if (inPassing) definitions.unshift({ ...nameBefore(inPassing, asked, glossary), ...inPassing });

  const hints = [unexplained, ...sentences].flatMap(
    (sentence) => HINT.exec(tidy(sentence))?.[1]?.replace(/\.$/, '') ?? [],
  );
  let ask = tidy(unexplained);
  if (HINT.exec(ask)?.index) ask = tidy(ask.replace(HINT, ' '));
  ask = ask.replace(REQUEST, '').replace(WHAT_FOR, '') || ask;
  const elsewhere =
    findPieces(ask).length > 0
      ? undefined
      : [asked.replace(inPassing?.body ?? '', ''), ...sentences].map(periodsIn).find(Boolean);
  const unit = sentences.map((sentence) => /\bin (?:percent|dollars)\b/.exec(sentence)?.[0]).find(Boolean);
  const segment = [asked, ...sentences]
    .map((sentence) => SEGMENT.exec(sentence)?.[1]?.trim())
    .find((name) => name && !ask.includes(name));
  const additions = [segment && `for ${segment}`, elsewhere && `in ${elsewhere}`, unit].filter(Boolean).join(' ');
  if (additions) ask = ask.replace(/[?.]?$/, (mark) => ` ${additions}${mark}`);
  const isSize = AS_POSITIVE.test(question);
  return { ask, definitions, hints, ...wishes, ...basis, ...(inputs && { inputs }), ...(isSize && { isSize }) };
}
