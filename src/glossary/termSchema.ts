import { z } from 'zod';
import type { Term } from './term';

const names = z.array(z.string().min(1));

/** Checks a term that was read from JSON. */
export const TERM: z.ZodType<Term> = z.object({
  term: z.string().min(1),
  definition: z.string().min(1),
  fullText: z.string().optional(),
  summarised: z.boolean().optional(),
  source: z.string(),
  aliases: names.optional(),
  lineItem: z
    .object({
      labels: names,
      concepts: names.optional(),
      wider: z.record(z.string(), z.string()).optional(),
      statement: z.enum(['income', 'comprehensive-income', 'balance', 'cash-flow', 'equity']).optional(),
      spent: z.boolean().optional(),
      reversible: z.boolean().optional(),
      unit: z.enum(['money', 'per-share', 'shares', 'percent', 'points', 'ratio', 'days', 'number']).optional(),
    })
    .optional(),
  formula: z
    .object({
      expressions: names,
      variant: z.object({ name: z.string(), expression: z.string(), usual: z.string() }).optional(),
      result: z.enum(['money', 'per-share', 'percent', 'ratio', 'days']),
    })
    .optional(),
  dictionary: z.boolean().optional(),
  everyday: z.boolean().optional(),
});
