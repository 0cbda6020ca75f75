import { SCALE_NAMES } from '../../program/display';
import type { Presentation } from '../../program/program';

const DECIMALS = /^(\d{1,2}) decimals?$/;
const READINGS = ['percent', 'ratio', 'points', 'bps', 'days'] as const;

/** The words of a `show:` line, each with what it asks for. */
export const SHOW_WORDS = new Map<string, Presentation>([
  ...READINGS.map((as) => [as, { as }] as const),
  ['units', { scale: 0 }],
  ...Object.entries(SCALE_NAMES).map(([scale, name]) => [`${name}s`, { scale: Number(scale) }] as const),
]);

/** `percent, 1 decimal` or `billions`; empty when nothing is asked for. */
export function showText({ as, scale, decimals }: Presentation): string {
  const scaleWord = scale === undefined ? undefined : [...SHOW_WORDS].find(([, wish]) => wish.scale === scale)?.[0];
  const rounding = decimals === undefined ? undefined : `${decimals} decimal${decimals === 1 ? '' : 's'}`;
  return [as, scaleWord, rounding].filter(Boolean).join(', ');
}

export function readShow(text: string): Presentation | undefined {
  let presentation: Presentation = {};
  for (const part of text.toLowerCase().split(',')) {
    const decimals = DECIMALS.exec(part.trim())?.[1];
    const wish = decimals === undefined ? SHOW_WORDS.get(part.trim()) : { decimals: Number(decimals) };
    if (wish === undefined) return undefined;
    presentation = { ...presentation, ...wish };
  }
  return presentation;
}
