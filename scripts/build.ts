// Usage: npm run bundle [-- FOLDER]. Writes the Action, the command, the library and its types, by default to dist.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as library from '../src/index.js';

/** Contents by path in the output folder. */
type Files = Map<string, string>;

const ROOT = dirname(import.meta.dirname);
const BUNDLE = './bundle/index.js';

const ENTRIES = {
  'index.js': `import { runAction } from '${BUNDLE}';\n\nprocess.exitCode = await runAction(process.env);\n`,
  'cli.js': `#!/usr/bin/env node\nimport { runCli } from '${BUNDLE}';\n\nprocess.exitCode = await runCli(process.argv.slice(2));\n`,
  'library.js': `export { ${Object.keys(library).join(', ')} } from '${BUNDLE}';\n`,
};

function runTool(script: string, args: string[], cwd: string): void {
  execFileSync(process.execPath, [join(ROOT, 'node_modules', script), ...args], { cwd, stdio: 'inherit' });
}

/** Node needs `with { type: 'json' }` on an import of JSON, and ncc fails on it. */
function dropImportAttributes(folder: string): void {
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((each) =>
    each.endsWith('.js'),
  )) {
    const code = readFileSync(join(folder, path), 'utf8');
    writeFileSync(join(folder, path), code.replace(/^(import .*) with \{ type: 'json' \};$/gm, '$1;'));
  }
}

/**
 * The @actions packages import undici for a default HTTP client, which we replace with ours. Loading it would slow every
 * start, and make it the client of a library's whole host. Our own import names `undici/index.js`.
 */
function leaveOutDefaultClient(scratch: string): void {
  writeFileSync(join(scratch, 'no-undici.js'), 'export const { fetch } = globalThis;\nexport class ProxyAgent {}\n');
  const compilerOptions = { allowJs: true, baseUrl: '.', paths: { undici: ['./no-undici.js'] } };
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
}

function bundle(scratch: string): Files {
  copyFileSync(join(ROOT, 'package.json'), join(scratch, 'package.json'));
  dropImportAttributes(join(scratch, 'src'));
  leaveOutDefaultClient(scratch);
  // Module ids come from paths relative to the working folder, so the scratch folder's name stays out of them.
  runTool(
    '@vercel/ncc/dist/ncc/cli.js',
    ['build', 'src/bundle.js', '--out', 'bundle', '--license', 'licenses.txt', '--no-cache', '--quiet'],
    scratch,
  );
  const files: Files = new Map();
  for (const name of readdirSync(join(scratch, 'bundle'))) {
    const isCode = /^(\d+\.)?index\.js$/.test(name);
    if (!isCode && !['package.json', 'licenses.txt'].includes(name)) throw new Error(`ncc copied an asset: ${name}`);
    const content = readFileSync(join(scratch, 'bundle', name), 'utf8');
    // ncc points a path that it can work out at a copy of the file, so the Action would read our file, not the user's.
    if (/__nccwpck_require__\.ab\s*\+/.test(content)) throw new Error(`ncc rewrote a path in ${name}`);
    files.set(isCode ? `bundle/${name}` : name, content);
  }
  return files;
}

/** The declarations that `path` reaches. They may name no package, since the published package depends on none. */
function declarations(folder: string, path = 'index.d.ts', files: Files = new Map()): Files {
  if (files.has(`types/${path}`)) return files;
  const content = readFileSync(join(folder, path), 'utf8');
  files.set(`types/${path}`, content);
  for (const [, target = ''] of content.matchAll(/(?:\bfrom |\bimport\()['"]([^'"]+)['"]/g)) {
    if (!target.startsWith('.')) throw new Error(`The library's types reach ${target} through ${path}`);
    declarations(folder, join(dirname(path), target.replace(/\.js$/, '.d.ts')), files);
  }
  return files;
}

function write(folder: string, files: Files): void {
  if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, 'library.js'))) {
    throw new Error(`${folder} is neither empty nor an earlier build. Name another folder.`);
  }
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
}

const output = resolve(process.argv[2] ?? join(ROOT, 'dist'));
mkdirSync(join(ROOT, '.cache'), { recursive: true });
const scratch = mkdtempSync(join(ROOT, '.cache', 'build-'));
try {
  runTool('typescript/bin/tsc', ['--noCheck', '--outDir', join(scratch, 'src')], ROOT);
  const files = new Map([...Object.entries(ENTRIES), ...bundle(scratch), ...declarations(join(scratch, 'src'))]);
  const bytes = [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  write(output, files);
  console.log(`Wrote ${files.size} files, ${(bytes / 1e6).toFixed(2)} MB, to ${output}`);
} finally {
  rmSync(scratch, { recursive: true });
}
