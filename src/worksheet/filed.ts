import type { Answer } from '../engine/answer';
import { valuesIn, type Result } from '../engine/result';
import { figuresOf } from '../program/operands';

/** Where a result's filings are on disk. Plain data. */
export interface Whereabouts {
  /** The path of the filing that it was asked of. */
  filing: string;
  /** The path of each other filing that it cites, by `Filing.id`. */
  paths?: Record<string, string>;
}

export type FiledResult = Result & Whereabouts;
export type FiledAnswer = Answer & Whereabouts;

/** The ids of the filings that a result takes its figures or passages from, in order of first use. */
export function filingsCited(result: Result): string[] {
  const figures = valuesIn(result).flatMap(({ steps }) => figuresOf(steps));
  const passages = result.kind === 'passage' ? result.passages : [];
  return [...new Set([...figures, ...passages].map(({ filing }) => filing))];
}

/**
 * A result with the paths that saving and exporting need.
 * @param home The path of the filing that it was asked of; for a folder, of the latest.
 * @param pathOf From a `Filing.id` to its path. A filing that it does not know is taken to be `home`.
 */
export function filed<Kind extends Result>(
  result: Kind,
  home: string,
  pathOf: (id: string) => string | undefined = () => undefined,
): Kind & Whereabouts {
  const others = filingsCited(result)
    .map((id) => [id, pathOf(id) ?? home] as const)
    .filter(([, path]) => path !== home);
  return { ...result, filing: home, ...(others.length > 0 && { paths: Object.fromEntries(others) }) };
}

export function pathIn({ filing, paths }: Whereabouts, id: string): string {
  return paths?.[id] ?? filing;
}

export function pathsIn({ filing, paths = {} }: Whereabouts): string[] {
  return [filing, ...Object.values(paths)];
}
