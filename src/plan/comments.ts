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

export const TEMPLATE_NAME = /\.(html?|erb|ejs|jsp|j2|jinja2?|njk|twig|hbs|mustache|liquid|tmpl|gohtml|cshtml)$/i;

// A string or comment that is not closed runs to the end, so that time stays linear.
const DOUBLE = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const SINGLE = String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const TRIPLE = String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const TEMPLATE = String.raw`\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;
// The same two characters occur in globs and patterns.
const BLOCK = String.raw`(?<![\w\\*[/.])/\*[^]*?(?:\*/|$)`;
// A compiler obeys some comments, so those are code.
const SLASHES = String.raw`(?<![\\:])//(?!go:|line |/ <reference| \+build).*|${BLOCK}`;
const HASH = String.raw`(?<![^\s;])#(?![!\[{]| ?(?:frozen_string_literal|syntax=)).*`;
const DOCSTRING = String.raw`(?<![(,=]\s{0,9}#.{0,200}\n[ \t]{0,80})(?<=(?:^|[^\s(,=+\\[])\s{0,9}\n[ \t]{0,80}|^)(?:${TRIPLE})`;
const MARKUP = String.raw`<!--[^]*?(?:-->|$)|<%(?:#|--)[^]*?(?:%>|$)|\{#\s[^]*?(?:#\}|$)|\{\{!--[^]*?(?:--\}\}|$)|\{\{!.*`;

function syntax(comments: string, ...strings: string[]): RegExp {
  return new RegExp(`(?<comment>${comments})|${strings.join('|')}`, 'g');
}

const LIKE_C = syntax(SLASHES, TRIPLE, DOUBLE, SINGLE, TEMPLATE);
const IN_MARKUP = syntax(`${MARKUP}|${SLASHES}`, DOUBLE, SINGLE, TEMPLATE);
const SYNTAXES: [paths: RegExp, tokens: RegExp][] = [
  [/\.pyi?$/, syntax(`#.*|(?=["']{3})${DOCSTRING}`, TRIPLE, DOUBLE, SINGLE)],
  [/\.(rb|rake)$/, syntax(String.raw`(?<![^\n])=begin[^]*?(?:\n=end|$)|${HASH}`, DOUBLE, SINGLE)],
  // A line with no tag, expression or statement is prose.
  [/\.mdx$/, syntax(String.raw`(?<![^\n])(?![\s)\]}]|import |export )[^\n<{]+(?![^\n])|${BLOCK}`, DOUBLE)],
  [/\.psm?1$/, syntax(`<#[^]*?(?:#>|$)|${HASH}`, DOUBLE, SINGLE)],
  [/\.(ini|cfg)$/, syntax(String.raw`(?<![^\n]);.*|${HASH}`, DOUBLE, SINGLE)],
  [/(^|\/)Jenkinsfile$/, LIKE_C],
  [
    /\.((ba|z)?sh|pl|pm|r|jl|exs?|ya?ml|toml|conf|properties|cmake|mk|nix|gd|graphql|dockerfile)$|\.env\b[^/]*$|(^|\/)([^./]+|(Docker|Make)file\.[^/]*)$/i,
    syntax(HASH, TRIPLE, DOUBLE, SINGLE),
  ],
  [/\.(php|tf|hcl)$/, syntax(`${SLASHES}|${HASH}`, DOUBLE, SINGLE)],
  [/\.(sql|lua|hs|elm|ad[abs])$/i, syntax(String.raw`--(?! ?(?:\+\w|migrate:)).*|${BLOCK}`, DOUBLE, SINGLE)],
  [/\.(vue|svelte|astro|xml|svg|csproj|xaml)$/i, IN_MARKUP],
  [TEMPLATE_NAME, IN_MARKUP],
  [/\.(clj[sc]?|lisp|el|scm|rkt)$/, syntax(';.*', DOUBLE)],
  [/\.(erl|hrl|tex)$/, syntax('%.*', DOUBLE)],
  // An apostrophe may start a lifetime.
  [/\.rs$/, syntax(SLASHES, String.raw`'\\?.'`, DOUBLE)],
];

const MEANINGFUL_SPACE = /\.((ba|z)?sh|ya?ml|s?css|less|mk)$|\.env\b[^/]*$|(^|\/)([^./]+|(Docker|Make)file\.[^/]*)$/;
const MEANINGFUL_INDENT = /\.(pyi?|ya?ml|hs|elm|fs|nim|gd|coffee|pug|sass|mk)$|(^|\/)Makefile$/;

/** Tells code from comments, in the syntax that the file's name implies. Prose is all comment. */
export function codeLinesOf(path: string, content: string): CodeLine[] {
  const source = content.replaceAll('\r\n', '\n');
  const space = MEANINGFUL_SPACE.test(path) ? ' ' : '';
  const lines: CodeLine[] = [];
  let line: CodeLine = { text: '', code: '', comment: '', indent: 0 };
  lines.push(line);

  function take(stretch: string, kind: 'code' | 'string' | 'comment'): void {
    for (const [index, part] of stretch.split('\n').entries()) {
      if (index > 0) lines.push((line = { text: '', code: '', comment: '', indent: kind === 'string' ? Infinity : 0 }));
      if (kind === 'comment') line.comment += part;
      else line.text += part;
      if (kind !== 'comment') line.code += kind === 'string' ? part : part.replace(/\s+/g, space);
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
    // A block that never closes was no comment, and must not hide the rest of the file.
    const isUnclosed = token.startsWith('/*') && !token.endsWith('*/');
    take(token, isUnclosed ? 'code' : groups?.comment === undefined ? 'string' : 'comment');
    taken = index + token.length;
  }
  take(source.slice(taken), 'code');

  const keepsIndent = MEANINGFUL_INDENT.test(path);
  for (const each of lines.filter(({ indent }) => indent === 0)) {
    each.code = each.code.trim();
    if (each.code === '') continue;
    // In JavaScript the line's end ends this statement.
    if (each.code === 'return') each.code += ';';
    each.indent = each.text.search(/\S/);
    if (keepsIndent) each.code = each.text.slice(0, each.indent) + each.code;
  }
  return lines;
}

/** The lines whose code is in none of the others. */
export function without<Line extends CodeLine>(lines: Line[], others: Line[]): Line[] {
  const codes = new Set(others.map(({ code }) => code));
  return lines.filter(({ code }) => !codes.has(code));
}

/** Their code, which is the same however it is wrapped. */
export function joined(lines: readonly CodeLine[]): string {
  return lines.map(({ code }) => code).join('');
}
