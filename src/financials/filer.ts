const OWNED = String.raw`(?:['’]s)? (?=common|ordinary|class|share|stock|unit)`;

/** Takes a company's name out of the labels that speak of its shares or its owners, so that they read as any filer's. */
export function withoutFiler(company = ''): (label: string) => string {
  const words = company.replace(/^the /i, '').match(/[\p{L}\d]+/gu);
  if (!words) return (label) => label;
  const name = String.raw`(?:the )?${words.reduceRight((rest, word) => String.raw`${word}\b(?:\W+${rest})?`)}\b\.?`;
  // Income for "X common shareholders" keeps the name, since without it that is income after preferred dividends.
  const pattern = new RegExp(String.raw`(?<!\bto |\bthe )\b${name}${OWNED}|(?<=attributable to) ${name}$`, 'i');
  return (label) => label.replace(pattern, '');
}
