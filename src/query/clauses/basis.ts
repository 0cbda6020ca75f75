import type { AskedBasis } from '../expression';

const AS = String.raw`(?:(?:as|on an?|on the|using the|using) )?`;
const EVENT = String.raw`(?:the |its )?(?:\w+ )?(?:restatement|recast(?:ing)?|reclassification|realignment)`;
const SPLIT = String.raw`(?:the |its |any |all |later )?(?:\d{4} )?(?:\w+(?:[ -]for[ -]|:)\w+ )?(?:stock |share )?splits?`;
const FIRST = '(?:originally|initially|first|previously)';
const ENDING = String.raw`(?: (?:basis|figures?|numbers?))?`;
/** Where two overlap, the earlier wins. "As reported in the notes" says where to look, and names no basis. */
const WORDINGS: [AskedBasis, string][] = [
  [
    'original',
    `(?:the (?:figure|number|amount) )?${FIRST}[ -](?:report(?:ed)?|filed?|publish(?:ed)?|stated?|present(?:ed)?|print(?:ed)?|disclosed?|shown?)(?: as(?! of))?`,
  ],
  [
    'original',
    '(?:the )?(?:original|unrestated) (?:figures?|numbers?|basis)(?: for| of)?|(?:report(?:ed)? )?at the time(?! of)',
  ],
  ['original', 'unrestated|original(?= (?:vs|versus|and|or|to) |\\W*$| (?:fy ?|fiscal )?\\d{2,4}\\b)'],
  ['original', `(?:before|pre|prior to)[ -]${EVENT}`],
  [
    'as-reported',
    `(?:not |un-?|without )(?:split[ -]adjust(?:ed|ing|ment)|adjust(?:ed|ing|ment) for ${SPLIT})|(?:pre|before|prior to|ignoring)[ -]${SPLIT}`,
  ],
  ['as-reported', 'as[ -](?:reported|filed)(?! (?:in|on|by|under) (?!(?:fy|fiscal )?\\d))'],
  [
    'split-adjusted',
    `split[ -]adjusted|(?:adjust(?:ed|ing)|restated) for ${SPLIT}|(?:post|after|reflecting)[ -]${SPLIT}|(?:today's|current|latest) share basis`,
  ],
  [
    'latest',
    `(?:after|post)[ -]${EVENT}|restated|recast|(?<=as )(?:revised|reclassified)|(?<=as )(?:most recently|later) (?:reported|presented)|latest basis`,
  ],
];
const BASES = WORDINGS.map(([basis, wording]) => ({
  basis,
  pattern: new RegExp(String.raw`\b${AS}(?:${wording})${ENDING}\b`, 'gi'),
}));
const REVISION =
  /\b(?:(?:by )?how much did the (?:restatement|recast(?:ing)?) (reduce|lower|cut|\w+)|(?:effect|impact|size|amount) of the (?:restatement|recast(?:ing)?) (?:on|to|of)|(?:restatement|recast) (?:effect|impact) (?:on|to))\b/i;
/** "By how much were 2017 sales restated?" */
const REVISED_BY =
  /^(?:by )?how much (?:was|were|did|has|have) (.+?) (?:(?:been|get|later) )*(?:restated|recast|revised)( down(?:wards?)?)?(?: up(?:wards?)?)?(?: by)?\b/i;
const COMPARISON = /\b(?:(?:difference|gap) (?:between|in)|(?<=how much )(?:lower|higher|less|more|smaller|larger))\b/i;
const LEFT_OVER_LINK = /¤[\s,]*(?:vs\.?|versus|against|minus|less|and|to|than|compared (?:to|with))[\s,]*¤/gi;

export interface BasisWish {
  basis?: AskedBasis;
  /** It asks how far a figure on the first of these bases is above the same figure on the second. */
  revision?: [AskedBasis, AskedBasis];
}

/** Takes from a question which printing of a figure it wants: "as originally reported", "split-adjusted". */
export function readBasis(question: string): BasisWish & { text: string } {
  const [revision, verb = ''] = REVISION.exec(question) ?? [];
  if (revision) {
    const lowers = /^(?:reduce|lower|cut)$/i.test(verb);
    return { text: question.replace(revision, ''), revision: lowers ? ['original', 'latest'] : ['latest', 'original'] };
  }
  const [revised, what = '', isDown] = REVISED_BY.exec(question) ?? [];
  if (revised)
    return {
      text: question.replace(revised, () => what),
      revision: isDown ? ['original', 'latest'] : ['latest', 'original'],
    };
  const found = new Set<AskedBasis>();
  const marked = BASES.reduce(
    (rest, { basis, pattern }) => rest.replace(pattern, () => (found.add(basis), '¤')),
    question,
  );
  const text = marked
    .replace(LEFT_OVER_LINK, '')
    .replace(/ than ¤/i, '')
    .replaceAll('¤', '');
  if (found.has('original') && found.has('latest')) {
    const lowers = /\b(?:lower|less|smaller)\b.*than/i.test(question);
    return { text: text.replace(COMPARISON, ''), revision: lowers ? ['original', 'latest'] : ['latest', 'original'] };
  }
  const [basis] = found;
  return { text, ...(basis && { basis }) };
}
