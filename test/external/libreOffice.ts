import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { writeWorkbook, type Tab } from '../../src/excel/workbook';

/** LibreOffice otherwise trusts the results stored in the file. */
const ALWAYS_RECALCULATE = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>`;

/**
 * Has LibreOffice recalculate a workbook and save it again, and gives the new file's path.
 * @param filter An ending, and after a colon any options.
 */
export async function convert(workbook: Tab[], filter: string, path: (name: string) => string): Promise<string> {
  mkdirSync(path('profile/user'), { recursive: true });
  writeFileSync(path('profile/user/registrymodifications.xcu'), ALWAYS_RECALCULATE);
  writeFileSync(path('book.xlsx'), await writeWorkbook(workbook));
  const profile = `-env:UserInstallation=${pathToFileURL(path('profile')).href}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', filter, '--outdir', path('out'), path('book.xlsx')], {
    stdio: 'pipe',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  return path(`out/book.${filter.split(':')[0]}`);
}
