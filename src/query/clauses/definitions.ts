import { ASKING, periodsIn, tidy, YES_OR_NO } from './framing';
import { formulaOfInstructions } from './instructions';

/** A formula that the question spells out. Without a name, it is for what the question asks. */
export interface Definition {
  name?: string;
  body: string;
}

const DEFINED = String.raw`(?:defined|calculated|computed|measured|taken|derived|figured|determined)(?: here| simply)? (?:as|by)(?: follows)?`;
/** "Define X as Y", with the name first and the formula second. */
const DEFINE =
  /^(?:.*?[,:] )?(?:please |(?:i|we) )?(?:define|defining|treat|take|calculate|compute|measure|count) (.+?) (?:as(?! an? (?:%|percent|share|proportion|multiple))|to be):? (.+)$/i;
const IS_DEFINED = new RegExp(
  String.raw`^(?:(?:for|in) [^,]+, |here,? |where |and |note that |assume |by |let )*(.+?),? (?:here )?(?:(?:is|are|should be|being) (?:here )?${DEFINED}|=|equals|is equal to|means|i mean|(is|are|being|as(?! an? (?:%|percent|share)))):? (.+)$`,
  'i',
);
const DEFINED_IN_PASSING = new RegExp(
  String.raw`[,(:—–-]? ?\(?\b(?:(?:which is |which (?:i|we) )?(?:${DEFINED}|define as)|defining it as|meaning|i\.e\.,?|that is,|(?:using|with) the formula|which is(?= .* (?:over|divided|less|minus|plus) )|(?<=, )as(?= (?!an? |of ).* (?:over|divided by) )):? `,
  'i',
);
/** Where a further definition starts within a sentence. */
const WHERE =
  /,? \(?(?:where|and where|with(?= [^,]+ (?:defined|taken|calculated) as)|(?=(?:defining|treating|taking) (?!it\b).+ as ))\b ?|(?:, (?:and )?| and )(?=(?:(?! and )[\w &-])+ (?:is defined as|=) )|, and (?=[\w &-]+ (?:is|as) )|(?<=where .*) and (?=(?:(?! and )[\w &-])+ is )/i;
const OPERATOR =
  /[+*/×÷−^]| [-–x] |\b(?:plus|minus|less|divided|over|times|multiplied|sum of|ratio of|net of|adding back|percent(?:age)? of)\b|% of/i;
const PRONOUN =
  /^(?:it(?: simply| here)?|this|that|(?:the|this) (?:ratio|metric|formula|figure|answer|result|calculation|measure)|formula)$/i;

/** "You will know the efficiency ratio: expenses divided by revenue", or "Use expenses over revenue". */
const AFTER_COLON = /^(?:[^:]*:|use) (.+)\.$/i;
const SHOWING = /^(?:express|show|give|report|state|present|quote)\b/i;
const CLOSING_REMARK = /, (?:with no|both|all|ignoring|leaving|not|but not|before any)\b[^,]*$/i;
/** "Use short-term plus long-term borrowings for debt" gives only one of a formula's terms. */
const FOR_A_PART = / (?:as|for) (?:the )?[a-z]+(?: [a-z]+)?$/;
const COMPUTE = /\b(?:calculate|compute) /i;
const AFTER_GLOSS = /, (?!and |or )/;

function bodyOf(text: string): string {
  const body = tidy(text).replace(/[.?]$/, '');
  return body.replace(CLOSING_REMARK, (remark) => (periodsIn(remark) || OPERATOR.test(remark) ? remark : ''));
}

function definitionIn(sentence: string): Definition | undefined {
  const [, defined, asWhat] = DEFINE.exec(sentence) ?? [];
  const [, subject, plainVerb, predicate] = IS_DEFINED.exec(sentence) ?? [];
  const name = defined ?? subject;
  const body = asWhat ?? predicate;
  if (!name || !body || (!defined && (ASKING.test(name) || SHOWING.test(name)))) return undefined;
  if ((defined ?? plainVerb) && !OPERATOR.test(body) && !/defin/i.test(sentence)) return undefined;
  return { ...(!PRONOUN.test(name) && { name: tidy(name).replace(/, defined$/, '') }), body: bodyOf(body) };
}

/** A formula between commas ends at the second, unless it goes on: "A less B, divided by C". */
function splitAfterGloss(text: string): [string, string] {
  const at = text.search(AFTER_GLOSS);
  const isOver = at > 0 && OPERATOR.test(text.slice(0, at)) && !OPERATOR.test(text.slice(at)) && !/sum of/i.test(text);
  return isOver ? [text.slice(0, at), text.slice(at + 1)] : [text, ''];
}

/** A sentence that only says how to work the answer out. */
function methodIn(sentence: string, isAlone: boolean): Definition | undefined {
  const instructed = formulaOfInstructions(tidy(sentence));
  if (instructed) return { body: instructed };
  if (isAlone || sentence.endsWith('?')) return undefined;
  const [, body] = AFTER_COLON.exec(tidy(sentence)) ?? [];
  return (
    definitionIn(sentence) ??
    (body && OPERATOR.test(body) && !ASKING.test(sentence) && !FOR_A_PART.test(body)
      ? { body: bodyOf(body) }
      : undefined)
  );
}

/** Splits "X, taken as Y" into what is asked and how it is defined. */
export function splitInPassing(sentence: string): [string, Definition?] {
  const match = DEFINED_IN_PASSING.exec(sentence);
  if (!match || match.index === 0) return [sentence];
  let body = sentence.slice(match.index + match[0].length).replace(/[.?]$/, '');
  let rest = '';
  if (match[0].includes('('))
    [body, rest] = [body.slice(0, body.lastIndexOf(')')), body.slice(body.lastIndexOf(')') + 1)];
  else if (match[0].startsWith(',')) [body, rest] = splitAfterGloss(body);
  // "Is it overfunded, i.e. do its assets exceed the obligation?" asks again, more exactly.
  if (YES_OR_NO.test(body)) return [`${body} ${periodsIn(sentence.slice(0, match.index))}`];
  return [sentence.slice(0, match.index) + rest, { body: tidy(body) }];
}

/** Separates the formulas among some sentences from the rest, of which there is always one. */
export function takeDefinitions(all: string[]): { definitions: Definition[]; sentences: string[] } {
  const parts = all.flatMap((sentence) => {
    // The question mark belongs with what is asked, and not with the last formula.
    const mark = sentence.endsWith('?') ? '?' : '';
    const [first = '', ...rest] = sentence.replace(/\?$/, '').split(WHERE);
    return rest.every((part) => definitionIn(part) ?? DEFINED_IN_PASSING.test(part))
      ? [first + mark, ...rest]
      : [sentence];
  });
  const definitions: Definition[] = [];
  const sentences: string[] = [];
  for (const part of parts) {
    const [name, passing] = splitInPassing(part);
    const hasOther = sentences.length > 0 || parts.some((other) => other.endsWith('?'));
    const isAside = hasOther && !ASKING.test(part) && !part.endsWith('?');
    const stated = methodIn(part, parts.length === 1 && !COMPUTE.test(part));
    const definition = stated ?? (passing && isAside ? { ...passing, name: tidy(name) } : undefined);
    if (definition) definitions.push(definition);
    else sentences.push(part);
    // "Compute X as Y" asks as well as defines.
    if (stated?.name && COMPUTE.test(part)) sentences.push(`Compute ${stated.name}.`);
  }
  return { definitions, sentences: sentences.length > 0 ? sentences : parts.slice(0, 1) };
}
