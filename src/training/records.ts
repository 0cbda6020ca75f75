import type { Example, Gold } from '../datasets/example';
import { contextSegment, contextText, factSegment } from '../encoding/factSegment';
import { definitionSegment, questionSegment } from '../encoding/questionSegment';
import type { Encoding } from '../encoding/wordTokens';
import { resultSize } from './resultSize';
import type { Model } from '../inference/model';
import { executeAsPrinted } from '../program/finqa';
import type { Entry } from '../retrieval/factIndex';
import type { RetrievedDefinition } from '../retrieval/retrieved';
import { rankByFeatures, SHORTLIST } from '../retrieval/shortlist';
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
