import type { Random } from '../random';
import templates from './templates.json';

export type Kind = keyof typeof templates;

/** A template is used only when all its `{slots}` are defined. A `{?condition}` is a slot that prints nothing. */
export type Slots = Record<string, string | undefined>;

const SLOT = /\{([^{}]+)\}/g;
const CHOICE = /\[([^[\]]*)\]/g;
const LEFT_BY_EMPTY_SLOT = /^[\s,:]+|[\s,:]+(?=[?.,]|$)/g;

export function when(condition: boolean | undefined): string | undefined {
  return condition ? '' : undefined;
}

/** Fills one of the wordings of this kind of question, taking one side of each `[this|that]`. */
export function word(kind: Kind, slots: Slots, random: Random): string | undefined {
  const fits = (template: string): boolean =>
    Array.from(template.matchAll(SLOT)).every(([, name = '']) => slots[name] !== undefined);
  const text = random
    .pick(templates[kind].filter(fits))
    ?.replace(CHOICE, (_choice, sides: string) => random.pick(sides.split('|')) ?? '')
    .replace(SLOT, (_slot, name: string) => slots[name] ?? '');
  return text?.replace(/\s+/g, ' ').replace(LEFT_BY_EMPTY_SLOT, '');
}
