import { expect, test } from '@jest/globals';
import { findInPieces } from '../../src/findings/quotes.js';
import { fittedSuggestion } from '../../src/findings/suggestion.js';

const FILES = {
  'a.py': 'def total(cart):\n    for item in cart:\n        add(item)\n        log(item)\n    return done\n',
  'tabs.py': 'def total(cart):\n\tfor item in cart:\n\t\tadd(item)\n\treturn done\n',
  'a.go': 'var limit = 1\nfunc total() {\n\tif ok {\n\t\tadd(item)\n\t}\n\treturn done\n}\n',
  'a.js': 'function total() {\n  if (ok) {\n    add(item);\n  }\n  return done;\n}\n',
  'a.yml': 'steps:\n    - name: test\n      run: make\n',
  Makefile: 'all:\n\tcc a.c\n',
};

function fit(path, quote, suggestion) {
  const lines = FILES[path].split('\n').map((line) => `+${line}`);
  const hunk = { oldStart: 0, newStart: 1, lines };
  const spot = findInPieces(quote, [{ file: { path, hunks: [hunk] }, hunk }]);
  return fittedSuggestion({ quote, suggestion }, spot);
}

const GUARDED = '        if item:\n            add(item)';

test.each([
  ['at the margin, for an indented quote', 'a.py', '        add(item)', 'put(item)', '        put(item)'],
  ['after blank lines', 'a.py', 'add(item)', ' \r\n\r\nput(item)\r\nb()\r\n', '        put(item)\n        b()'],
  ['a block at the margin', 'a.py', '        add(item)', 'if item:\n    add(item)', GUARDED],
  ['a block whose first line alone was trimmed', 'a.py', 'add(item)', 'if item:\n            add(item)', GUARDED],
  ['a block that is right already', 'a.py', 'add(item)', GUARDED, GUARDED],
  ['a block at the depth of a wrong quote', 'a.py', '  add(item)', '  if item:\n    add(item)', GUARDED],
  ['a block with tabs, in a file of spaces', 'a.py', 'add(item)', '\t\tif item:\n\t\t\tadd(item)', GUARDED],
  [
    'a block that could be read two ways, to one end',
    'a.py',
    'return done',
    'if a:\n        b()',
    '    if a:\n        b()',
  ],
  ['two statements, the first trimmed', 'a.py', 'return done', 'a()\n    return b', '    a()\n    return b'],
  ['a blank line, which stays empty', 'a.py', 'return done', 'a()\n\nb()', '    a()\n\n    b()'],
  [
    'lines that step out as the real ones do',
    'a.py',
    'log(item)\n    return done',
    'a()\n    return b',
    '        a()\n    return b',
  ],
  ['aligned arguments', 'a.py', '    return done', '    f(a,\n      b)', '    f(a,\n      b)'],
  ['spaces, in Python with tabs', 'tabs.py', 'add(item)', '        if a:\n            b()', '\t\tif a:\n\t\t\tb()'],
  ['spaces, in a file of tabs', 'a.go', '    return done', '    return nil', '\treturn nil'],
  [
    'steps of two, in a file of tabs',
    'a.go',
    'add(item)',
    'if a {\n  if b {\n    c()\n  }\n}',
    '\t\tif a {\n\t\t\tif b {\n\t\t\t\tc()\n\t\t\t}\n\t\t}',
  ],
  ['spaces after tabs', 'a.go', 'return done', '\tif a {\n\t    b()\n\t}', '\tif a {\n\t\tb()\n\t}'],
  ['a block at the top of a file of tabs', 'a.go', 'var limit = 1', 'var (\n    a = 1\n)', 'var (\n\ta = 1\n)'],
  ['a recipe', 'Makefile', 'cc a.c', '    cc -O a.c\n    strip a', '\tcc -O a.c\n\tstrip a'],
  ['steps of four, in a file of two', 'a.js', 'add(item);', 'if (a) {\n    b();\n}', '    if (a) {\n      b();\n    }'],
  ['the margin of a comment', 'a.go', 'return done', '/*\n * a\n */\nreturn', '\t/*\n\t * a\n\t */\n\treturn'],
  ['several lines for part of one', 'a.js', 'done;', 'f({\n  a,\n});', '  return f({\n    a,\n  });'],
  [
    'an item of a list',
    'a.yml',
    '- name: test',
    '- name: a\n  with:\n    b: 1',
    '    - name: a\n      with:\n        b: 1',
  ],
  ['a string that need not move', 'a.js', 'return done;', '  return `a\n  b`;', '  return `a\n  b`;'],
])('fits %s', (_case, path, quote, suggestion, fitted) => {
  expect(fit(path, quote, suggestion)).toBe(fitted);
});

test.each([
  ['another depth, where depth is syntax', 'a.py', '        log(item)', '    log(cart)'],
  ['a later line at the margin', 'a.py', '        add(item)', '        a()\nb()'],
  ['a second line that fits no reading', 'a.py', 'add(item)', 'a()\n    b()'],
  ['a second line that fits two readings', 'a.js', 'return done;', 'return a\n    .b();'],
  ['a string that would change', 'a.py', 'return done', 'return """a\nb"""'],
  ["a diff's sign", 'a.js', 'return done;', '+  return a;'],
  ['the real line, for a quote that was spaced otherwise', 'a.js', 'return  done;', 'return done;'],
])('offers none for %s', (_case, path, quote, suggestion) => {
  expect(fit(path, quote, suggestion)).toBeUndefined();
});
