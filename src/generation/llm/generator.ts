import type { Generator } from '../generator';
import { shorten } from './failures';
import type { LanguageModel } from './languageModel';
import { methodsFor } from './methods';
import { propose, type Objection } from './propose';

/** Also the most that one question sends of a filing. */
export const MOST_FACTS = 15;

/** A model reports no belief of its own, but one that needed a repair has shown less grasp of the question. */
const SCORE = { atOnce: 0.9, repaired: 0.6 };

export function createLanguageModelGenerator(model: LanguageModel): Generator {
  return {
    async generate({ query, filing, facts, definitions, signal }, review) {
      const withFigures = facts.map(({ fact }) => fact).filter(({ figures }) => figures.length > 0);
      const methods = review && methodsFor(query.text, review.glossary);
      const material = { question: query.text, filing, facts: withFigures.slice(0, MOST_FACTS), definitions, methods };
      const objection: Objection = (proposed) =>
        review?.objectionTo({ ...proposed, score: 1, generator: model.provider });
      const proposal = await propose(model, material, { fewShot: true, numbers: 'base-units' }, signal, objection);
      const score = proposal.repaired ? SCORE.repaired : SCORE.atOnce;
      if ('missing' in proposal) {
        const reason = `The language model did not find this among the facts: “${shorten(proposal.missing)}”.`;
        return { candidates: [], missing: { reason, score } };
      }
      const { program, presentation } = proposal;
      return { candidates: [{ program, presentation, score, generator: model.provider }] };
    },
  };
}
