import { existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import type { Retrievers } from '../../src/engine/retrievers';
import type { Figure } from '../../src/filing/filing';
import type { Generation, GenerationRequest } from '../../src/generation/generator';
import { createNeuralGenerator } from '../../src/generation/neural/neuralGenerator';
import type { Glossary } from '../../src/glossary/glossary';
import { figuresOf } from '../../src/program/operands';
import type { RankedFact } from '../../src/retrieval/retrieved';

export interface ModelAnswer {
  facts: RankedFact[];
  generation: Generation;
}

/** Facts go by their text and figures by their ids, which both outlast most changes to the reader. */
interface Stored {
  facts: [text: string, score: number][];
  generation: string;
}

/** What the retriever and the neural generator make of each question. They take most of the time, so it can be kept in a file. */
export class ModelAnswers {
  private readonly stored: Map<string, Stored>;

  constructor(
    private readonly retrievers: Retrievers,
    private readonly glossary: Glossary,
    private readonly file?: string,
  ) {
    this.stored = new Map(
      file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as [string, Stored][]) : [],
    );
  }

  /** Only if the question has been asked before. */
  known(id: string, { filing }: GenerationRequest): ModelAnswer | undefined {
    const stored = this.stored.get(id);
    if (!stored) return undefined;
    const figures = new Map(filing.facts.flatMap((fact) => fact.figures.map((figure) => [figure.id, figure] as const)));
    const generation = JSON.parse(stored.generation, (_, value: { figureId?: string } | null) =>
      value?.figureId ? (figures.get(value.figureId) ?? null) : value,
    ) as Generation;
    const candidates = generation.candidates.filter(
      ({ program }) =>
        !JSON.stringify(program, ['operands', 'figure', 'figures']).includes('null') && figuresOf(program).length > 0,
    );
    const facts = stored.facts.flatMap(([text, score]) => {
      const fact = filing.facts.find((each) => each.text === text);
      return fact ? { fact, score } : [];
    });
    return { facts, generation: { ...generation, candidates } };
  }

  async of(id: string, request: GenerationRequest): Promise<ModelAnswer> {
    const known = this.known(id, request);
    if (known) return known;
    const facts = await this.retrievers.facts(request.filing, request.query.core);
    const generator = createNeuralGenerator(await this.retrievers.localModels(), this.glossary);
    const generation = await generator.generate({ ...request, facts });
    this.stored.set(id, {
      facts: facts.map(({ fact, score }) => [fact.text, score]),
      generation: JSON.stringify(generation, (_, value: Partial<Figure> | null) =>
        value?.factId ? { figureId: value.id } : value,
      ),
    });
    return { facts, generation };
  }

  async save(): Promise<void> {
    if (this.file) await writeFileAtomic(this.file, JSON.stringify([...this.stored]));
  }
}
