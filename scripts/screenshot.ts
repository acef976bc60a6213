// Draws docs/review.png from the sample report, through the real renderer and GitHub's stylesheet.
// Needs Chromium: `chromium` on PATH, or the program that CHROMIUM names.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { sampleReport, sampleTarget } from '../__tests__/support/sample-report.js';
import { renderReview } from '../src/report/markdown/review.js';

const WIDTH = 860;
const DOCS = fileURLToPath(new URL('../docs', import.meta.url));

function pageOf(markdown: string): string {
  const styles = readFileSync(new URL(import.meta.resolve('github-markdown-css/github-markdown-light.css')), 'utf8');
  const body = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  return `<!doctype html><meta charset="utf-8">
    <style>${styles}
      body { margin: 0; width: ${WIDTH}px }
      .markdown-body { font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px }
    </style>
    <article class="markdown-body">${body}</article>
    <script>document.title = document.body.offsetHeight</script>`;
}

function chromium(folder: string, ...flags: string[]): string {
  const always = [
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--disable-sync',
    '--disable-background-networking',
    '--disable-component-update',
    '--no-first-run',
    '--hide-scrollbars',
    `--user-data-dir=${join(folder, 'profile')}`,
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const page = pathToFileURL(join(folder, 'page.html')).href;
  return execFileSync(process.env.CHROMIUM ?? 'chromium', [...always, ...flags, page], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

const report = sampleReport();
const inline = new Set(report.issues.slice(1).map((issue) => issue.id));
const folder = mkdtempSync(join(tmpdir(), 'ai-review-screenshot-'));
try {
  writeFileSync(join(folder, 'page.html'), pageOf(renderReview(report, sampleTarget(), { inline, limit: 65_536 })));
  const height = /<title>(\d+)/.exec(chromium(folder, '--dump-dom'))?.[1];
  mkdirSync(DOCS, { recursive: true });
  chromium(folder, `--window-size=${WIDTH},${height}`, `--screenshot=${join(DOCS, 'review.png')}`);
} finally {
  rmSync(folder, { recursive: true });
}
