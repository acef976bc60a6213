import type { Secret, Strength } from './secret.js';
import {
  isPlaceholder,
  isReference,
  looksRandom,
  passwordShape,
  randomStrength,
  tokenStrength,
} from './value-shapes.js';

/** Every repeat is bounded, so that time stays linear. The value is the group of that name, or the whole match. */
interface Pattern {
  kind: string;
  pattern: RegExp;
  /** Undefined when the match is no secret. */
  weigh?: (value: string, groups: Partial<Record<string, string>>) => Strength | undefined;
  secondary?: true;
}

const LOCAL_HOST = /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost)$/i;

/** The formats that secretlint's rules lack. Each has a mark of its own and a fixed alphabet. */
const FURTHER_FORMATS: Record<string, RegExp> = {
  atlassian: /\bATATT3[\w=-]{150,250}/g,
  azure: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}(?![\w~.-])|(?<=SharedAccessKey=)[A-Za-z\d+/]{43}=/g,
  brevo: /\bxkeysib-[\da-f]{64}-[A-Za-z\d]{16}/g,
  doppler: /\bdp\.(?:pt|sa|st\.[\w-]{1,35})\.[A-Za-z\d]{40,44}/g,
  gitlab: /\bgl(?:dt|rt|ptt)-[\w-]{20,300}/g,
  mailchimp: /(?<![\w-])[\da-f]{32}-us\d\d?\b/g,
  openrouter: /\bsk-or-v1-[\da-f]{64}/g,
  planetscale: /\bpscale_(?:pw|tkn)_[\w-]{32,64}/g,
  postman: /\bPMAK-[\da-f]{24}-[\da-f]{34}/g,
  pulumi: /\bpul-[\da-f]{40}\b/g,
  sentry: /\bsntry(?:u_[\da-f]{64}|s_eyJ[\w+/=]{60,500})/g,
  square: /\bsq0(?:atp|csp)-[\w-]{22,60}/g,
  supabase: /\b(?:sbp_[\da-f]{40}|sb_secret_[\w-]{31})/g,
  tailscale: /\btskey-[a-z]{3,9}-[A-Za-z\d]{9,20}-[A-Za-z\d]{24,64}/g,
  telegram: /(?<!\d)\d{8,10}:AA[\w-]{33}(?![\w-])/g,
  terraform: /\b[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/g,
};

const PATTERNS: Pattern[] = [
  // A signed URL shows its key id by design.
  { kind: 'aws', pattern: /\b(?:AKIA|ASIA)(?<!(?:Credential|AccessKeyId)=....)[A-Z2-7\d]{16}\b/g, weigh: weighAwsId },
  { kind: 'aws', pattern: /aws_?secret(?:_?access)?_?key["']?[ \t:=>]{1,40}["']?(?<value>[A-Z\d/+]{40})(?![\w/+])/gi },
  { kind: 'anthropic', pattern: /\bsk-ant-[a-z]{3,8}\d\d-[\w-]{40,300}/g },
  { kind: 'openai', pattern: /\bsk-(?:proj|svcacct|admin)-[\w-]{40,300}/g },
  { kind: 'stripe', pattern: /\b[sr]k_live_[A-Za-z\d]{20,250}/g },
  { kind: 'google', pattern: /\bGOCSPX-[\w-]{28}(?![\w-])/g },
  { kind: 'google', pattern: /\bAIza[\w-]{35}(?![\w-])/g },
  // A PEM file in base64, as in a Kubernetes secret.
  { kind: 'private-key', pattern: /LS0tLS1CRUdJTi[A-Za-z\d+/]{60,20000}={0,2}/g, weigh: weighEncodedPem },
  { kind: 'azure', pattern: /AccountKey=(?<value>[A-Za-z\d+/]{86}==)/g },
  { kind: 'pypi', pattern: /\bpypi-AgE[\w-]{50,1000}/g },
  { kind: 'rubygems', pattern: /\brubygems_[\da-f]{48}\b/g },
  { kind: 'digitalocean', pattern: /\bdo[por]_v1_[\da-f]{64}\b/g },
  { kind: 'discord', pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<value>[\w-]{60,80})/g },
  { kind: 'age', pattern: /AGE-SECRET-KEY-1[A-Z\d]{58}/g },
  { kind: 'github', pattern: /:\/\/(?<value>[\da-f]{40}):x-oauth-basic@/g },
  { kind: 'stripe', pattern: /\b(?:[sr]k_test|whsec)_[A-Za-z\d]{20,250}/g, weigh: randomStrength },
  { kind: 'jwt', pattern: /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,8000}\.[\w-]{20,1000}/g, weigh: randomStrength },
  { kind: 'authorization', pattern: /\b(?:Bearer|Basic) (?<value>[\w+/.~-]{16,2000}={0,2})/g, weigh: randomStrength },
  {
    kind: 'url-password',
    pattern: /:\/\/[\w.%+@-]{0,100}:(?<value>[\w.%+=!*~^$&#-]{3,256})@(?<host>[\w.-]{0,255})/g,
    weigh: weighUrlPassword,
  },
  {
    // People paste any character into a URL, `@` included, without encoding it.
    kind: 'url-password',
    pattern: /:\/\/[\w.%+@${}-]{0,100}:(?!\d{1,5}[/?,])(?<value>[^\s"'`<>]{6,128})@(?<host>[\w.${}-]{1,255})/g,
    weigh: (value) => (looksRandom(value) || passwordShape(value.replaceAll('@', '!')) ? 'suspect' : undefined),
  },
  {
    // A token in the place of the user. Sentry's, in a DSN, is public.
    kind: 'url-password',
    pattern: /:\/\/(?<value>[\w+%=-]{20,256})@(?<host>[\w.-]{1,255})/g,
    weigh: (value, { host = '' }) =>
      randomStrength(value) && (host.includes('sentry') ? 'suspect' : randomStrength(value)),
    secondary: true,
  },
  ...Object.entries(FURTHER_FORMATS).map(([kind, pattern]): Pattern => ({ kind, pattern, secondary: true })),
];

export function findByPattern(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { kind, pattern, weigh = tokenStrength, secondary } of PATTERNS) {
    for (const { 0: whole, index, groups = {} } of text.matchAll(pattern)) {
      const { value = whole, host = '' } = groups;
      const strength = weigh(value, groups);
      const start = index + whole.lastIndexOf(value, whole.length - host.length - value.length);
      if (strength) secrets.push({ start, value, kind, strength, secondary });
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

function weighUrlPassword(value: string, { host = '' }: Partial<Record<string, string>>): Strength | undefined {
  if (isReference(value) || /^(?:pass(?:word)?|pwd|secret|token|x-oauth-basic)$/i.test(value)) return undefined;
  if (isPlaceholder(value)) return randomStrength(value);
  if (LOCAL_HOST.test(host)) return looksRandom(value) ? 'guess' : 'word';
  if (looksRandom(value)) return 'password';
  return /^[a-z_-]+$/i.test(value) ? 'word' : 'guess';
}
