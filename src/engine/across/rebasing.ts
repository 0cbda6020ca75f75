import { rebase } from '../../binding/expressions/rebase';
import type { Generator } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';

/** A language model sees one filing, so what it writes is brought into line with the company's others. */
export function rebasing(generator: Generator, glossary: Glossary): Generator {
  return {
    async generate(request, review) {
      const generation = await generator.generate(request, review);
      if (!request.history) return generation;
      const candidates = generation.candidates.map((candidate) => {
        const [program, provenance] = rebase(candidate.program, request, glossary);
        return { ...candidate, program, provenance: () => provenance };
      });
      return { ...generation, candidates };
    },
  };
}
