import { isInert, isProgram, isSettings, isTranslation } from './file-roles.js';
import type { ScannedText } from './scanned-text.js';
import type { Secret } from './secret.js';
import { STEM, type Telling, tellingOf, weigh } from './telling-names.js';
import { isGenerated, looksRandom, passwordShape, randomStrength, roughness } from './value-shapes.js';

const LONGEST_NAME = 60;
const LONGEST_PHRASE = 250;
/** What closes the name, and the type that it is declared with. */
const NAME_END = String.raw`(?:\\?["'\x60])?[\])]{0,2}(?:\[\w{0,20}\]|: ?[&\w'?<>[\]| ]{1,30}?(?= ?=)| (?:As )?[Ss]tring)?`;
const GAP = String.raw`[ \t]{0,40}`;
const BREAK = String.raw`\s{0,80}`;
/** A prefix, or a call that only converts its argument. */
const OPENING = String.raw`(?:[bru@LN]|\(${BREAK}|(?:\[\]byte|String::from|Some|Buffer\.from|(?:new )?(?:Secret\w{0,9}|String))\()?`;
const QUOTED = String.raw`${OPENING}(?<quote>\\?["'\x60]|&quot;)(?<quoted>[^\n"'\x60]{4,4000}?)(?:\\[nr])?\k<quote>`;
const BARE = String.raw`(?<bare>[^\s"'\x60<>|(){}[\]\\=][^\s"'\x60<>\\]{0,4000})`;

/** The ways to give a value to a name. Each is tried just after the name, and the first that fits counts. */
const SYNTAXES = [
  // `name: DB_PASSWORD` and then `value: …`, in YAML, JSON, XML and HCL.
  String.raw`["']?(?:,|</\w{1,20}>| \{[^{}]{0,200}?)?(?: {1,40}#[^\n]{0,200})?${BREAK}(?:[\w:]{1,20}="[^"\n]{0,60}" ){0,3}["'<]?(?:\w{0,12}[Vv]alue|default|string)["']?${GAP}[:=>]${GAP}(?:${QUOTED}|${BARE})`,
  // An assignment, a comparison or a fallback.
  String.raw`${NAME_END}${GAP}(?:[:?]?=|=>|:|<-|[=!]==?|(?:\|\||\?\?)=?|\?:|\bor\b|(?<=\) )\{|\.(?:equals|unwrap_or|orElse)\()${BREAK}${QUOTED}`,
  // The next argument, as in `define` and `getenv`, a setter, or a directive.
  String.raw`(?<loose>["']\]?,${BREAK}(?:default ?[=:] ?)?|\(|["']?[ \t]{1,40})${QUOTED}`,
  String.raw`(?:["'][^<>\n]{0,80})?>${BREAK}(?:<!\[CDATA\[)?(?<element>[^\s<>]{4,4000}?)(?:\]\]>)?${BREAK}</`,
  String.raw`["'*]{0,2}${GAP}(?:: [|>]-?\s{1,80}|:\*\*|:[-=](?! )|[:?]?=>?|:)${GAP}\{?${BARE}`,
  String.raw`(?<loose>\}?[ \t]{1,40}(?:(?:is|was|to):? )?)${BARE}`,
].map((source) => new RegExp(source, 'dy'));

/** The same pair in the other order, within one entry. */
const VALUE_FIRST = /\bvalue["']? ?[:=] ?["']?([^\s"']{4,200})["']?,?\s{1,40}["']?(?:name|key)["']? ?[:=] ?["']?$/di;

/** A plain assignment to one of the commonest names. */
const PRIMARY =
  /(?:pass(?:word|wd|phrase)|_pwd|_pass|secret|token|_auth|(?:api|secret|access|private|signing|encryption)[_-]?key)(?:_\w{1,20})?(?:\\?["'])?\]?(?:: ?&?str(?:ing)?)?[ \t]*(?::=|=>|[:=>])[ \t]*b?(?:\\?["'])?$/i;
/** In a connection string or a query, the next setting ends the value. So does the end of a statement. */
const VALUE_END = /[;&,][A-Za-z][\w .-]{0,30}(?:=|$)(?<=[=;]|[;,][A-Z][a-z]+)|[;,.:)}\]]+$|\}[;:@/]/;

/** Names that only sound like a password's. */
const LOOKALIKE = /(?:by|first|second|render|one|to|proxy|cgi|uwsgi|grpc|low|high)_?pass$|^--(?:no|ask|prompt)-/i;
/** Files that hold programs among other text. */
const MARKUP = /\.(?:html?|vue|svelte|astro|ipynb|mdx|erb)$/i;

interface Assignment {
  name: string;
  /** What stands between the name and the value. */
  lead: string;
  value: string;
  start: number;
  /** The value has no quotes. */
  bare: boolean;
  /** Only a space, a comma or a bracket joins the two. */
  loose: boolean;
}

/** Values beside a name that says what they are, in any syntax. */
export function findByName(scanned: ScannedText): Secret[] {
  const { text } = scanned;
  const secrets: Secret[] = [];
  const stem = new RegExp(STEM);
  const rest = new RegExp(String.raw`[\w-]{0,${LONGEST_NAME}}`, 'y');
  const tellings = new Map<string, Telling | undefined>();
  for (let hit = stem.exec(text); hit; hit = stem.exec(text)) {
    rest.lastIndex = hit.index;
    rest.test(text);
    const end = (stem.lastIndex = Math.max(rest.lastIndex, stem.lastIndex));
    const name = /(?<![\w.-])[\w.-]*$/.exec(scanned.before(end, 2 * LONGEST_NAME))?.[0] ?? '';
    if (!tellings.has(name)) tellings.set(name, tellingOf(name));
    const telling = tellings.get(name);
    const assignment =
      telling || /pass|secret|token|key/i.test(name)
        ? (assignmentAt(text, name, end) ?? valueBefore(text, name, end))
        : undefined;
    if (!assignment) continue;
    for (const secret of [secretIn(assignment, telling, scanned), passphraseIn(assignment, telling, scanned)]) {
      if (!secret) continue;
      secrets.push(secret);
      stem.lastIndex = Math.max(end, secret.start + secret.value.length);
    }
  }
  return secrets;
}

function assignmentAt(text: string, name: string, end: number): Assignment | undefined {
  for (const syntax of SYNTAXES) {
    syntax.lastIndex = end;
    const match = syntax.exec(text);
    if (!match) continue;
    const { quoted, element, bare, loose } = match.groups ?? {};
    const ranges = match.indices?.groups;
    const [start = end] = ranges?.quoted ?? ranges?.element ?? ranges?.bare ?? [];
    const value = quoted ?? element ?? bare?.split(VALUE_END, 1)[0] ?? '';
    return { name, lead: text.slice(end, start), value, start, bare: bare !== undefined, loose: loose !== undefined };
  }
  return undefined;
}

function valueBefore(text: string, name: string, end: number): Assignment | undefined {
  const from = Math.max(0, end - name.length - LONGEST_PHRASE);
  const match = VALUE_FIRST.exec(text.slice(from, end - name.length));
  const [start] = match?.indices?.[1] ?? [];
  if (start === undefined) return undefined;
  return { name, lead: '', value: match?.[1] ?? '', start: from + start, bare: false, loose: false };
}

function secretIn(assignment: Assignment, telling: Telling | undefined, scanned: ScannedText): Secret | undefined {
  const { name, lead, value, start, bare, loose } = assignment;
  const primary = PRIMARY.test(name + lead);
  const isTestResult = name === 'PASS' && bare && !lead.includes('=') && !isSettings(scanned.path);
  if (isTestResult || (!primary && LOOKALIKE.test(name))) return undefined;
  // A random value outweighs a name that leaves doubt, such as `TOKEN_FOR_CI`.
  const doubted = primary && (telling ?? 'hint') === 'hint' && !/[\s:.{]/.test(value);
  const strength = (doubted ? randomStrength(value) : undefined) ?? (telling && weigh(value, telling));
  if (!strength || (bare && !isBareValue(assignment, scanned)) || (loose && !isLooseValue(assignment, scanned))) {
    return undefined;
  }
  const isLabel = strength !== 'guess' && isTranslation(scanned.path) && !/\d/.test(value);
  return isLabel ? undefined : { start, value, kind: 'assignment', strength, secondary: !primary };
}

/** Words that only the kind of file shows to be one secret. */
function passphraseIn(assignment: Assignment, telling: Telling | undefined, scanned: ScannedText): Secret | undefined {
  const { name, lead, start, bare, loose } = assignment;
  if (!telling || loose || isInert(scanned.path)) return undefined;
  // In these settings a value runs to the end of its line. In a script inside YAML, `name=` ends at a space.
  const toLineEnd =
    /\.(?:properties|ini|cfg)$/.test(scanned.path) || (/\.ya?ml$/.test(scanned.path) && /^: +$/.test(lead));
  const value = bare && toLineEnd ? scanned.after(start, LONGEST_PHRASE).trimEnd() : assignment.value;
  // In a program, `secret` is the thing itself. In the settings of a deployment, it is often the name of one.
  const isOwnSecret =
    !bare && /secret$/i.test(name) && isProgram(scanned.path) && !/\.(?:tf|hcl|bicep)$/.test(scanned.path);
  if (!isOwnSecret && !(bare && value.includes(' '))) return undefined;
  const strength = weigh(value, isOwnSecret ? 'phrase' : telling);
  return strength === 'word' ? { start, value, kind: 'assignment', strength, secondary: true } : undefined;
}

/** Without quotes, a word is a value in settings and connection strings, and elsewhere more likely a name. */
function isBareValue({ name, lead, value, start }: Assignment, scanned: ScannedText): boolean {
  const { path } = scanned;
  // What is a string cannot always be told, so a member is left wherever it stands in a program.
  if (isProgram(path) && /^[a-z_$]\w*[._[(]/i.test(value) && roughness(value) < 0.4) return false;
  // A hunk can start inside a long string, so what no program would have as a name still counts.
  if (scanned.isCode(start)) return /^(?:=|: +| += )$/.test(lead) && isUnlikeName(value);
  if (isGenerated(value)) return true;
  if (/^[!*&$]?[\w.-]+[([]|^(?:[!*&]|--)[a-z][\w-]+$|\$\(/.test(value)) return false;
  if (passwordShape(value) || /^[a-z_-]*\d+[a-z_-]+\d/i.test(value)) return true;
  // To a shell the word after `NAME= ` is a command, and to make the word after `name:` is a target.
  if (lead.startsWith('= ') || (/Makefile$|\.mk$/.test(path) && !lead.includes('='))) return false;
  if (lead === '=') {
    const mayHoldCode = path === '' || isProgram(path) || isInert(path) || MARKUP.test(path);
    return !mayHoldCode || /[;?&]$|\w=[\w.-]+ $/.test(scanned.before(start - lead.length - name.length, 80));
  }
  return isSettings(path) && /^[;}]?[ \t]*(?:$|[\r#\\"'-])/.test(scanned.after(start + value.length, 40));
}

function isUnlikeName(value: string): boolean {
  if (!/^[\w+/=@!#%^*~.&-]{8,}$/.test(value) || !/\d/.test(value) || /&&|^\w+\.\D*\d*$/.test(value)) return false;
  return looksRandom(value) || !/^[*!&]?[a-z_]+\d{0,2}[a-z_]*!?$/i.test(value);
}

/** After a space or a comma, a plain word is more likely the next word of a sentence or a list. */
function isLooseValue({ name, lead, value, start }: Assignment, scanned: ScannedText): boolean {
  if (isGenerated(value) || passwordShape(value)) return true;
  const before = scanned.before(start - lead.length - name.length, 40);
  if (/^["']/.test(lead)) return /(?:define|env|environ\.get|fetch|put|set|Property)\w*\(\s*["']$/i.test(before);
  if (lead.startsWith('(')) return /(?:\bset|\bwith|\.)_?(?:password|passphrase)$/i.test(name);
  const isDirective = (isSettings(scanned.path) || /["']$/.test(lead)) && /^\s*(?:ENV )?$/.test(before);
  return name.startsWith('-') || isDirective || /#define\s+$|[{ ]:$/.test(before);
}
