import { createFormulaGenerator } from '../generation/formulaGenerator';
import type { Generation, GenerationRequest, Generator } from '../generation/generator';
import { createNeuralGenerator } from '../generation/neural/neuralGenerator';
import type { Glossary } from '../glossary/glossary';
import type { Subject } from '../library/subject';
import type { Query } from '../query/query';
import type { Task } from '../task';
import type { Answer } from './answer';
import { judge } from './judge/judge';
import type { Retrievers } from './retrievers';

export interface ValueOptions extends Task {
  /** Used in place of the local generators. */
  generator?: Generator;
}

/** Everything that an answer is judged from. */
export interface Proposal {
  request: GenerationRequest;
  generations: Generation[];
}

/** Works out the one value that a query selects. */
export interface Valuer {
  value(query: Query, subject: Subject, options?: ValueOptions): Promise<Answer>;
  /** The same from the formula generator alone, with no model run: quick enough for each cell of a table. */
  cell(query: Query, subject: Subject): Promise<Answer>;
  propose(query: Query, subject: Subject, options?: ValueOptions): Promise<Proposal>;
}

export function createValuer(retrievers: Retrievers, glossary: Glossary): Valuer {
  const formulaGenerator = createFormulaGenerator(glossary);

  const propose: Valuer['propose'] = async (query, subject, { generator, signal, progress } = {}) => {
    progress?.('Finding supporting facts');
    const facts = await retrievers.facts(subject.filing, query.core, { signal });
    progress?.('Finding definitions');
    const definitions = await retrievers.definitions(query.core, { signal, progress });
    progress?.('Writing the program');
    const request = { ...subject, query, facts, definitions, signal };
    const generations: Generation[] = [];
    for (const each of generator
      ? [generator]
      : [formulaGenerator, createNeuralGenerator(await retrievers.localModels(), glossary)]) {
      generations.push(await each.generate(request));
      signal?.throwIfAborted();
    }
    return { request, generations };
  };

  return {
    propose,
    async value(query, subject, options) {
      const { request, generations } = await propose(query, subject, options);
      return judge(request, generations, glossary);
    },
    async cell(query, subject) {
      const request = { ...subject, query, facts: [], definitions: [] };
      return judge(request, [await formulaGenerator.generate(request)], glossary);
    },
  };
}
