import type { Tree } from '../change/change.js';
import { type CodeLine, codeLinesOf } from './comments.js';
import { LONGEST_CODE_LINE, nameDefinedBy } from './names.js';

/** The scope of the statements that lie in no definition. */
export const TOP_LEVEL = '';
/** The scope of lines that only bring in names. No name can be spelt like it. */
export const IMPORTS = '(imports)';

/** A line, with the outermost function or other definition that holds it. A method is a scope, and not its class. */
export interface ScopedLine extends CodeLine {
  scope: string;
  inFunction: boolean;
  /** The class whose heading or constructor it is part of. */
  setsUp?: string;
}

const CONTROL =
  /^(if|for|foreach|while|switch|catch|with|using|lock|match|when|return|function|func|async|synchronized)$/;
/** A statement, or an entry of a literal, may have the shape of a definition. */
const STATEMENT = /^\s*((async\s+)?(if|elif|for|while|with|assert|raise|yield)\s|(?<=\s)\w+:\s+[\w.]+\()/;
const CONTAINER = /^[^(=]*\b(class|interface|trait|impl|namespace|module|mod|object|extension)\s+[<A-Za-z_$]/;
const FUNCTION = /\b(def|fn|func|fun|function|sub)\b|=>|^[^=]*\(/;
const IMPORT = /^\s*(import|use|using|#\s*include|from\s+\S+\s+import)\s+(?!['"][^'"]*['"];?\s*$)/;
const DECORATOR = /^\s*(@|#?\[)/;
/** A bracket, a label or a preprocessor line may stand as far left as the definition that it is part of. */
const CONTINUES = /^\s*([)\]}{#]|\w+:\s*$|(end|rescue|ensure|where)\b)/;
const MODIFIERS = String.raw`^\s*(?:(?:public|private|protected|static|async|readonly|override|get|set)\s+)*`;
const METHOD = new RegExp(String.raw`${MODIFIERS}#?([\w$]+)\s*(?:<.*>)?\(`);
const FUNCTION_PROPERTY = new RegExp(
  String.raw`${MODIFIERS}(?:(?:module\.)?exports\.)?([\w$]+)\s*(?::[^=]*)?=\s*(?:async\s+)?(?:function\b|[(\w].*=>)`,
);
const ENDS_SIGNATURE = /\)(\s*:[^=]*)?\s*\{\s*$/;
const MOST_SIGNATURE_LINES = 30;
const CONSTRUCTOR = /^(constructor|__init__|initialize|init|new|__construct)$/;

export function nameDefinedIn(text: string): string | undefined {
  return STATEMENT.test(text) ? undefined : nameDefinedBy(text, (name) => !CONTROL.test(name));
}

/** A method with no keyword looks like a call, until a brace follows the bracket that closes its parameters. */
function methodDefinedAt(lines: readonly CodeLine[], start: number): string | undefined {
  const name = METHOD.exec(lines[start]?.text ?? '')?.[1];
  if (name === undefined || CONTROL.test(name)) return undefined;
  let depth = 0;
  for (const { text } of lines.slice(start, start + MOST_SIGNATURE_LINES)) {
    depth += text.split('(').length - text.split(')').length;
    if (depth <= 0) return text.length <= LONGEST_CODE_LINE && ENDS_SIGNATURE.test(text) ? name : undefined;
  }
  return undefined;
}

function endOfDefinition(lines: readonly CodeLine[], start: number, indent: number): number {
  let last = start;
  for (let at = start + 1; at < lines.length; at++) {
    const { code = '', text = '', indent: own = 0 } = lines[at] ?? {};
    if (code === '') continue;
    const closesOuterBlock = own < indent && /^\s*([)\]}]|end\b)/.test(text);
    if (own <= indent && (closesOuterBlock || !CONTINUES.test(text) || DECORATOR.test(text))) break;
    last = at;
  }
  return last;
}

/** Judged by indentation and the usual shapes of a definition. What it does not recognise counts as top-level. */
export function scopedLinesOf(path: string, content: string): ScopedLine[] {
  const lines = codeLinesOf(path, content).map((line): ScopedLine => ({
    ...line,
    scope: TOP_LEVEL,
    inFunction: false,
  }));
  let container: string | undefined;
  let decorated: number | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line?.code || line.indent === Infinity) continue;
    if (line.text.length > LONGEST_CODE_LINE) continue;
    const name = nameDefinedIn(line.text) ?? FUNCTION_PROPERTY.exec(line.text)?.[1] ?? methodDefinedAt(lines, at);
    const first = decorated ?? at;
    decorated = name === undefined && DECORATOR.test(line.text) ? first : undefined;
    if (IMPORT.test(line.text)) line.scope = IMPORTS;
    else if (CONTAINER.test(line.text)) line.scope = line.setsUp = container = name ?? TOP_LEVEL;
    else if (name !== undefined) {
      at = endOfDefinition(lines, at, line.indent);
      const setsUp = CONSTRUCTOR.test(name) ? container : undefined;
      const held = { scope: name, inFunction: FUNCTION.test(line.text), setsUp };
      for (const each of lines.slice(first, at + 1)) Object.assign(each, held);
    }
  }
  return lines;
}

const MOST_FILES_KEPT = 8;
const lastRead = new WeakMap<Tree, Map<string, Promise<ScopedLine[] | undefined>>>();

/** Undefined where the file cannot be read. The last few are kept, since each hunk and finding of a file asks again. */
export function scopedLinesIn(tree: Tree, path: string): Promise<ScopedLine[] | undefined> {
  const kept = lastRead.get(tree) ?? new Map<string, Promise<ScopedLine[] | undefined>>();
  const lines =
    kept.get(path) ?? tree.read(path).then((text) => (text === undefined ? text : scopedLinesOf(path, text)));
  lastRead.set(tree, new Map([...kept.set(path, lines)].slice(-MOST_FILES_KEPT)));
  return lines;
}
