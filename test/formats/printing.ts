import { degrees, PDFDocument, StandardFonts } from 'pdf-lib';

/** Text placed by its left edge, its right or its centre, at a distance from the top of the page. */
export type Placed = { text: string; y: number; size?: number; bold?: boolean } & (
  { left: number } | { right: number } | { centre: number }
);

/** A line drawn across the page. */
interface Ruled {
  from: number;
  to: number;
  y: number;
}

export async function print(pages: (Placed | Ruled)[][], sideways = false): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const regular = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  for (const pieces of pages) {
    const page = pdf.addPage([800, 800]);
    for (const piece of pieces) {
      if ('from' in piece) {
        page.drawRectangle({ x: piece.from, y: 800 - piece.y, width: piece.to - piece.from, height: 0.5 });
        continue;
      }
      const { text, y, size = 10 } = piece;
      const font = piece.bold ? bold : regular;
      const width = font.widthOfTextAtSize(text, size);
      const x = 'left' in piece ? piece.left : 'right' in piece ? piece.right - width : piece.centre - width / 2;
      page.drawText(text, { font, size, ...(sideways ? { x: y, y: x, rotate: degrees(90) } : { x, y: 800 - y }) });
    }
  }
  return pdf.save();
}

export function row(y: number, label: string, ...values: string[]): Placed[] {
  return [{ text: label, left: 50, y }, ...values.map((text, column) => ({ text, right: 460 + 80 * column, y }))];
}

export function prose(left: number, top: number, ...lines: string[]): Placed[] {
  return lines.map((text, index) => ({ text, left, y: top + 12 * index }));
}
