import { Refusal } from '../../refusal';

const MEGABYTE = 1024 * 1024;

/** Several times FinRAD, the largest glossary that is known to be imported. */
export const GLOSSARY_LIMITS = { bytes: 50 * MEGABYTE, rows: 50_000 };

const WORDING = {
  bytes: `${GLOSSARY_LIMITS.bytes / MEGABYTE} MB`,
  rows: `${GLOSSARY_LIMITS.rows.toLocaleString('en-US')} rows`,
};

export function refuseGlossaryAbove(limit: keyof typeof GLOSSARY_LIMITS, amount: number): void {
  if (amount > GLOSSARY_LIMITS[limit]) throw new Refusal(`It is over the limit of ${WORDING[limit]}.`);
}
