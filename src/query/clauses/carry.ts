import { tellingTokens, type Context } from '../followUp/phrase';
import { termsOf } from '../../financials/terms';
import { tokenize } from '../grammar/tokenize';
import { CHANGES, hasCue, hasSubject, type Cue, type Token } from '../grammar/tokens';
import { tidy } from './framing';

const POINTS_TO =
  /^(?:(?:then|now|first),? )?(?:take|pull|check(?: for)?|look (?:at|up)|find|go to|consider|compute|calculate|(?=add |sum ))(?! an? look) ?(.+?)\.?$/i;
const PRONOUN = /\b(?:its?|them|that (?:margin|ratio|figure|line))(?= |\?)/i;

function names(tokens: Token[]): boolean {
  return hasSubject(tellingTokens({ tokens }));
}

/** What a sentence is about. Of a remark, such as "Revenue barely moved in 2024", that is only its names and periods. */
function subjectOf(sentence: string, tokens: Token[], kept: Cue[]): string {
  const isKept = ({ term, period, cue, words }: Token): boolean =>
    Boolean(term ?? period) || (cue ? kept.includes(cue) : words.some(({ weight }) => weight >= 1));
  const said = (): string[] => tokens.filter(isKept).map(({ text }) => text);
  return POINTS_TO.exec(sentence)?.[1] ?? (sentence.endsWith('?') ? sentence.slice(0, -1) : said().join(' '));
}

/** Joins a sentence that only says what to do to the one that says what with: "Take capex. How much did it change?" */
export function withSubjectCarried(sentences: string[], { filing, glossary }: Context): string[] {
  if (sentences.length < 2) return sentences;
  const tokensOf = (sentence: string): Token[] => tokenize(tidy(sentence), filing, termsOf(glossary));
  return sentences.reduce<string[]>((done, sentence) => {
    const tokens = tokensOf(sentence);
    const named = done.filter((each) => names(tokensOf(each)));
    const at = done.indexOf(named.findLast((each) => POINTS_TO.test(tidy(each))) ?? named.at(-1) ?? sentence);
    const source = tidy(done[at] ?? '');
    const operates = hasCue(tokens, ...CHANGES, 'mean', 'sum');
    const isOpen = names(tokens)
      ? sentence.endsWith('?') && POINTS_TO.test(source) && PRONOUN.test(sentence)
      : sentence.endsWith('?') || (operates && POINTS_TO.test(sentence));
    if (at < 0 || !isOpen) return [...done, sentence];
    const subject = subjectOf(source, tokensOf(source), ['margin', ...(operates ? [] : CHANGES)]);
    const joined = PRONOUN.test(sentence)
      ? sentence.replace(PRONOUN, () => subject)
      : sentence.replace(/[?.]?$/, (mark) => ` of ${subject}${mark}`);
    return [...done.toSpliced(at, 1), joined];
  }, []);
}
