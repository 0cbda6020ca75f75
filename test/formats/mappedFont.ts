import { PDFDocument, PDFString } from 'pdf-lib';

/** One line in a font that gives its characters through a predefined map, as Japanese filers' PDFs do. */
export async function pdfInMappedFont(line: string): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const { context } = pdf;
  const descendant = context.obj({
    Type: 'Font',
    Subtype: 'CIDFontType0',
    BaseFont: 'HeiseiMin-W3',
    DW: 500,
    CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 },
    FontDescriptor: { Type: 'FontDescriptor', FontName: 'HeiseiMin-W3', Flags: 6 },
  });
  const font = context.obj({
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: 'HeiseiMin-W3',
    Encoding: 'UniJIS-UCS2-H',
    DescendantFonts: [descendant],
  });
  const { node } = pdf.addPage([800, 800]);
  const name = node.newFontDictionary('F', context.register(font));
  const hex = Buffer.from(line, 'utf16le').swap16().toString('hex');
  node.addContentStream(context.register(context.stream(`BT ${name.asString()} 10 Tf 50 700 Td <${hex}> Tj ET`)));
  return pdf.save();
}
