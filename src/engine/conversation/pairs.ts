import { topicOf } from '../../query/describe';
import { kindNamedBy, namesSubject, stemsIn, tellingTokens } from '../../query/followUp/phrase';
import type { Said } from '../../query/followUp/said';
import { hasCue } from '../../query/grammar/tokens';
import { stemsOf } from '../../text/words';
import { combinationOf, GUESSED, type Combination } from './combination';
import { isSame, type Quantity } from './quantity';
import { couldName, type Conversation } from './recall';

const WORTH = /\btotal (?:fair |market |dollar )?(?:value|amount|cost)\b/i;

/** "The difference between Marine's percent change and Aviation's", when each has been worked out, with other answers between. */
function betweenLike(said: Said, conversation: Conversation): Combination | undefined {
  const [latest, ...earlier] = conversation.quantities as [Quantity, ...Quantity[]];
  if (!hasCue(said.tokens, 'difference') || !latest.kind || kindNamedBy(said) !== latest.kind) return undefined;
  const like = earlier.find((each) => each.kind === latest.kind && !isSame(each, latest));
  if (!like) return undefined;
  const stemsFor = ({ select }: Quantity): Set<string> => stemsOf(topicOf(select));
  const placeOf = (one: Quantity, other: Quantity): number =>
    stemsIn(said.tokens).findIndex((stem) => stemsFor(one).has(stem) && !stemsFor(other).has(stem));
  const [first, second] = [placeOf(like, latest), placeOf(latest, like)];
  if (namesSubject(said) && Math.min(first, second) < 0) return undefined;
  // Any other word may name another measure of the same two things.
  const unknown = tellingTokens(said).filter((token) =>
    [like, latest].every((each) => !couldName({ text: '', tokens: [token], periods: [] }, each)),
  );
  if (unknown.length > 1 || unknown.some(({ term }) => term)) return undefined;
  const found = combinationOf('difference', second < first ? [latest, like] : [like, latest], conversation);
  return found && unknown.length > 0 ? { ...found, certainty: GUESSED } : found;
}

/** "And the total value of those shares?", after how many there were and their price. */
function atThatPrice(said: Said, conversation: Conversation): Combination | undefined {
  if (!WORTH.test(said.text) || !said.points || said.calculation) return undefined;
  const pair = conversation.quantities.slice(0, 2).reverse();
  const units = pair.map(({ answer }) => answer?.unit ?? '');
  const isPriced = units.includes('shares') && units.some((unit) => unit.endsWith('share'));
  const found = isPriced ? combinationOf('multiply', pair, conversation) : undefined;
  return found && { ...found, certainty: GUESSED };
}

/** Arithmetic on two earlier answers that go together by their kinds. */
export function resolvePair(said: Said, conversation: Conversation): Combination | undefined {
  return said.periods.length > 0 ? undefined : (betweenLike(said, conversation) ?? atThatPrice(said, conversation));
}
