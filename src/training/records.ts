import type { Example, Gold } from '../datasets/example';
import { contextSegment, contextText, factSegment } from '../encoding/factSegment';
import { definitionSegment, questionSegment } from '../encoding/questionSegment';
import type { Encoding } from '../encoding/wordTokens';
import { resultSize } from './resultSize';
import type { Model } from '../inference/model';
import { executeAsPrinted } from '../program/finqa';
import { factFeatures } from '../retrieval/factFeatures';
import type { Entry } from '../retrieval/factIndex';
import type { Query } from '../retrieval/query';
import type { RetrievedDefinition } from '../retrieval/retrieved';
import { search } from '../retrieval/search';
import { rankByFeatures, SHORTLIST } from '../retrieval/shortlist';
import { targetsOf } from './targets';
import type { Run, TokenTable } from './tokenTable';

export type Labelled = Example & { gold: Gold };

/** What the feature ranker trains on; `read_candidates` in `feature_ranker.py` reads it. */
export function candidatesRecord({ source, gold }: Labelled, query: Query): { record: object; bytes: Buffer } {
  const candidates = search(query);
  const rows = factFeatures(query, candidates);
  const positions = candidates.flatMap(({ fact }, at) => (gold.facts.includes(fact.id) ? [at] : []));
  return {
    record: { source, count: rows.length, width: rows[0]?.length, gold: positions, needed: gold.facts.length },
    bytes: Buffer.concat(rows.map((row) => Buffer.from(Float32Array.from(row).buffer))),
  };
}

/** What the cross-encoder and the generator train on; `questions.py` reads it. */
export async function questionRecord(
  { source, gold }: Labelled,
  definitions: RetrievedDefinition[],
  encoding: Encoding,
  featureRanker: Model<'logits'>,
  table: TokenTable,
): Promise<object> {
  const { query } = encoding;
  const isGold = ({ fact }: Entry): boolean => gold.facts.includes(fact.id);
  const ranked = await rankByFeatures(query, featureRanker, [
    ...new Set([...search(query), ...query.index.entries.filter(isGold)]),
  ]);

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
