import { isPlaceholder, looksRandom, type Secret, type Strength, tokenStrength } from './secret.js';

/** Every repeat is bounded, so that time stays linear. The value is the group of that name, or the whole match. */
interface Pattern {
  kind: string;
  pattern: RegExp;
  /** Undefined when the match is no secret. */
  weigh?: (value: string, groups: Partial<Record<string, string>>) => Strength | undefined;
}

const NAME = String.raw`(?<name>pass(?:word|wd|phrase)|_pwd|_pass|secret|token|_auth|(?:api|secret|access|private|signing|encryption)[_-]?key)`;
/** No space, bracket, quote or operator of the shell: a value that could be code is left for the review to read. */
const VALUE = String.raw`(?<value>[\w+/=.@!#$%^&*~?:-]{6,512})`;
const LOCAL_HOST = /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost)$/i;
/** A variable, a format specifier, a path, a URL, a number or a version. */
const REFERENCE = /^[$%@#:~^*]\D*$|\$[A-Z_]{3}|^\$\w+$|%[sv]$|^\.{0,2}\/[\w.-]+\/|:\/\/|^[~^=]*\d+\.[\d.]/;
const SCHEMA_WORD = /pass|pwd|^(?:secret|string|required|optional|hidden|boolean|number|undefined|default)$/i;

const PATTERNS: Pattern[] = [
  // A signed URL shows its key id by design.
  { kind: 'aws', pattern: /\b(?:AKIA|ASIA)(?<!(?:Credential|AccessKeyId)=....)[A-Z2-7\d]{16}\b/g, weigh: weighAwsId },
  { kind: 'aws', pattern: /aws_?secret(?:_?access)?_?key["']?[ \t:=>]{1,40}["']?(?<value>[A-Z\d/+]{40})(?![\w/+])/gi },
  { kind: 'anthropic', pattern: /\bsk-ant-[a-z]{3,8}\d\d-[\w-]{40,300}/g },
  { kind: 'openai', pattern: /\bsk-(?:proj|svcacct|admin)-[\w-]{40,300}/g },
  { kind: 'stripe', pattern: /\b[sr]k_live_[A-Za-z\d]{20,250}/g },
  { kind: 'google', pattern: /\bGOCSPX-[\w-]{28}(?![\w-])/g },
  {
    // The key in a Firebase client's config is public by design.
    kind: 'google',
    pattern: /(?<client>current_key": ?")?\b(?<value>AIza[\w-]{35})(?![\w-])(?=(?<web>[^]{0,200}?authDomain)|)/g,
    weigh: (value, { client, web }) => ((client ?? web) ? weighRandom(value) : tokenStrength(value)),
  },
  // A PEM file in base64, as in a Kubernetes secret.
  { kind: 'private-key', pattern: /LS0tLS1CRUdJTi[A-Za-z\d+/]{60,20000}={0,2}/g, weigh: weighEncodedPem },
  { kind: 'azure', pattern: /AccountKey=(?<value>[A-Za-z\d+/]{86}==)/g },
  { kind: 'pypi', pattern: /\bpypi-AgE[\w-]{50,1000}/g },
  { kind: 'rubygems', pattern: /\brubygems_[\da-f]{48}\b/g },
  { kind: 'digitalocean', pattern: /\bdo[por]_v1_[\da-f]{64}\b/g },
  { kind: 'discord', pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<value>[\w-]{60,80})/g },
  { kind: 'age', pattern: /AGE-SECRET-KEY-1[A-Z\d]{58}/g },
  { kind: 'github', pattern: /:\/\/(?<value>[\da-f]{40}):x-oauth-basic@/g },
  { kind: 'stripe', pattern: /\b(?:[sr]k_test|whsec)_[A-Za-z\d]{20,250}/g, weigh: weighRandom },
  { kind: 'jwt', pattern: /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,8000}\.[\w-]{20,1000}/g, weigh: weighRandom },
  { kind: 'authorization', pattern: /\b(?:Bearer|Basic) (?<value>[\w+/.~-]{16,2000}={0,2})/g, weigh: weighRandom },
  {
    kind: 'url-password',
    pattern: /:\/\/[\w.%+@-]{0,100}:(?<value>[\w.%+=!*~^$&#-]{3,256})@(?<host>[\w.-]{0,255})/g,
    weigh: weighUrlPassword,
  },
  {
    kind: 'assignment',
    pattern: new RegExp(
      String.raw`${NAME}(?:\\?["'])?\]?(?:: ?&?str(?:ing)?)?[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}b?(?<quote>\\?["'])${VALUE}\k<quote>`,
      'gi',
    ),
    weigh: weighQuoted,
  },
  {
    // A longer name or a bracket leaves more doubt, so only a random value counts.
    kind: 'assignment',
    pattern: new RegExp(
      String.raw`${NAME}(?:_\w{1,20}["']?(?: {0,9}[:=] {0,9}["']|: |=)(?<value>[\w+/=@!#%^*~-]{12,512})(?=["'\s]|$)|["']? {0,9}[:=] {0,9}["'](?<bracketed>[\w+=@!#$%^&*()-]{40,128})["'])`,
      'gim',
    ),
    weigh: weighRandom,
  },
  { kind: 'assignment', pattern: new RegExp(`${NAME}>${VALUE}</`, 'gi'), weigh: weighQuoted },
  {
    // As in YAML, shell scripts and connection strings. In code, an unquoted value is a name.
    kind: 'assignment',
    pattern: new RegExp(
      String.raw`${NAME}(?:=|: {1,40}| {1,40}= )(?<value>[\w+/=@!#%^*~-]{8,512})(?=[ \r"';&]|$)`,
      'gim',
    ),
    weigh: weighUnquoted,
  },
];

export function findByPattern(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { kind, pattern, weigh = tokenStrength } of PATTERNS) {
    for (const { 0: whole, index, groups = {} } of text.matchAll(pattern)) {
      const { bracketed = whole, value = bracketed, host = '' } = groups;
      const strength = weigh(value, groups);
      const start = index + whole.lastIndexOf(value, whole.length - host.length - value.length);
      if (strength) secrets.push({ start, value, kind, strength });
    }
  }
  return secrets;
}

/** Nearly every real id has a digit, and a constant's name seldom does. */
function weighAwsId(value: string): Strength | undefined {
  const strength = tokenStrength(value);
  return strength === 'token' && !/\d/.test(value) ? 'guess' : strength;
}

function weighEncodedPem(value: string): Strength | undefined {
  return Buffer.from(value.slice(0, 60), 'base64').includes('PRIVATE KEY') ? 'key' : undefined;
}

function weighRandom(value: string): Strength | undefined {
  if (!looksRandom(value)) return undefined;
  return isPlaceholder(value) ? 'example' : 'guess';
}

function weighUrlPassword(value: string, { host = '' }: Partial<Record<string, string>>): Strength | undefined {
  if (REFERENCE.test(value) || /^(?:pass(?:word)?|pwd|secret|token|x-oauth-basic)$/i.test(value)) return undefined;
  if (isPlaceholder(value)) return weighRandom(value);
  if (LOCAL_HOST.test(host)) return looksRandom(value) ? 'guess' : 'word';
  if (looksRandom(value)) return 'password';
  return /^[a-z_-]+$/i.test(value) ? 'word' : 'guess';
}

function weighQuoted(value: string, { name = '' }: Partial<Record<string, string>>): Strength | undefined {
  if (REFERENCE.test(value)) return undefined;
  if (!/pass|pwd/i.test(name) || isPlaceholder(value)) return weighRandom(value);
  if (/[\d@!#$%^&*]/.test(value)) return 'guess';
  return /^[a-z]+$/.test(value) && !SCHEMA_WORD.test(value) ? 'word' : undefined;
}

function weighUnquoted(value: string, groups: Partial<Record<string, string>>): Strength | undefined {
  const couldBeName = /^[*!]?[a-z_]+\d{0,2}[a-z_]*!?$/i.test(value) || !/\d/.test(value);
  return couldBeName ? undefined : weighQuoted(value, groups);
}
