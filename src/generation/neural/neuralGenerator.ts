import type { Glossary } from '../../glossary/glossary';
import { withoutScaling } from '../../program/scaling';
import type { Generator } from '../generator';
import { decodeQuestion, type GeneratorModels } from './decode';

const NOT_IN_FACTS = 'The facts nearest to the question do not hold the figures that it needs.';

export function createNeuralGenerator(models: GeneratorModels, glossary: Glossary): Generator {
  return {
    async generate({ query, filing, facts, signal }) {
      const request = { question: query.core, filing, facts, definitions: [], lookups: true, signal };
      const { programs, absent } = await decodeQuestion(request, models, glossary);
      return {
        candidates: programs.map(({ program, probability }) => ({
          program: withoutScaling(program),
          generator: 'neural',
          score: probability,
        })),
        missing: absent > 0 ? { reason: NOT_IN_FACTS, score: absent } : undefined,
      };
    },
  };
}
