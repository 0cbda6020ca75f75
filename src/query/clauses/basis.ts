import type { AskedBasis } from '../expression';

const AS = String.raw`(?:(?:as|on an?|on the|using the|using) )?`;
const EVENT = String.raw`(?:the )?(?:\w+ )?(?:restatement|recast(?:ing)?)`;
const ENDING = String.raw`(?: (?:basis|figures?|numbers?))?`;
/** Where two overlap, the earlier wins. "As reported in the notes" says where to look, and names no basis. */
const WORDINGS: [AskedBasis, string][] = [
  ['original', '(?:originally|initially|first|previously)[ -](?:reported|filed|published|stated|presented)'],
  ['original', `(?:before|pre|prior to)[ -]${EVENT}`],
  [
    'as-reported',
    '(?:not |un-?|without )(?:split[ -]adjust(?:ed|ing)|adjust(?:ed|ing) for (?:the |any |later )?(?:stock |share )?splits?)|(?:pre|before the)[ -](?:stock )?split',
  ],
  ['as-reported', 'as[ -](?:reported|filed)(?! (?:in|on|by|under) (?!(?:fy|fiscal )?\\d))'],
  [
    'split-adjusted',
    "split[ -]adjusted|adjust(?:ed|ing) for (?:the |any |all )?(?:stock |share )?splits?|(?:post|after the)[ -](?:stock )?split|(?:today's|current) share basis",
  ],
  ['latest', `(?:after|post)[ -]${EVENT}|restated|recast|(?<=as )revised|latest basis`],
];
const BASES = WORDINGS.map(([basis, wording]) => ({
  basis,
  pattern: new RegExp(String.raw`\b${AS}(?:${wording})${ENDING}\b`, 'gi'),
}));
const REVISION =
  /\b(?:(?:by )?how much did the (?:restatement|recast(?:ing)?) (reduce|lower|cut|\w+)|(?:effect|impact) of the (?:restatement|recast(?:ing)?) (?:on|to)|(?:restatement|recast) (?:effect|impact) (?:on|to))\b/i;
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
  const found = new Set<AskedBasis>();
  const marked = BASES.reduce(
    (rest, { basis, pattern }) => rest.replace(pattern, () => (found.add(basis), '¤')),
    question,
  );
  const text = marked.replace(LEFT_OVER_LINK, '').replaceAll('¤', '');
  if (found.has('original') && found.has('latest')) {
    const lowers = /\b(?:lower|less|smaller)\b.*than/i.test(question);
    return { text: text.replace(COMPARISON, ''), revision: lowers ? ['original', 'latest'] : ['latest', 'original'] };
  }
  const [basis] = found;
  return { text, ...(basis && { basis }) };
}
