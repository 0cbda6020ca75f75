import type { Engine } from '../../src/engine/engine';
import { answerDirectly } from '../../src/generation/llm/direct';
import type { LanguageModel } from '../../src/generation/llm/languageModel';
import { propose } from '../../src/generation/llm/propose';
import type { RankedFact } from '../../src/retrieval/retrieved';
import type { FinqaExample } from '../datasets/finqa/examples';
import { finqaPrediction, type FinqaPrediction } from '../evaluation/finqaPrediction';

/** The paper passes on its retriever's best five. */
const RETRIEVED_FACTS = 5;

export type Predictor = (example: FinqaExample) => Promise<FinqaPrediction>;

/** The switches of the paper's ablations. */
export interface Ablation {
  definitions?: boolean;
  wholePage?: boolean;
  direct?: boolean;
  zeroShot?: boolean;
}

const idsOf = (facts: RankedFact[]): string[] => facts.map(({ fact }) => fact.id);

export function neuralPredictor(engine: Engine, { definitions }: Ablation): Predictor {
  return async (example) => {
    const { program, facts } = await engine.predictFinqa(example.filing, example.question, { definitions });
    return finqaPrediction(example, program, idsOf(facts));
  };
}

export function languageModelPredictor(engine: Engine, model: LanguageModel, ablation: Ablation): Predictor {
  const fewShot = !ablation.zeroShot;
  return async (example) => {
    const { filing, question } = example;
    const retrieved = await engine.retrieve(filing, question);
    const material = {
      filing,
      question,
      facts: ablation.wholePage ? filing.facts : retrieved.facts.slice(0, RETRIEVED_FACTS).map(({ fact }) => fact),
      definitions: ablation.definitions === false ? [] : retrieved.definitions,
    };
    const ranked = ablation.wholePage ? undefined : idsOf(retrieved.facts);
    if (ablation.direct) {
      return { ...finqaPrediction(example, undefined, ranked), answer: await answerDirectly(model, material, fewShot) };
    }
    const proposal = await propose(model, material, { fewShot, numbers: 'as-printed' });
    return finqaPrediction(example, 'program' in proposal ? proposal.program : undefined, ranked);
  };
}
