// Rewrites the part of THIRD-PARTY-NOTICES.md that lists the bundled packages and data. With --check, fails if it is out of date.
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
/** Data that ships beside the bundles, under a licence other than its package's. */
const DATA = [
  { name: "pdfjs-dist's character maps, by Adobe (BSD-3-Clause)", folder: 'node_modules/pdfjs-dist/cmaps' },
];

interface Notice {
  name: string;
  text: string;
}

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

function licenceIn(folder: string): string {
  const text = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .sort()
    .map((file) => readFileSync(path.join(folder, file), 'utf8'))
    .join('\n\n')
    .replace(/[^\S\n]+$/gm, '')
    .trim();
  return text || 'No licence text comes with the package.';
}

function packageNotice(folder: string): Notice {
  const manifest = readFileSync(path.join(folder, 'package.json'), 'utf8');
  const { name, license = 'no licence stated' } = JSON.parse(manifest) as { name: string; license?: string };
  return { name: `${name} (${license})`, text: licenceIn(folder) };
}

/** Packages with the same licence text share one copy of it. */
function sections(notices: Notice[]): string[] {
  const namesByText = new Map<string, Set<string>>();
  for (const { name, text } of notices) {
    namesByText.set(text, (namesByText.get(text) ?? new Set<string>()).add(name));
  }
  return [...namesByText].map(([text, names]) => `### ${[...names].join(', ')}\n\n${FENCE}text\n${text}\n${FENCE}`);
}

run(async () => {
  const current = readFileSync(NOTICES, 'utf8');
  const [written = ''] = current.split(MARKER);
  const notices = [
    ...(await bundledFolders()).map(packageNotice),
    ...DATA.map(({ name, folder }) => ({ name, text: licenceIn(path.join(ROOT, folder)) })),
  ];
  const wanted = `${[written + MARKER, ...sections(notices)].join('\n\n')}\n`;
  if (!process.argv.includes('--check')) await writeFileAtomic(NOTICES, wanted);
  else if (wanted !== current) throw new Error('THIRD-PARTY-NOTICES.md is out of date. Run `npm run notices`.');
});
