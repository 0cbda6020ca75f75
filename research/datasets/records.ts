import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { z } from 'zod';
import { decode } from '../../src/filing/formats/decode';
import { Refusal } from '../../src/refusal';

const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);

/** The records of a JSON array or a JSON Lines file, gzipped or not. `what` names one record in refusals. */
export function readRecords<T>(path: string, schema: z.ZodType<T>, what: string): T[] {
  const records = parseRecords(readText(path), path);
  if (records.length === 0) throw new Refusal(`${path} holds no records.`);
  return records.map((record, index) => {
    const parsed = schema.safeParse(record);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const field = issue?.path.length ? `${issue.path.join('.')}: ` : '';
    throw new Refusal(`Record ${index + 1} of ${path} is not a ${what} (${field}${issue?.message}).`);
  });
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    return decode(bytes.subarray(0, 2).equals(GZIP_SIGNATURE) ? gunzipSync(bytes) : bytes);
  } catch (error) {
    throw new Refusal(`Cannot read ${path}: ${(error as Error).message}`);
  }
}

function parseRecords(text: string, path: string): unknown[] {
  if (text.trimStart().startsWith('[')) return parseJson(text, path) as unknown[];
  return text
    .split('\n')
    .flatMap((line, index) => (line.trim() === '' ? [] : [parseJson(line, `Line ${index + 1} of ${path}`)]));
}

function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(`${where} is not valid JSON.`);
  }
}
