import { z } from 'zod';
import { readRecords } from '../records';

/** The fields that hold a page, which FinQA and ConvFinQA share. */
export const pageFields = z.object({
  pre_text: z.array(z.string()),
  table: z.array(z.array(z.string())),
  post_text: z.array(z.string()),
});

export const executedAnswer = z.union([z.number(), z.string()]);

/** Data-frame exports write a missing reference as null. */
function absentIfNull<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export const finqaRecord = pageFields.extend({
  id: z.string(),
  qa: z.object({
    question: z.string(),
    program: absentIfNull(z.string()),
    exe_ans: absentIfNull(executedAnswer),
    /** Keyed by `text_N` and `table_N`. */
    gold_inds: absentIfNull(z.record(z.string(), z.string())),
  }),
});

export type PageFields = z.infer<typeof pageFields>;

/** One FinQA question. The references (`program`, `exe_ans`, `gold_inds`) are absent from a blind test set. */
export type FinqaRecord = z.infer<typeof finqaRecord>;

export function readFinqa(path: string): FinqaRecord[] {
  return readRecords(path, finqaRecord, 'FinQA question');
}
