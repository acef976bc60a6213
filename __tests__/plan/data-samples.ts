import { createHash } from 'node:crypto';

export const many = (count: number, make: (index: number) => string, between = '\n') =>
  Array.from({ length: count }, (_, index) => make(index)).join(between);

/** Bytes that look random, and are the same in every run. */
export const noise = (size: number, seed = '') => createHash('shake256', { outputLength: size }).update(seed).digest();

export const picture = (size: number, seed = '') =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), noise(size, seed)]).toString('base64');

export const pointer = (digit: string) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 1234\n`;

export const records = (count: number) =>
  Array.from({ length: count }, (_, id) => ({ id, name: `Town ${id}`, open: true, at: [id / 7, id / 3] }));

export function notebook(cells: { source: string[] | string; type?: string; output?: string }[], indent = 1) {
  const cellOf = ({ source, type = 'code', output }: (typeof cells)[number]) => ({
    cell_type: type,
    metadata: {},
    outputs: output ? [{ output_type: 'display_data', data: { 'image/png': output, 'text/plain': ['<Figure>'] } }] : [],
    source,
  });
  return `${JSON.stringify({ cells: cells.map(cellOf), metadata: {}, nbformat: 4 }, null, indent)}\n`;
}

/** Large data of each kind, with `middle` put among its records. */
export const DATA: Record<string, (middle?: string) => string> = {
  'towns.csv': (middle = '') => `id,name,note\n${around(middle, (at) => `${at},Town ${at},"near, or far"`)}\n`,
  'towns.tsv': (middle = '') => `${around(middle, (at) => `${at}\tTown ${at}\tnear, or far`)}\n`,
  'towns.jsonl': (middle = '') => `${around(middle, (at) => JSON.stringify({ id: at, name: `Town ${at}` }))}\n`,
  'towns.json': (middle = '') =>
    `[\n${around(middle, (at) => `  {\n    "id": ${at},\n    "name": "Town ${at}"\n  },`)}\n{}]\n`,
  'map.geojson': (middle = '') =>
    `{"features":[${around(middle, (at) => `{"type":"Feature","geometry":{"coordinates":[[${at}.5,1e-7],[2,${at}]]}},`, '')}{}]}`,
  'seed.sql': (middle = '') => `${around(middle, (at) => `INSERT INTO towns (id, name) VALUES (${at}, 'O''Town');`)}\n`,
  'rows.sql': (middle = '') =>
    `INSERT INTO towns VALUES\n${around(middle, (at) => `(${at}, 'Town', NULL),`)}\n(0, '', 1);\n`,
  'line.sql': (middle = '') => around(middle, (at) => `INSERT INTO \`towns\` VALUES (${at},'a'),(${at},'b');`, ''),
  'geo.sql': (middle = '') =>
    around(middle, (at) => `INSERT INTO a VALUES (gen_random_uuid(), ST_GeomFromText('POINT(${at} 2)', 4326));`, ''),
  'line.xml': (middle = '') => `<all>${around(middle, (at) => `<town id="${at}">A small town</town>`, '')}</all>`,
  'dump.sql': (middle = '') =>
    `COPY towns (id, name) FROM stdin;\n${around(middle, (at) => `${at}\tTown ${at}`)}\n\\.\n`,
  'map.svg': (middle = '') => `<svg>${around(middle, (at) => `<path fill="#123" d="M${at} 0L4 5z"/>`, '')}</svg>`,
  'po/de.po': (middle = '') =>
    `${around(middle, (at) => `#: a.py:${at}\nmsgid "Town ${at}"\nmsgstr "Stadt ${at}"\n`)}\n`,
  'res/values-de/strings.xml': (middle = '') => `${around(middle, (at) => `<string name="t${at}">Stadt</string>`)}\n`,
  'locales/de.json': (middle = '') =>
    `{\n${around(middle, (at) => `  "${at.toString(36)}": "Stadt ${at}",`)}\n"z": ""}\n`,
  'a.test.ts.snap': (middle = '') => `${around(middle, (at) => `exports[\`town ${at}\`] = \`\n<p>Town</p>\n\`;\n`)}\n`,
  'level.tscn': (middle = '') => `${around(middle, (at) => `[node name="N${at}"]\nposition = Vector2(${at}, 2)\n`)}\n`,
  'level.unity': (middle = '') => `${around(middle, (at) => `--- !u!4 &${at}\nTransform:\n  m_Father: {fileID: 0}`)}\n`,
  'fixtures/towns.yml': (middle = '') => `${around(middle, (at) => `- id: ${at}\n  name: Town`)}\n`,
  'data/towns.xml': (middle = '') => `<all>\n${around(middle, (at) => `  <town id="${at}">Town</town>`)}\n</all>\n`,
  'names.csv': (middle = '') => `${around(middle, (at) => `New Town (number ${at})`)}\n`,
  'run.log': (middle = '') => `${around(middle, (at) => `12:00 INFO town ${at} is open`)}\n`,
  'words.txt': (middle = '') => `${around(middle, (at) => `wordnumber${at}`)}\n`,
};

function around(middle: string, make: (index: number) => string, between = '\n') {
  return many(4_000, (at) => (at === 2_000 && middle ? middle + between : '') + make(at), between);
}
