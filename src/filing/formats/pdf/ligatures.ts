/** Some fonts give no letters for "fi", "fl", "ff" and "ffi". The rest of the word, with @ for the gap, tells which it was. */
const LIGATURES: [string, RegExp][] = [
  ['ffi', /o@c|(?:e|su)@cien|di@cul|a@liat|a@rm|tra@c/i],
  ['ffl', /o@(?:ine|oad)|shu@e/i],
  ['fl', /@(?:ow|uct|uen|uid|oor|oat|ood|ex|eet|ight|ag|avo|y(?<=^@y|brie@y))|(?:in|de|^)@at|con@ict|[rd]e@ect/i],
  ['ff', /[ae]@ect|e@ort|(?:o|di|su|bu)@er|a@(?:ord|air)|o@(?:s|-|$)|(?:sta|tari|plainti|cli)@/i],
];

export function withLigatures(word: string): string {
  if (!word.includes('\0')) return word;
  if (!/[a-z]/i.test(word)) return word.replaceAll('\0', '\ufffd');
  return word.replace(/[a-z\0]+/gi, (letters) => {
    const gapped = letters.replaceAll('\0', '@');
    return gapped.replaceAll('@', LIGATURES.find(([, pattern]) => pattern.test(gapped))?.[0] ?? 'fi');
  });
}
