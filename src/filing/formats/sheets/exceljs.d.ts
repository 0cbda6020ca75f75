/** The package's main entry also brings in its streaming writer, with a hundred dependencies that reading has no use for. */
declare module 'exceljs/lib/doc/workbook' {
  export { Workbook as default } from 'exceljs';
}
