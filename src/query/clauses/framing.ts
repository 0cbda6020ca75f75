import { findPieces } from '../periods/pieces';
import { STATEMENT_MARK } from './wishes';

export const ASKING =
  /\b(?:(?:by |for |in )?(?:what(?:['’]s)?|how)|(?:can|could|would) you|(?:please )?(?:give|tell|show|get) (?:me|us)|(?:please )?(?:calculate|compute|work out|figure out|find|determine|derive|pull|provide|extract|look up)|(?:i|we)(?: need| want|['’]d like| would like))\b/i;
export const YES_OR_NO =
  /^(?:(?:did|does|do|is|are|was|were|has|have|had)\b(?! you know)|(?:would|could|can) (?!(?:you|u|i|we|someone|anyone)\b))/i;
const PURPOSE =
  /^(?:(?:for|as|in) (?:an?|this)|to|before|quick|just|ok|hi|hello|hey|thanks|please|finally|next|also|now|so)\b/i;
const PERSONAL =
  /\b(?:i|we|you|your|my|our|me|question|assum\w+|according|based|basing|acting|analyst|investor|imagin\w+|suppos\w+|pretend\w*)\b/i;
export const REQUEST =
  /^(?:(?:please|now|then|so|just|(?:can|could|would) you|do you know|help me|dig (?:out|up)|supply(?= (?:the|its|their)\b)|(?:i|we)(?: need| want|['’]d like| would like)(?: you)?(?: to(?: know| see)?)?|(?:give|tell|show|get) (?:me|us)|calculate|compute|work out|figure out|find(?: out)?|determine|derive|pull(?: up)?|grab|provide|extract|look up|report|state(?= (?:the|its|what|how|whether)\b)|estimate)\b[ ,:]*)+/i;
const CLAUSE_START = /(?<=[,:]) | (?=(?:I|we)(?: need| want|['’]d like| would like)\b)/;
const SOURCE = String.raw`(?:(?:as |that is |that are )?(?:only|just|strictly|straight|solely|directly|going|by|working|relying|primarily|clearly|shown|reported|listed|stated|presented|found|taken|given|per|from|in|on|off|of|within|using|use|based|according to|the|face|line items?|figures?|numbers?|data|information|details) )*`;
const STATEMENT_PHRASE = new RegExp(
  String.raw`(?<!\w)${SOURCE}${STATEMENT_MARK}(?:(?:,| and| or|, and) ${SOURCE}${STATEMENT_MARK})*(?: only| alone)?`,
  'gi',
);

/** Takes out the mentions of statements, and the punctuation that they and the wishes leave behind. */
export function tidy(text: string): string {
  return text
    .replace(STATEMENT_PHRASE, '')
    .replace(/\([\s,]*\)|\[\s*\]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,?)]|\.$)/g, '')
    .replace(/(?:,| and| please)+(?=[,?.)]|$)/g, '')
    .replace(/^[\s,:;.]+|[\s,:;]+$/g, '');
}

export function periodsIn(text: string): string {
  const pieces = findPieces(text).filter((piece) => piece.year !== undefined);
  return pieces.length > 0 ? text.slice(pieces[0]!.start, pieces.at(-1)!.end) : '';
}

/** Drops "Using only the balance sheet," and "As my analyst,", but not "For the Americas,". */
export function withoutLeadIn(sentence: string): string {
  const clauses = sentence.split(CLAUSE_START);
  const first = clauses.findIndex((clause) => ASKING.exec(clause)?.index === 0 || YES_OR_NO.test(clause));
  const leadIn = clauses.slice(0, Math.max(0, first)).join(' ');
  const isFraming = leadIn.includes(STATEMENT_MARK) || PERSONAL.test(leadIn) || PURPOSE.test(leadIn);
  const asked = clauses.slice(Math.max(0, first)).join(' ');
  if (isFraming) return asked;
  // "In 2024, did sales rise?" is told by its first word, like any other question that is answered yes or no.
  return leadIn && YES_OR_NO.test(asked) && !/ or |\?/.test(leadIn)
    ? asked.replace(/[?.]?$/, (mark) => ` ${leadIn.endsWith(':') ? periodsIn(leadIn) : leadIn.slice(0, -1)}${mark}`)
    : sentence;
}
