import { isProse } from './risk.js';

/** One line of a file, with its code and its comment apart. */
export interface CodeLine {
  /** The line without its comment. */
  text: string;
  /** The same, without any white space that has no meaning. Empty where the line has no code. */
  code: string;
  comment: string;
  /** Infinite on a line that continues a string. */
  indent: number;
}

// A string or comment that is not closed runs to the end, so that time stays linear.
const DOUBLE = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const SINGLE = String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const TRIPLE = String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const TEMPLATE = String.raw`\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;
const BLOCK = String.raw`/\*[^]*?(?:\*/|$)`;
const SLASHES = String.raw`(?<![\\:])//.*|${BLOCK}`;
const HASH = String.raw`(?<![^\s;])#(?![!\[]).*`;
const DOCSTRING = String.raw`(?<=(?:^|[^\s(,=+\\[])\s{0,9}\n[ \t]{0,80}|^)(?:${TRIPLE})`;
const MARKUP = String.raw`<!--[^]*?(?:-->|$)`;

function syntax(comments: string, ...strings: string[]): RegExp {
  return new RegExp(`(?<comment>${comments})|${strings.join('|')}`, 'g');
}

const SYNTAXES: [paths: RegExp, tokens: RegExp][] = [
  [/\.pyi?$/, syntax(`#.*|(?=["']{3})${DOCSTRING}`, TRIPLE, DOUBLE, SINGLE)],
  [
    /\.(rb|rake|(ba|z)?sh|pl|pm|r|jl|exs?|ps1|ya?ml|toml|ini|cfg|conf|properties|cmake|mk|nix|gd|graphql)$|(^|\/)[^./]+$/i,
    syntax(HASH, TRIPLE, DOUBLE, SINGLE),
  ],
  [/\.(php|tf|hcl)$/, syntax(`${SLASHES}|${HASH}`, DOUBLE, SINGLE)],
  [/\.(sql|lua|hs|elm|ad[abs])$/i, syntax(`--.*|${BLOCK}`, DOUBLE, SINGLE)],
  [/\.(html?|vue|svelte|astro|xml|svg|csproj|xaml)$/i, syntax(`${MARKUP}|${SLASHES}`, DOUBLE)],
  [/\.(clj[sc]?|lisp|el|scm|rkt)$/, syntax(';.*', DOUBLE)],
  [/\.(erl|hrl|tex)$/, syntax('%.*', DOUBLE)],
  // An apostrophe may start a lifetime.
  [/\.rs$/, syntax(SLASHES, String.raw`'\\?.'`, DOUBLE)],
];
const LIKE_C = syntax(SLASHES, TRIPLE, DOUBLE, SINGLE, TEMPLATE);

const MEANINGFUL_INDENT = /\.(pyi?|ya?ml|hs|elm|fs|nim|gd|coffee|pug|sass|mk)$|(^|\/)Makefile$/;

/** Tells code from comments, in the syntax that the file's name implies. Prose is all comment. */
export function codeLinesOf(path: string, content: string): CodeLine[] {
  const source = content.replaceAll('\r\n', '\n');
  const lines: CodeLine[] = [];
  let line: CodeLine = { text: '', code: '', comment: '', indent: 0 };
  lines.push(line);

  function take(stretch: string, kind: 'code' | 'string' | 'comment'): void {
    for (const [index, part] of stretch.split('\n').entries()) {
      if (index > 0) lines.push((line = { text: '', code: '', comment: '', indent: kind === 'string' ? Infinity : 0 }));
      if (kind === 'comment') line.comment += part;
      else line.text += part;
      if (kind !== 'comment') line.code += kind === 'string' ? part : part.replace(/\s+/g, '');
    }
  }

  if (isProse(path)) {
    take(source, 'comment');
    return lines;
  }
  let taken = 0;
  for (const { 0: token, index, groups } of source.matchAll(
    SYNTAXES.find(([paths]) => paths.test(path))?.[1] ?? LIKE_C,
  )) {
    take(source.slice(taken, index), 'code');
    take(token, groups?.comment === undefined ? 'string' : 'comment');
    taken = index + token.length;
  }
  take(source.slice(taken), 'code');

  const keepsIndent = MEANINGFUL_INDENT.test(path);
  for (const each of lines.filter(({ code, indent }) => code !== '' && indent === 0)) {
    each.indent = each.text.search(/\S/);
    if (keepsIndent) each.code = each.text.slice(0, each.indent) + each.code;
  }
  return lines;
}
