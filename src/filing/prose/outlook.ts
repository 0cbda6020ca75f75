import { allMatches } from '../../text/matches';

const GUIDANCE = String.raw`guidance|outlook|forecasts?`;
const LOOKS_AHEAD = String.raw`${GUIDANCE}|guid(?:es|ing)|expect(?:s|ing|ations?)?|anticipat(?:es?|ing)|(?:we|company) projects?|targeting|(?:expected|anticipated|projected|forecasted|estimated|plans?|planned) to|(?:is|are) (?:now )?(?:expected|projected|anticipated)`;
const LOOKS_BACK = String.raw`was|were|had|grew|rose|fell|increased|decreased|declined|totaled|generated|delivered|returned|recorded|achieved|reached|compared (?:to|with)|versus|vs`;
const TENSE = new RegExp(String.raw`\b(?:(${LOOKS_AHEAD})|(?<!\b(?:an?|the|to|of|by|for) )(?:${LOOKS_BACK}))\b`, 'gi');
const PAST =
  /\b(?:was|were|had|grew|rose|fell|paid|totall?ed|(?:in|de)creased|declined|included|reflected|resulted|consisted|compares|(?:we|company)(?: also)? [a-z]+ed)\b/i;
const PRESENT = /(?<!\b(?:which|that|and) )\b(?:is|are|has|have|will|would|may|can|remains?)\b/;
/** Results that beat a forecast are results. */
const MEASURED_AGAINST =
  /\b(?:above|exceed\w+|ahead of|beat\w*|in line with|within|below|(?:high|low|top)[ -]end of)\b[^,;$%]{0,30}$/i;
const NAMES_GUIDANCE = new RegExp(String.raw`^[^$%,;]{0,50}\b(?:${GUIDANCE})\b`, 'i');
const GUIDANCE_OF = new RegExp(String.raw`\b(?:${GUIDANCE})(?: range)? of (?:approximately )?$`, 'i');
const EXPECTS_RESULT =
  /\b(?:we|company) (?:now |still |continues? to )?(?:expect|anticipate|forecast|project)s? (?:[\w-]+ ){0,3}(?:revenues?|sales|eps|earnings|ebitda|margin|(?:net|operating) income)\b/i;
const HEADS_OUTLOOK = new RegExp(String.raw`\b(?:${GUIDANCE}|(?:financial|business) (?:targets|expectations))\b`, 'i');

/** Whether a heading, caption or header stands over guidance. */
export function headsOutlook(text: string): boolean {
  return HEADS_OUTLOOK.test(text);
}

/** Which parts of a sentence look ahead. Each goes by the last word before it that shows a tense. */
export class Tense {
  private readonly turns: { at: number; ahead: boolean }[];

  /** `underOutlook` holds for a sentence under a heading such as "Full Year Guidance". */
  constructor(
    private readonly sentence: string,
    private readonly underOutlook: boolean,
  ) {
    this.turns = allMatches(sentence, TENSE).map(({ 1: cue, index }) => ({
      at: index,
      ahead: cue !== undefined && !MEASURED_AGAINST.test(sentence.slice(Math.max(0, index - 50), index)),
    }));
  }

  /** Its first verb looks ahead, and so does whatever leads up to that: "For the first quarter, we expect". */
  get opensAhead(): boolean {
    return this.turns[0]?.ahead === true && !/[$%]/.test(this.sentence.slice(0, this.turns[0].at));
  }

  /** It tells of what happened, and not of what is or will be. */
  get isPast(): boolean {
    return !this.turns.some(({ ahead }) => ahead) && PAST.test(this.sentence) && !PRESENT.test(this.sentence);
  }

  looksAhead(offset: number): boolean {
    return this.turns.findLast(({ at }) => at < offset)?.ahead ?? this.underOutlook;
  }

  /** The words at an offset are followed by "guidance", as in "full-year revenue guidance". */
  namesGuidance(offset: number): boolean {
    return NAMES_GUIDANCE.test(this.sentence.slice(offset, offset + 64));
  }

  /** It gives management's view of a result to come: "we expect revenue of". */
  get guidesResult(): boolean {
    return this.opensAhead && EXPECTS_RESULT.test(this.sentence);
  }

  /** The figure at an offset is itself called guidance, even if its period has since ended. */
  quotesGuidance(offset: number): boolean {
    return GUIDANCE_OF.test(this.sentence.slice(Math.max(0, offset - 40), offset));
  }
}
