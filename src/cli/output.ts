import type { Task } from '../task';

/** Characters that can move the cursor, start an escape sequence or reorder the text around them. */
const TERMINAL_CONTROLS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\x1b[K';

let progressShown = false;

/** Prints text for people. What a filing holds can never act on the terminal. */
export function print(text: string): void {
  writeLine(process.stdout, text);
}

/** Prints a warning or a remark, which is not part of the result. */
export function printNotice(text: string): void {
  writeLine(process.stderr, text);
}

/** Prints one JSON object on one line. Controls that JSON allows bare are escaped, so the data is unchanged. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value).replace(TERMINAL_CONTROLS, escapeForJson));
}

/** Shows progress on one line that rewrites itself. A log or a pipe gets none of it. */
export const terminalTask: Task = {
  progress(message, fraction) {
    if (!process.stderr.isTTY) return;
    const percent = fraction === undefined ? '' : ` ${Math.round(fraction * 100)}%`;
    const line = oneLine(message + percent).slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(CLEAR_LINE + line.replace(TERMINAL_CONTROLS, ''));
    progressShown = true;
  },
};

export function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  clearProgress();
  stream.write(`${text.replace(TERMINAL_CONTROLS, '')}\n`);
}

function escapeForJson(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
