import shapeCues from '../../query/shapes/cues.json';
import cues from './cues.json';

export type Order = 'highest' | 'lowest';

const FELL = new RegExp(String.raw`\b(?!lower|down|cut|lost|reduction)(?:${shapeCues.fell})\b`, 'i');
const AT_A_RATE = /\b(?:fast|slow|steep|sharp|quick)e|percent|%/i;
const JUDGED = /\b(?:better|best|worse|worst|stronge(?:r|st)|weake(?:r|st))\b/i;
const LOWER_IS_BETTER = new RegExp(String.raw`\b(?:${cues.lowerIsBetter.join('|')})\b`, 'i');

export function opposite(order: Order): Order {
  return order === 'highest' ? 'lowest' : 'highest';
}

/** The largest fall is the lowest change, and the best cost ratio is the lowest too. */
export function rankedBy<Side extends { question: string }>(
  order: Order,
  sides: Side[],
  question: string,
): { sides: Side[]; relation: Order } {
  const isJudged = JUDGED.test(question);
  if (!sides.some((side) => FELL.test(side.question)))
    return { sides, relation: isJudged && LOWER_IS_BETTER.test(question) ? opposite(order) : order };
  const change = AT_A_RATE.test(question) ? 'growth' : 'change';
  return {
    sides: sides.map((side) => ({ ...side, question: side.question.replace(FELL, change) })),
    relation: isJudged ? order : opposite(order),
  };
}
