import { PDFDocument, StandardFonts } from 'pdf-lib';

const [WIDTH, HEIGHT, MARGIN, SIZE, LEADING] = [612, 792, 60, 10, 13];

/** Sets paragraphs on pages as a browser would: wrapped, broken across pages, and stamped in both margins. */
export async function printed(paragraphs: string[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  let y = 0;
  function write(line: string): void {
    if (y < MARGIN) {
      const page = pdf.addPage([WIDTH, HEIGHT]);
      page.drawText('1/15/25, 9:41 AM', { font, size: 8, x: 24, y: HEIGHT - 22 });
      page.drawText('Annual report', { font, size: 8, x: 300, y: HEIGHT - 22 });
      page.drawText('https://example.com/annual-report.htm', { font, size: 8, x: 24, y: 17 });
      page.drawText(`${pdf.getPageCount()}/99`, { font, size: 8, x: 565, y: 17 });
      y = HEIGHT - MARGIN;
    }
    pdf.getPages().at(-1)!.drawText(line, { font, size: SIZE, x: MARGIN, y });
    y -= LEADING;
  }
  for (const paragraph of paragraphs) {
    let line = '';
    for (const word of paragraph.split(' ')) {
      const fits = font.widthOfTextAtSize(`${line} ${word}`, SIZE) <= WIDTH - 2 * MARGIN;
      if (!fits) write(line);
      line = fits && line ? `${line} ${word}` : word;
    }
    write(line);
    y -= LEADING;
  }
  return pdf.save();
}
