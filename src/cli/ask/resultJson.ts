import type { Answer } from '../../engine/answer';
import { notFound } from '../../engine/notFound';
import type { Grid, Passage, Result } from '../../engine/result';

/** The path of a filing, by its `Filing.id`. */
export type PathOf = (filing: string) => string | undefined;

function cellJson({ value, unit, display, steps, status, confidence, period }: Answer): object {
  return { value, unit, display, steps, status, confidence, period };
}

function gridJson({ columns, rows }: Grid): object {
  return { columns, rows: rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell && cellJson(cell)) })) };
}

function shapeJson(result: Result, pathOf: PathOf): object {
  const { kind, status } = result;
  const passageJson = (passage: Passage): object => ({
    ...passage,
    page: passage.page ?? null,
    file: pathOf(passage.filing),
  });
  const common = { kind, status, ...(result.passages && { passages: result.passages.map(passageJson) }) };
  switch (result.kind) {
    case 'value':
      return { ...common, value: result.value };
    case 'table':
      return { ...common, ...gridJson(result) };
    case 'choice':
      return { ...common, name: result.name, ...gridJson(result) };
    case 'passage':
      return { ...common, ...(result.about && { about: shapeJson(result.about, pathOf) }) };
  }
}

/**
 * What `--json` prints. Programs may rely on the top-level `value` being null only when the top-level `status` is
 * `not-found`, so those describe a single value alone, and `result` has the answer in whatever shape.
 */
export function resultJson(result: Result, pathOf: PathOf): object {
  const { question, notes, definitions, readAs } = result;
  const { kind, passages, expression, ...value } =
    result.kind === 'value' ? result : { ...notFound(question, notes), definitions, readAs };
  const facts = result.facts.map((fact) => ({ ...fact, file: pathOf(fact.filing) }));
  return { ...value, facts, result: { ...shapeJson(result, pathOf), confidence: result.confidence } };
}
