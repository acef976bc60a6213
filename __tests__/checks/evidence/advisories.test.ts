import { describe, expect, test } from '@jest/globals';
import { fixture, gatherEdits } from './checkout.js';

/** What each scanner says of a package. Only OSV-Scanner leaves out the line. */
const SCANNERS = {
  trivy: (name, version) => ({ text: `Package: ${name}\nInstalled Version: ${version}\nVulnerability CVE-2099-1` }),
  grype: (name, version) => ({
    text: `A critical vulnerability in npm package: ${name}, version ${version} was found at: /file`,
  }),
  'earlier grype': (name, version) => ({ text: `The path /file reports ${name} at version ${version}  which would` }),
  osv: (name, version) => ({ text: `Package '${name}@${version}' is vulnerable to 'CVE-2099-1'.`, region: null }),
  snyk: (name, version) => ({
    text: `This file introduces a vulnerable ${name} package with a critical severity vulnerability.`,
    logical: `${name}@${version}`,
  }),
  checkov: (name, version) => ({ text: 'CVE-2099-1', ruleId: `CVE-2099-1_${name}@${version}` }),
  'a package URL': (name, version) => ({ text: 'Bad', logical: `pkg:npm/${name.replace('@', '%40')}@${version}` }),
  'another, with the version': (name, version) => ({
    text: `Unlike first, ${name} ${version} has a hole in its name.`,
  }),
  'another, without it': (name) => ({ text: `Loss of integrity in every version of ${name}.` }),
};

async function landings(edits, uri, said, whole = true) {
  const { text, logical, ruleId = 'CVE-2099-1', region = { startLine: 1, endLine: 1 }, help } = said;
  const location = {
    physicalLocation: { artifactLocation: { uri }, region },
    logicalLocations: [{ fullyQualifiedName: logical }],
  };
  const rules = [{ id: ruleId, help, properties: { 'security-severity': '9.8' } }];
  const results = [{ ruleId, message: { text }, locations: [location] }];
  const log = JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Scan', rules } }, results }] });
  const { claims } = await gatherEdits(edits, { files: { log }, sarifInput: ['log'], whole });
  return claims.map(({ severity, file, line }) => `${severity} ${file}${line ? `:${line}` : ''}`);
}

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const manifest = (dependencies) => json({ name: 'shop', version: '1.0.0', dependencies });
const npmLock = (packages) =>
  json({
    packages: Object.fromEntries(
      Object.entries<string>(packages).map(([name, entry]) => {
        const [version, dependencies] = [entry].flat();
        return [`node_modules/${name}`, { version, integrity: `sha512-${version}`, dependencies }];
      }),
    ),
  });

test.each(['trivy', 'osv-scanner'])("%s's own log blocks for the added package alone", async (tool) => {
  const before = 'flask==2.0.0\nrequests==2.20.0\n';
  const edits = { 'requirements.txt': [before, `${before}PyYAML==5.3\n`] };
  const { claims } = await gatherEdits(edits, { files: { log: fixture(`${tool}.sarif`) }, sarifInput: ['log'] });
  expect(claims).toMatchObject([
    { check: `${tool}/TEST-0001`, line: 3, quote: 'PyYAML==5.3', severity: 'critical', category: 'security' },
  ]);
});

describe.each(Object.entries(SCANNERS))('%s', (_scanner, say) => {
  test.each([
    ['package.json', manifest, 6],
    ['package-lock.json', npmLock, 7],
  ])('in %s', async (path, write, line) => {
    const edits = { [path]: [write({ first: '1.2.0' }), write({ first: '1.2.0', '@acme/pad': '2.0.1' })] };
    for (const whole of [true, false]) {
      expect(await landings(edits, path, say('@acme/pad', '2.0.1'), whole)).toEqual([`critical ${path}:${line}`]);
    }
    // Its line gains a comma.
    expect(await landings(edits, path, say('first', '1.2.0'))).toEqual([]);
  });
});

const hashes = Array.from({ length: 9 }, (_, at) => `sha256:${at}`);

// Each writes one entry. The last figures are the lines, within an entry, of the name and of the version.
describe.each([
  [
    'requirements.txt',
    'Py_Yaml',
    (n, v) => `${n.toLowerCase().replace('_', '-')}[c]==${v} \\\n    --hash=sha256:0\n    # via other\n`,
    1,
    1,
  ],
  ['go.mod', 'example.com/pad/v2', (n, v) => `\t${n} v${v} // indirect\n`, 1, 1],
  ['yarn.lock', '@acme/pad', (n, v) => `"${n}@^1.0.0":\n  version "${v}"\n\n`, 1, 2],
  ['pnpm-lock.yaml', '@acme/pad', (n, v) => `  '${n}@${v}':\n    resolution: {integrity: x}\n\n`, 1, 1],
  ['poetry.lock', 'pad', (n, v) => `[[package]]\nname = "${n}"\nversion = "${v}"\n\n`, 2, 3],
  ['Cargo.toml', 'pad', (n, v) => `[dependencies.${n}]\nversion = "${v}"\n`, 1, 2],
  ['Pipfile.lock', 'pad', (n, v) => json({ [n]: { hashes, version: `==${v}` } }), 2, 14],
  ['composer.lock', 'acme/pad', (n, v) => json({ name: n, version: `v${v}` }), 2, 3],
  ['Gemfile.lock', 'pad', (n, v) => `    ${n} (${v})\n      version_gem (~> 1.1)\n`, 1, 1],
  ['pubspec.lock', 'pad', (n, v) => `  ${n}:\n    description:\n      name: ${n}\n    version: "${v}"\n`, 1, 4],
  ['packages.lock.json', 'Acme.Pad', (n, v) => json({ [n]: { requested: '[1.0, )', resolved: v } }), 2, 4],
  ['app/Shop.csproj', 'Acme.Pad', (n, v) => `  <PackageReference Include="${n}" Version="${v}" />\n`, 1, 1],
  ['build.gradle.kts', 'org.acme:pad', (n, v) => `  implementation("${n}:${v}")\n`, 1, 1],
  [
    'pom.xml',
    'org.acme:pad',
    (n, v) =>
      `<dependency>\n  <artifactId>${n.split(':').at(-1)}</artifactId>\n  <version>${v}</version>\n</dependency>\n`,
    2,
    3,
  ],
])('in %s, an advisory', (path, name, entry, nameLine, versionLine) => {
  const other = entry(`${name}-extra`, '1.4.0');
  const at = (line) => [`critical ${path}:${other.split('\n').length - 1 + line}`];
  const land = (before, after) => landings({ [path]: [before, after] }, path, SCANNERS.grype(name, '1.4.0'));

  test('lands on an added package and on a changed version, and on nothing else', async () => {
    const own = entry(name, '1.4.0');
    expect(await land(other, other + own)).toEqual(at(nameLine));
    expect(await land(other + entry(name, '1.4.01'), other + own)).toEqual(at(versionLine));
    expect(await land(own, other + own)).toEqual([]);
    expect(await land(own + other, other + own)).toEqual([]);
  });
});

test.each([
  ['gains a user', { qs: '6.7.0' }, { qs: '6.7.0', web: ['1.0.0', { qs: '6.7.0' }] }, []],
  ['gains a copy at another version', { qs: '6.7.0' }, { qs: '6.7.0', 'web/node_modules/qs': '6.9.0' }, []],
  ['is a new copy', { qs: '6.9.0' }, { qs: '6.9.0', 'web/node_modules/qs': '6.7.0' }, [7]],
  [
    'was overridden',
    { qs: '6.9.0', web: ['1.0.0', { qs: '6.7.0' }] },
    { qs: '6.7.0', web: ['1.0.0', { qs: '6.7.0' }] },
    [4],
  ],
])('a locked package that %s', async (_case, before, after, lines) => {
  const edits = { 'web/package-lock.json': [npmLock(before), npmLock(after)] };
  expect(await landings(edits, '/package-lock.json', SCANNERS.grype('qs', '6.7.0'))).toEqual(
    lines.map((line) => `critical web/package-lock.json:${line}`),
  );
});

test.each([
  ['a range that is added', { qs: '^6.0.0' }, {}, { qs: '6.7.0' }, ['critical web/package.json:5']],
  ['a package that only the lock file has', { web: '^1.0.0' }, {}, { qs: '6.7.0' }, ['critical package-lock.json:3']],
  [
    'an older copy',
    { qs: '^6.9.0' },
    { 'a/node_modules/qs': '6.7.0' },
    { 'a/node_modules/qs': '6.7.0', qs: '6.9.0' },
    [],
  ],
])('an advisory on a manifest, for %s', async (_case, added, before, after, expected) => {
  const edits = {
    'web/package.json': [manifest({}), manifest(added)],
    'package-lock.json': [npmLock(before), npmLock(after)],
  };
  expect(await landings(edits, 'web/package.json', SCANNERS.snyk('qs', '6.7.0'))).toEqual(expected);
});

test.each([
  ['pom.xml', '<log.version>V</log.version>\n<x>\n <artifactId>log</artifactId>\n <version>${log.version}</version>\n'],
  ['build.gradle', 'def logVersion = "V"\nimplementation "org.acme:log:$logVersion"\n'],
  ['libs.versions.toml', 'logging = "V"\nlog = { module = "org.acme:log", version.ref = "logging" }\n'],
])('a version kept in a variable of %s counts', async (path, text) => {
  const edits = {
    [path]: [`\n${text.replace('V<', '2.17.0<').replace('"V"', '"2.17.0"')}`, `\n${text.replace(/\bV\b/, '2.14.1')}`],
  };
  expect(await landings(edits, path, SCANNERS.trivy('org.acme:log', '2.14.1'))).toEqual([`critical ${path}:2`]);
});

describe('an advisory for a package that the file does not name', () => {
  const [before, after] = ['flask==2.0.0\n', 'flask==2.0.0\nrequests==2.20.0\n'];
  const land = (edit, said, path = 'requirements.txt') => landings({ [path]: edit }, path, said);
  const through = (parent) => ({
    ...SCANNERS.snyk('idna', '2.7'),
    help: { markdown: `#### Detailed paths\n* _Introduced through_: shop@0.0.0 › ${parent} › idna@2.7\n` },
  });

  test('goes by the package that brings it in', async () => {
    expect(await land([before, after], through('requests@2.20.0'))).toEqual(['critical requirements.txt:2']);
    expect(await land([before, after], through('flask@2.0.0'))).toEqual([]);
  });

  test('is otherwise shown without blocking, if the file gains lines', async () => {
    expect(await land([before, after], SCANNERS.osv('idna', '2.7'))).toEqual(['medium requirements.txt:2']);
    expect(await land([after, before], SCANNERS.osv('idna', '2.7'))).toEqual([]);
    expect(await land([after, after], SCANNERS.osv('idna', '2.7'))).toEqual([]);
  });

  test('counts when the file is new or is the package, and when no package is stated', async () => {
    expect(await land([undefined, after], SCANNERS.osv('idna', '2.7'))).toEqual(['critical requirements.txt:1']);
    expect(await land([undefined, ''], SCANNERS.trivy('a:log', '2.1'), 'log.jar')).toEqual(['critical log.jar']);
    expect(await land([before, after], { text: 'Remote code execution' })).toEqual(['critical requirements.txt']);
  });

  test("goes by the `go` line for Go's own library", async () => {
    const said = SCANNERS.osv('stdlib', '1.21.0');
    expect(await land(['\ngo 1.21\n', '\ngo 1.21\nrequire a.io/b v1.0.0\n'], said, 'go.mod')).toEqual([]);
    expect(await land(['\ngo 1.22\n', '\ngo 1.21\n'], said, 'go.mod')).toEqual(['critical go.mod:2']);
  });
});

test('a result at line 1 of source is about line 1', async () => {
  expect(await landings({ 'a.py': ['a\n', 'a\nb\n'] }, 'a.py', { text: 'b 1.0 has CVE-2099-1' })).toEqual([]);
});

test('a mention in a script adds no package, but the use of a managed version does', async () => {
  const scripted = (scripts) => json({ scripts, dependencies: { pad: '^1.0.0' } });
  const edits = { 'package.json': [scripted({}), scripted({ start: 'pad .' })] };
  expect(await landings(edits, 'package.json', SCANNERS.snyk('pad', '1.4.0'))).toEqual([]);

  const managed = '<dependency>\n  <artifactId>log</artifactId>\n  <version>2.1</version>\n</dependency>\n';
  const pom = { 'pom.xml': [managed, managed + managed.replace(/.*version.*\n/, '')] };
  expect(await landings(pom, 'pom.xml', SCANNERS.trivy('a:log', '2.1'))).toEqual(['critical pom.xml:6']);
});

test("an unknown scanner's version tells two copies apart", async () => {
  const edits = {
    'package-lock.json': [npmLock({ qs: '6.7.0' }), npmLock({ qs: '6.7.0', 'a/node_modules/qs': '6.9.0' })],
  };
  expect(await landings(edits, 'package-lock.json', { text: 'A hole in qs@6.7.0.' })).toEqual([]);
  expect(await landings(edits, 'package-lock.json', { text: 'A hole in qs 6.9.0.' })).toEqual([
    'critical package-lock.json:7',
  ]);
});
