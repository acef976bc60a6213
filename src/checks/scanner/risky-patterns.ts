import { isFixture, isInert } from './file-roles.js';

export interface Risk {
  name: string;
  title: string;
  /** What would make it a fault, for the verifier to settle. */
  detail: string;
  files?: RegExp;
  pattern: RegExp;
}

/** Longer lines are minified code or data. The limit also bounds the time that a pattern can take. */
const LONGEST_LINE = 400;
const COMMENT = /^\s*(?:\/\/|#|\*|\/\*|--)/;
/** The start of a string that is joined to, or filled with, something else. */
const BUILT = String.raw`(?:f["'][^"']*\{|\x60[^\x60]*\$\{|"[^"]*#\{|["'][^"']*["']\s*(?:[+%]\s*[\w(]|\.format\(|\.\s*\$)|"[^"]*\$\w)`;
const SQL = String.raw`(?:SELECT\b.*\bFROM|INSERT INTO|UPDATE\b.*\bSET|DELETE FROM)\b`;

const RISKS: Risk[] = [
  {
    name: 'shell',
    title: 'Shell command built from a string',
    detail: 'If an outsider controls part of the string, they can run any command.',
    pattern: new RegExp(
      String.raw`(?:(?<![\w.])|(?:os|cp|child_process|getRuntime\(\))\.)(?:exec|execSync|system|popen|shell_exec|passthru)\(\s*${BUILT}` +
        String.raw`|subprocess\.\w+\((?!\s*"[^"]*"\s*,|\s*'[^']*'\s*,).*shell\s*=\s*True` +
        String.raw`|"(?:ba)?sh",\s*"-c",\s*(?:fmt\.Sprintf|"[^"]*"\s*\+)`,
    ),
  },
  {
    name: 'sql',
    title: 'SQL built from a string',
    detail: 'If an outsider controls the value, they can change the query. A bound parameter prevents that.',
    pattern: new RegExp(
      String.raw`(?:\bf["']|(?<![\w>])\x60|Sprintf\(["\x60]|format!?\(")\s*${SQL}.*(?:[=<>(]|LIKE)\s*['"]?%?(?:\$?\{|%[sv])` +
        String.raw`|["']\s*${SQL}.*(?:[=<>(]|LIKE)\s*(?:['"]?%?["']\s*[+.]\s*\$?\w|'?#\{|'\$\w|'?(?:%s|\{\w*\}).*["']\s*(?:%|\.format))`,
    ),
  },
  {
    name: 'eval',
    title: 'A string is run as code',
    detail: 'If an outsider controls the string, they can run any code.',
    files: /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php)$/,
    pattern: /(?<![\w.$>:"'`]|def |function )(?:eval|new Function)\((?!\s*(?:\)|"[^"#$]*"\)|'[^']*'\)))/,
  },
  {
    name: 'deserialise',
    title: 'Unsafe deserialising',
    detail: 'This format can construct any object, so data from an outsider can run code.',
    pattern:
      /\b(?:pickle|dill|marshal)\.loads?\(|\byaml\.unsafe_load\(|\byaml\.load\(.*Loader=(?:yaml\.)?(?:Unsafe)?Loader\b|\bMarshal\.load\b|\bYAML\.unsafe_load\b|(?<![\w>:])unserialize\(\$|\bnew (?:ObjectInputStream|XMLDecoder|BinaryFormatter)\(/,
  },
  {
    name: 'workflow-injection',
    title: 'Untrusted text in a workflow script',
    detail: 'The expression is pasted into the script before it runs. Pass it through `env` instead.',
    files: /^\.github\/workflows\/|(?:^|\/)action\.ya?ml$/,
    // As the whole value of a key other than `run` or `script`, the text stays data.
    pattern:
      /^(?!\s*(?:- )?(?!run:|script:)[\w-]+:\s).*\$\{\{[^}]*\bgithub\.(?:head_ref|event\.[\w.*[\]]*\.(?:title|body|message|head_branch|head\.ref|head\.label|author\.(?:name|email)))\b/,
  },
];

/** Finds the first risk in a line of this file. */
export function riskFinder(path: string): (line: string) => Risk | undefined {
  const ignored = !path.startsWith('.github/') && (isFixture(path) || isInert(path));
  const risks = ignored ? [] : RISKS.filter(({ files }) => files?.test(path) ?? true);
  return (line) =>
    line.length > LONGEST_LINE || COMMENT.test(line) ? undefined : risks.find(({ pattern }) => pattern.test(line));
}
