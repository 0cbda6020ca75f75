import type { Model } from '../../src/inference/model';
import { executeAsPrinted } from '../../src/program/finqa';
import { contextSegment, contextText, factSegment } from '../../src/retrieval/encoding/factSegment';
import { definitionSegment, questionSegment } from '../../src/retrieval/encoding/questionSegment';
import type { Encoding } from '../../src/retrieval/encoding/wordTokens';
import type { Entry } from '../../src/retrieval/factIndex';
import type { RetrievedDefinition } from '../../src/retrieval/retrieved';
import { rankByFeatures, SHORTLIST } from '../../src/retrieval/shortlist';
import type { Example, Gold } from '../datasets/example';
import { resultSize } from './resultSize';
import { targetsOf } from './targets';
import type { Run, TokenTable } from './tokenTable';

export type Labelled = Example & { gold: Gold };

/** What the cross-encoder and the generator train on; `questions.py` reads it. */
export async function questionRecord(
  { source, gold }: Labelled,
  definitions: RetrievedDefinition[],
  encoding: Encoding,
  featureRanker: Model<'logits'>,
  table: TokenTable,
): Promise<object> {
  const isGold = ({ fact }: Entry): boolean => gold.facts.includes(fact.id);
  const ranked = await rankByFeatures(encoding, featureRanker, encoding.query.index.entries.filter(isGold));

  const tokens = table.add(questionSegment(encoding));
  const contexts = new Map<string, Run>();
  const facts = ranked
    .filter(({ entry }, rank) => rank < SHORTLIST || isGold(entry))
    .map(({ entry, logit }) => {
      const text = contextText(entry);
      if (!contexts.has(text)) contexts.set(text, table.add(contextSegment(text, encoding)));
      return {
        position: entry.position,
        context: contexts.get(text),
        tokens: table.add(factSegment(entry, encoding)),
        logit: Number(logit.toFixed(2)),
        gold: isGold(entry),
      };
    });

  return {
    source,
    tokens,
    definitions: definitions.map((definition) => table.add(definitionSegment(definition, encoding))),
    facts,
    choices: targetsOf(gold.program, table),
    result_size: gold.program ? resultSize(executeAsPrinted(gold.program)) : -1,
  };
}
