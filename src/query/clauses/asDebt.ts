import vocabulary from '../grammar/adjustments.json';
import type { Definition } from './definitions';

const LONG_FORMS = new Map(Object.entries(vocabulary.asDebt));
const DEBT = String.raw`(?:(?:part of )?(?:total )?debt|debt-like(?: items)?)\b`;
const LIST = '([^?.;()]+?)';
const WORDINGS = [
  new RegExp(
    String.raw`,? ?\(?\b(?:(?:if (?:we|you|i) )?(?:treat|count|classify|include)(?:ing)?|including) ${LIST} (?:as|in) ${DEBT}\)?`,
    'i',
  ),
  new RegExp(
    String.raw`,? ?\(?\b(?:with|if) ${LIST} (?:(?:is|are) )?(?:treated |counted |included )?(?:as|in) ${DEBT}\)?`,
    'i',
  ),
  /(?<=\b(?:debt|leverage|EBITDA|equity|capital|value|EV)),? \(?including ((?:(?:operating|finance|capital|and|all) )*lease(?:s| liabilities| obligations))\)?/i,
  /\b(lease)[- ]adjusted (?=(?:net |total |gross )?(?:debt|leverage))/i,
];
const LINK = /,? (?:and|plus|as well as) |, /i;
/** "Operating and finance leases" names two things. */
const SHARED_NOUN = /\b(operating|finance) and (operating|finance) (leases?(?: liabilities| obligations)?)/i;

/** Takes from a question what it says to count as debt, as a formula for total debt that holds in every metric. */
export function readAsDebt(question: string): { text: string; definition?: Definition } {
  const wording = WORDINGS.find((each) => each.test(question));
  const list = wording?.exec(question)?.[1];
  if (!wording || !list || !/debt|leverage|gearing|D\/E|EV\b|enterprise|capital/i.test(question.replace(wording, '')))
    return { text: question };
  const parts = list
    .replace(SHARED_NOUN, '$1 $3 and $2 $3')
    .split(LINK)
    .map((part) => part.replace(/^(?:the|its|all|both) /i, ''))
    .map((part) => LONG_FORMS.get(part.toLowerCase().replace(/s$| (?:liabilities|obligations)$/, '')) ?? part);
  return {
    text: question.replace(wording, ''),
    definition: { name: 'total debt', body: ['total debt', ...parts].join(' + ') },
  };
}
