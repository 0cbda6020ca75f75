import type { Filing, Statement } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Presentation } from '../program/program';
import { withoutCompany } from './company';
import { findPieces } from './periodPieces';
import { readWishes, STATEMENT_MARK } from './wishes';

/** A formula that the question spells out. Without a name, it is for what the question asks. */
export interface Definition {
  name?: string;
  body: string;
}

/** A question taken apart, with its framing dropped. */
export interface Clauses {
  ask: string;
  definitions: Definition[];
  /** How to compute it, short of a formula: "average payables" from "using average payables". */
  hints: string[];
  statements: Statement[];
  presentation: Presentation;
}

const SENTENCE_END =
  /(?<=[?!;])\s+|(?<=(?<!\b(?:vs|inc|corp|co|adj|approx|incl|excl|avg|no|[a-z]\.[a-z]|jan|feb|aug|sept?|oct|nov|dec))\.)\s+/i;
const ASKING =
  /\b(?:(?:by |for |in )?(?:what(?:['’]s)?|how)|(?:can|could|would) you|(?:please )?(?:give|tell|show|get) (?:me|us)|(?:please )?(?:calculate|compute|work out|find|determine|derive|pull|provide|extract|look up)|(?:i|we)(?: need| want|['’]d like| would like))\b/i;
const YES_OR_NO = /^(?:did|does|do|is|are|was|were|has|have|had)\b/i;
const WANTS_WORDS =
  /^(?:why|who|whom|whose|where|when|which(?! (?:share|percent|portion))|describe|explain|summari[sz]e|discuss|list|name|outline|define|how come|how (?:does|do) (?!.*\b(?:compare|change))|what (?:drove|drives|caused|explains|led|happened|kinds?|types?|factors|risks|reasons?)|what (?:is|are|was|were) (?:the |its |their )?(?:\w+ ){0,2}(?:reasons?|drivers?|risks|risk factors|strateg(?:y|ies)|polic(?:y|ies)|names?|competitors|purpose|outlook)(?! (?:reserve|loan|acquisition|holder))|what does .* (?:mean|do|sell|make)\b)\b/i;
const PURPOSE =
  /^(?:(?:for|as|in) (?:an?|this)|to|before|quick|just|ok|hi|hello|hey|thanks|please|finally|next|also|now|so)\b/i;
const PERSONAL = /\b(?:i|we|you|your|my|our|me|question|assum\w+|according|based|basing)\b/i;
const REQUEST =
  /^(?:(?:please|now|then|so|just|(?:can|could|would) you|(?:i|we)(?: need| want|['’]d like| would like)(?: you)?(?: to(?: know| see)?)?|(?:give|tell|show|get) (?:me|us)|calculate|compute|work out|find|determine|derive|pull|provide|extract|look up)\b[ ,:]*)+/i;

const DEFINED = String.raw`(?:defined|calculated|computed|measured|taken|derived|figured|determined)(?: here| simply)? (?:as|by)(?: follows)?`;
/** "Define X as Y", with the name first and the formula second. */
const DEFINE =
  /^(?:.*?[,:] )?(?:please |(?:i|we) )?(?:define|defining|treat|take|calculate|compute|measure|count) (.+?) (?:as(?! an? (?:%|percent|share|proportion|multiple))|to be):? (.+)$/i;
const IS_DEFINED = new RegExp(
  String.raw`^(?:(?:for|in) [^,]+, |here,? |where |and |note that |assume |by |let )*(.+?),? (?:here )?(?:(?:is|are|should be|being) (?:here )?${DEFINED}|=|equals|is equal to|means|i mean|(is|are|being|as)):? (.+)$`,
  'i',
);
const DEFINED_IN_PASSING = new RegExp(
  String.raw`[,(:—–-]? ?\(?\b(?:(?:which is |which (?:i|we) )?(?:${DEFINED}|define as)|defining it as|meaning|i\.e\.,?|that is,|using the formula):? `,
  'i',
);
const WHERE =
  /,? \(?(?:where|and where|with(?= [^,]+ (?:defined|taken|calculated) as)|(?=(?:defining|treating|taking) (?!it\b).+ as ))\b ?|(?:, (?:and )?| and )(?=(?:(?! and )[\w &-])+ (?:is defined as|=) )|, and (?=[\w &-]+ (?:is|as) )/i;
const OPERATOR =
  /[+*/×÷−^]| [-–x] |\b(?:plus|minus|less|divided|over|times|multiplied|sum of|ratio of|net of|percent(?:age)? of)\b|% of/i;
const HINT =
  /(?:^(?:please )?use|[,(]? ?\(?\b(?:using|based on|on the basis of|(?<!return )on(?= (?:average|ending|closing|year-end|period-end) ))) ([^()?;]+)\)?/i;
const PRONOUN =
  /^(?:it|this|that|(?:the|this) (?:ratio|metric|formula|figure|answer|result|calculation|measure)|formula)$/i;

const SOURCE = String.raw`(?:(?:as |that is |that are )?(?:only|just|strictly|primarily|clearly|shown|reported|listed|stated|presented|found|taken|given|per|from|in|on|off|of|within|using|use|based|according to|the|face|line items?|figures?|numbers?|data|information|details) )*`;
const STATEMENT_PHRASE = new RegExp(
  String.raw`(?<!\w)${SOURCE}${STATEMENT_MARK}(?:(?:,| and| or|, and) ${SOURCE}${STATEMENT_MARK})*(?: only| alone)?`,
  'gi',
);

function tidy(text: string): string {
  return text
    .replace(STATEMENT_PHRASE, '')
    .replace(/\([\s,]*\)|\[\s*\]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,?)]|\.$)/g, '')
    .replace(/(?:,| and| please)+(?=[,?.)]|$)/g, '')
    .replace(/^[\s,:;.]+|[\s,:;]+$/g, '');
}

function definitionIn(sentence: string): Definition | undefined {
  const [, defined, asWhat] = DEFINE.exec(sentence) ?? [];
  const [, subject, plainVerb, predicate] = IS_DEFINED.exec(sentence) ?? [];
  const name = defined ?? subject;
  const body = asWhat ?? predicate;
  if (!name || !body || (!defined && ASKING.test(name))) return undefined;
  if ((defined ?? plainVerb) && !OPERATOR.test(body) && !/defin/i.test(sentence)) return undefined;
  return { ...(!PRONOUN.test(name) && { name: tidy(name) }), body: tidy(body).replace(/[.?]$/, '') };
}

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
  ];
  return signs.reduce((sum, sign) => sum + sign, /^(?:use|using)\b/i.test(sentence) ? -3 : 0);
}

function periodsIn(text: string): string {
  const pieces = findPieces(text).filter((piece) => piece.year !== undefined);
  return pieces.length > 0 ? text.slice(pieces[0]!.start, pieces.at(-1)!.end) : '';
}

/** Drops "Using only the balance sheet," and "As my analyst,", but not "For the Americas,". */
function withoutLeadIn(sentence: string): string {
  const clauses = sentence.split(/(?<=[,:]) /);
  const first = clauses.findIndex((clause) => ASKING.exec(clause)?.index === 0 || YES_OR_NO.test(clause));
  const leadIn = clauses.slice(0, Math.max(0, first)).join(' ');
  const isFraming = leadIn.includes(STATEMENT_MARK) || PERSONAL.test(leadIn) || PURPOSE.test(leadIn);
  return isFraming ? clauses.slice(first).join(' ') : sentence;
}

/** Splits "X, taken as Y" and "X (Y / Z)" into what is asked and how it is defined. */
function splitInPassing(sentence: string): [string, Definition?] {
  const match = DEFINED_IN_PASSING.exec(sentence);
  if (!match || match.index === 0) return [sentence];
  let body = sentence.slice(match.index + match[0].length).replace(/[.?]$/, '');
  let rest = '';
  if (match[0].includes('('))
    [body, rest] = [body.slice(0, body.lastIndexOf(')')), body.slice(body.lastIndexOf(')') + 1)];
  // "Is it overfunded, i.e. do its assets exceed the obligation?" asks again, more exactly.
  if (YES_OR_NO.test(body)) return [`${body} ${periodsIn(sentence.slice(0, match.index))}`];
  return [sentence.slice(0, match.index) + rest, { body: tidy(body) }];
}

/** "Did it rise or fall, and by how much?" wants the amount. */
export function isYesOrNo(ask: string): boolean {
  return YES_OR_NO.test(ask) && !/\b(?:how (?:much|many)|by what)\b/i.test(ask);
}

/** Whether a program could answer it at all: "Who is the auditor?" and "Why did sales fall?" want words. */
export function isNumerical(ask: string): boolean {
  return !WANTS_WORDS.test(ask);
}

/** Finds what a question asks among its framing, its formulas and its instructions. */
export function readClauses(question: string, filing: Filing, glossary: Glossary): Clauses {
  const { text, presentation, statements } = readWishes(question);
  const definitions: Definition[] = [];
  const sentences: string[] = [];
  const parts = withoutCompany(text, filing, glossary)
    .split(SENTENCE_END)
    .flatMap((sentence) => {
      const [first = '', ...rest] = sentence.split(WHERE);
      return rest.every((part) => definitionIn(part) ?? DEFINED_IN_PASSING.test(part)) ? [first, ...rest] : [sentence];
    });
  for (const part of parts) {
    const passing = splitInPassing(part);
    const definition = parts.length > 1 && !part.endsWith('?') ? definitionIn(part) : undefined;
    if (definition) definitions.push(definition);
    else sentences.push(part);
    if (!definition && passing[1] && sentences.length > 1 && !ASKING.test(part)) {
      definitions.push({ name: tidy(passing[0]), body: passing[1].body });
      sentences.pop();
    }
  }
  if (sentences.length === 0) sentences.push(parts[0] ?? '');

  const scores = sentences.map((sentence) => askingScore(sentence, glossary));
  const [asked = ''] = sentences.splice(scores.indexOf(Math.max(...scores)), 1);
  const [unexplained, inPassing] = splitInPassing(withoutLeadIn(asked));
  if (inPassing) definitions.unshift(inPassing);

  const hints = [unexplained, ...sentences].flatMap(
    (sentence) => HINT.exec(tidy(sentence))?.[1]?.replace(/\.$/, '') ?? [],
  );
  let ask = tidy(unexplained);
  if (HINT.exec(ask)?.index) ask = tidy(ask.replace(HINT, ' '));
  ask = ask.replace(REQUEST, '') || ask;
  const elsewhere =
    findPieces(ask).length > 0
      ? undefined
      : [asked.replace(inPassing?.body ?? '', ''), ...sentences].map(periodsIn).find(Boolean);
  const unit = sentences.map((sentence) => /\bin (?:percent|dollars)\b/.exec(sentence)?.[0]).find(Boolean);
  const additions = [elsewhere && `in ${elsewhere}`, unit].filter(Boolean).join(' ');
  if (additions) ask = ask.replace(/[?.]?$/, (mark) => ` ${additions}${mark}`);
  return { ask, definitions, hints, statements, presentation };
}
