import { describe, expect, test } from '@jest/globals';
import { type Files, pullRequestOn } from '../support/memory-pull-request.js';

const steps = (indent: string) => Array.from({ length: 16 }, (_, at) => `${indent}step(${at})\n`).join('');

async function readAfter(base: Record<string, string>, first: Files, second: Files) {
  const pull = pullRequestOn(base);
  pull.push(first);
  await pull.review();
  pull.push(second);
  return (await pull.review()).read;
}

describe('a hunk is read again when a push takes back', () => {
  // In each file, GUARD marks what goes and USE the hunk that needed it.
  test.each([
    [
      "its class's decorator",
      'a.ts',
      'GUARDexport class Admin {\n  remove(id: string) {\nSTEPS  }\n}\n',
      '@UseGuards(Auth)\n',
    ],
    [
      "its class's attribute",
      'a.cs',
      'GUARDpublic class Admin\n{\n  public void Remove(int id)\n  {\nSTEPS  }\n}\n',
      '[Authorize]\n',
    ],
    [
      "its class's filter",
      'a.rb',
      'class Admin < Base\nGUARD  def destroy\nSTEPS  end\nend\n',
      '  before_action :admin\n',
    ],
    ["its class's mixin", 'a.py', 'class Admin(GUARDView):\n  def post(self):\nSTEPS', 'LoginRequired, '],
    ['a wrapped decorator', 'a.py', 'GUARDdef post(request):\nSTEPS', '@requires(\n    "admin",\n)\n'],
    [
      'a field that __init__ sets',
      'a.py',
      'class Till:\n  def __init__(self):\n    start()\nGUARD  def pay(self):\nSTEPS',
      '    self.cache = {}\n',
    ],
    [
      'a field that the constructor sets',
      'a.js',
      'class Till {\n  constructor() {\nGUARD  }\n  pay() {\nSTEPS  }\n}\n',
      '    this.cache = [];\n',
    ],
    [
      'a check in a helper that its function calls',
      'a.ts',
      'function check(id) {\nGUARD}\nfunction f() {\n  check(id);\nSTEPS}\n',
      '  guard();\n',
    ],
    [
      "its router's dependency",
      'a.py',
      'router = APIRouter(GUARD)\n@router.post("/x")\ndef reset():\nSTEPS',
      'dependencies=[admin]',
    ],
    [
      'a guard that is assigned to a name',
      'a.py',
      'app = Flask(1)\nGUARDdef reset():\nSTEPS',
      'csrf = CSRFProtect(app)\n',
    ],
    [
      'a field that another function sets',
      'a.go',
      'func New() {\nGUARD}\nfunc (s *S) Put() {\nSTEPS}\n',
      '\ts.id = next()\n',
    ],
    ["a script's guard", 'a.py', 'import sys\nGUARDwith open(path) as file:\nSTEPS', 'if not items: sys.exit()\n'],
    [
      'a guard below a pattern that holds /*',
      'a.js',
      'const cut = /\\/*$/;\nfunction f() {\nGUARDSTEPS}\n/* End. */\n',
      '    guard();\n',
    ],
    [
      'a guard below a glob in a string',
      'a.vue',
      "<script>\nconst all = '*/*'\nfunction f() {\nGUARDSTEPS}\n</script>\n",
      '    guard();\n',
    ],
    ['a step below a glob', 'Dockerfile.prod', 'FROM node\nCOPY dist/* /app/\nGUARDSTEPS', 'RUN useradd app\n'],
  ])('%s', async (_case, path, shape, guard) => {
    const file = (top: string, use: string) => ({
      [path]: shape.replace('GUARD', top).replace('STEPS', steps('    ') + use),
    });
    const use = '    wipe(id)\n';
    expect(await readAfter(file('', ''), file(guard, use), file('', use))).toContain('wipe(id)');
  });

  // ADDED marks what the first push adds to another file.
  test.each([
    ['a constant in a block', 'a.go', 'wait(MaxRetries)', 'b.go', 'const (\n\tMin = 1\nADDED)\n', '\tMaxRetries = 5\n'],
    [
      'a member of an enum',
      'a.py',
      'mark(Status.REFUNDED)',
      'b.py',
      'class Status(Enum):\n    PAID = 1\nADDED',
      '    REFUNDED = 2\n',
    ],
    [
      'a member of an interface',
      'a.ts',
      'send(user.phone)',
      'b.ts',
      'export interface User {\nADDED}\n',
      '  phone?: string;\n',
    ],
    ['a member of a type', 'a.ts', 'send(user.phone)', 'b.ts', 'export type User = {\nADDED};\n', '  phone: string;\n'],
    [
      'a name in a list of exports',
      'a.js',
      'lib.refund(x)',
      'b.js',
      'module.exports = {\n  pay,\nADDED};\n',
      '  refund,\n',
    ],
    [
      'all that a module passes on',
      'a.ts',
      'refund(x)',
      'lib/index.ts',
      "export * from './m';\nADDED",
      "export * from './n';\n",
    ],
    ["a package's import", 'a.py', 'lib.refund(x)', 'lib/__init__.py', 'from .m import payADDED\n', ', refund'],
    ['a setting', 'a.ts', 'split(config.workers)', 'config.json', '{\n  "workers": ADDED0\n}\n', '1'],
    ["a dependency's version", 'a.ts', 'zod.email()', 'package.json', '{\n  "zod": "3ADDED"\n}\n', '.9'],
    [
      'a column',
      'a.ts',
      "query('select phone')",
      'schema.sql',
      'select 1;\nADDED',
      'ALTER TABLE users ADD phone text;\n',
    ],
    [
      "a template's variable",
      'page.html',
      '{{ invoice }}',
      'views.py',
      "def show():\n    return render('page.html'ADDED)\n",
      ', invoice=1',
    ],
    [
      'a helper of tests',
      'tests/test_a.py',
      'make_user()',
      'tests/conftest.py',
      'x = 1\nADDED',
      'def make_user():\n    pass\n',
    ],
    ['an entry in the lock file', 'package.json', '"zod": "4"', 'yarn.lock', '# Packages\nADDED', 'zod@4:\n'],
  ])('%s in another file', async (_case, path, use, other, shape, added) => {
    const start = "import { refund } from './lib/index.js';\n";
    const base = { [path]: start + steps(''), [other]: shape.replace('ADDED', '') };
    const used = { [path]: `${start}${steps('')}${use}\n` };
    expect(await readAfter(base, { ...used, [other]: shape.replace('ADDED', added) }, used)).toContain(use);
  });

  test.each([
    ['an anonymous export', 'export default function (text) {\nBODY}\n'],
    ['an assigned export', 'exports.clean = (text) => {\nBODY};\n'],
    ['an arrow property', 'class Html {\n  clean = (text) => {\nBODY  };\n}\n'],
    ['a method with a wrapped signature', 'class Html {\n  clean(\n    text: string,\n  ): string {\nBODY  }\n}\n'],
    ['a generic method', 'class Html {\n  async clean<T>(text: T, done: () => void): Promise<T> {\nBODY  }\n}\n'],
    [
      'the helper of a helper',
      'function inner(text) {\nBODY}\nexport function clean(text) {\n  return inner(text);\n}\n',
    ],
  ])('the escaping in %s', async (_case, shape) => {
    const helper = (value: string) => ({ 'html.ts': shape.replace('BODY', `    return ${value};\n`) });
    const start = shape.includes('default') ? "import clean from './html.js';\n" : '';
    const page = (use: string) => ({ 'page.ts': `${start}function show(text) {\n${use}}\n` });
    const used = page('  write(clean(text));\n');
    const read = await readAfter({ ...page(''), ...helper('text') }, { ...used, ...helper('escape(text)') }, used);
    expect(read).toContain('write(clean');
  });

  test.each([
    [
      'where its router is mounted',
      'routes/admin.js',
      'const router = Router();\nUSE',
      'app.js',
      "app.use('/admin', GUARDadmin);\n",
      'requireAuth, ',
    ],
    [
      'where its class is routed',
      'views.py',
      'class Reset(View):\n  def post(self):\n    log(1)\nUSE',
      'urls.py',
      'path("x", GUARD(Reset.as_view()))\n',
      'login_required',
    ],
    [
      "in its class's parent",
      'admin.rb',
      'class Admin < Base\n  def destroy\nUSE  end\nend\n',
      'base.rb',
      'class Base\nGUARDend\n',
      '  before_action :admin\n',
    ],
  ])('a guard %s', async (_case, path, shape, other, otherShape, guard) => {
    const base = { [path]: shape.replace('USE', ''), [other]: otherShape.replace('GUARD', '') };
    const used = { [path]: shape.replace('USE', '    wipe(id)\n') };
    expect(await readAfter(base, { ...used, [other]: otherShape.replace('GUARD', guard) }, used)).toContain('wipe(id)');
  });

  test('the reader of a setting that it renames', async () => {
    const reader = (key: string) => ({ 'job.py': `def run():\n    wait(config['${key}'])\n` });
    const renamed = { 'config.yml': 'timeout_ms: 5\n' };
    const base = { 'config.yml': 'timeout: 5\n', ...reader('timeout') };
    expect(await readAfter(base, { ...renamed, ...reader('timeout_ms') }, renamed)).toContain('-timeout: 5');
  });

  test('the workflow that stopped running a script that it deletes', async () => {
    const base = { 'build.sh': 'make all\n', 'ci.yml': 'run: ./build.sh\n' };
    const deleted = { 'build.sh': null };
    expect(await readAfter(base, { ...deleted, 'ci.yml': 'run: make\n' }, deleted)).toContain('-make all');
  });
});

test.each([
  ['a default export', { 'web/menu.ts': 'export default Menu;\n' }],
  ['a re-export', { 'web/menu.ts': "export { Icon } from './icon.js';\n" }],
  ['a constant', { 'web/menu.ts': 'export const WIDTH = 2;\nconst height = 3;\n' }],
  ['a function that it keeps to itself', { 'web/menu.ts': 'export {};\nfunction tax() {\n  return 1;\n}\n' }],
  ['a fixture', { 'fixtures/user.json': '{\n  "id": 1\n}\n' }],
])('a rebase is free when the base adds %s', async (_case, added) => {
  const pull = pullRequestOn({ 'web/menu.ts': 'export {};\n' });
  pull.push({
    'cart.ts':
      "import { tax } from './tax.js';\nexport default function total(id) {\n  const sum = tax(id);\n  return sum;\n}\n",
  });
  await pull.review();
  pull.onBase(added);
  expect((await pull.review()).read).toBe('');
});
