/** Measures that filings print only as a rate of growth, so that their growth is the figure itself. */
const PRINTED_RATE =
  /\b(?:comps|(?:comp(?:arable)?|same[ -](?:store|restaurant)|identical|like[ -]for[ -]like|lfl|organic)(?:[ -](?:store|restaurant|club|net))? (?:sales|revenues?|growth|transactions|traffic|(?:average )?ticket))\b/i;
/** Only a change in points, or an acceleration, is of the rate. */
const OF_THE_RATE = /\b(?:bps?|points?|pp|ppts?|pts|[ad][ce]celerat\w+)\b/i;

export function namesPrintedRate(question: string): boolean {
  return PRINTED_RATE.test(question) && !OF_THE_RATE.test(question);
}
