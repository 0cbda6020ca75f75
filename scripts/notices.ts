// Rewrites the part of THIRD-PARTY-NOTICES.md that lists the bundled packages. With --check, fails if it is out of date.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { BUNDLES, ROOT } from './bundles';
import { run } from './run';

const NOTICES = path.join(ROOT, 'THIRD-PARTY-NOTICES.md');
const MARKER = '<!-- `npm run notices` writes everything below this line. -->';
const FENCE = '```';
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

async function bundledFolders(): Promise<string[]> {
  const folders = new Set<string>();
  for (const options of BUNDLES.values()) {
    const settings = { absWorkingDir: ROOT, outdir: 'dist', bundle: true, write: false };
    const { metafile } = await build({ ...options, ...settings, metafile: true });
    for (const input of Object.keys(metafile.inputs)) {
      const folder = PACKAGE_FOLDER.exec(input)?.[0];
      if (folder) folders.add(folder);
    }
  }
  return [...folders].sort().map((folder) => path.join(ROOT, folder));
}

function licenceOf(folder: string): { name: string; text: string } {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8');
  const { name, license = 'no licence stated' } = JSON.parse(read('package.json')) as {
    name: string;
    license?: string;
  };
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const text = files
    .sort()
    .map(read)
    .join('\n\n')
    .replace(/[^\S\n]+$/gm, '')
    .trim();
  return { name: `${name} (${license})`, text: text || 'No licence text comes with the package.' };
}

/** Packages with the same licence text share one copy of it. */
function sections(folders: string[]): string[] {
  const namesByText = new Map<string, Set<string>>();
  for (const { name, text } of folders.map(licenceOf)) {
    namesByText.set(text, (namesByText.get(text) ?? new Set<string>()).add(name));
  }
  return [...namesByText].map(([text, names]) => `### ${[...names].join(', ')}\n\n${FENCE}text\n${text}\n${FENCE}`);
}

run(async () => {
  const current = readFileSync(NOTICES, 'utf8');
  const [written = ''] = current.split(MARKER);
  const wanted = `${[written + MARKER, ...sections(await bundledFolders())].join('\n\n')}\n`;
  if (!process.argv.includes('--check')) await writeFileAtomic(NOTICES, wanted);
  else if (wanted !== current) throw new Error('THIRD-PARTY-NOTICES.md is out of date. Run `npm run notices`.');
});
