import { isFixture } from './file-roles.js';
import { countBelow, type ScannedText } from './scanned-text.js';
import type { Secret } from './secret.js';
import { isGenerated, isPlaceholder, looksRandom, passwordShape, roughness } from './value-shapes.js';

/** Words that passwords are found near. */
const LOGIN_CUE =
  /pass(?!ed|es|ing|ive|thr|:? )|ssword|pwd|cookie|toCharArray|\.(?:pfx|p12|jks)|secret|cred|log[ _-]?[io]n|sign[ _-]?in|auth(?!or(?!i))|connect|ssid|wifi|smtp|ftp|ldap|crypt(?!o)|key(?:store|chain)|\b(?:admin|root|user(?:name)?)\b(?!\/)/gi;
/** Words that keys and tokens are found near. */
const KEY_CUE =
  /secret|token|cred|auth(?!or(?!i))|crypt|cipher|hmac|key(?!word|board|code|frame)|bearer|licen[cs]e|webhook|hooks[./]|login|session(?:id|=)|cookie|rtmps?:|\bdsn|pass(?:w|ph)/gi;
const CREDENTIAL_CALL =
  /(?:client|login|auth\w{0,12}|credentials?|sign|hmac|crypt|fernet|secretkey\w{0,9}|superuser|wifi\.begin|password\W*\w*)\((?:.*, ?|\w*key=)?b?["']$/i;
/** How far a cue, or the other half of a pair, may stand from a value. */
const REACH = 200;

/**
 * The first choice skips an escape, whose letters are no part of what follows. A counted repeat with no upper
 * bound would overflow the stack on a run of megabytes, as `+` does not.
 */
const RUN = /\\(?:[nrt]|u[\da-f]{4})|(?<run>(?=[\w+/-]{12})[\w+/-]+={0,2})/g;
/** Longer runs are pictures and other data. */
const LONGEST_RUN = 1024;
const LONGEST_WITHOUT_CUE = 256;
const HEX = /^(?:0x)?[\da-f]+$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** What stands just before a value that identifies or checks something. A review must see when such a value changes. */
const PUBLIC_LEAD =
  /(?:sha-?\d*|md5|h1|hash|sum|digest|integrity|commit|rev|revision|ref|etag|fingerprint|address|public[ _-]?key|base64|(?<![a-z])(?:g?u)?u?id(?!\W,)|(?:app|client|tenant|project|user|object|trace)Id(?!=|\W,)|blob|tree)[\s"'\]:=>(,/-]{1,12}$|\w@$|https?:\/\/$|\d\.$/i;
const PUBLIC_RUN = /^(?:sha\d+-|0x[\da-f]{40}$|AAAA[BCE][23]|_Z[A-Z]|iVBORw0K)/i;
/** What lies between two lines of wrapped base64. */
const WRAP = /^["',+. \r\\]{0,6}(?:\n|\\n)[ \t"'+>#*]{0,40}$/;
const SHORTEST_WRAPPED = 60;

const QUOTED_WORD = /(?<=(?<![\w)\]]{2})(["'`]))[^\s"'`]{6,128}(?=\1(?!\w))/g;
const LONE_WORD = /(?<=[\s"',])[\w.!@#%^*-]{8,128}(?=[\s"',\\]|$)(?!["']? ?[:=])/g;
const WORD = /\\(?:[nrt]|u[\da-f]{4})|[^\s"'`<>,;=:()[\]{}|\\/]+/g;

/** Whether a reported secret, or else a word of the cue, stands near this range. */
type Near = (start: number, end: number, cue: RegExp) => 'secret' | 'cue' | undefined;

/** Values with no telling name that are masked for their shape, for what they stand near, or as copies of a secret. */
export function findSuspects(scanned: ScannedText, found: readonly Secret[]): Secret[] {
  const reported = found.filter(({ strength }) => !['suspect', 'word', 'public'].includes(strength));
  const places = reported.map(({ start }) => start).sort((a, b) => a - b);
  const cuedByPath = /pass|secret|cred|token|key|user/i.test(scanned.path) && scanned.text.length < REACH;

  function near(start: number, end: number, cue: RegExp): ReturnType<Near> {
    if (countBelow(places, end + REACH) > countBelow(places, start - REACH)) return 'secret';
    const cued = cuedByPath || scanned.holds(cue, start - REACH, start);
    return cued || scanned.holds(cue, end, end + scanned.after(end, 80).length) ? 'cue' : undefined;
  }

  const known = new Set(reported.map(({ value }) => value));
  return [...generatedValues(scanned, near), ...passwords(scanned, near, known), ...otherHalves(scanned, reported)];
}

/** On the line of a provider's token, a word of letters and digits needs no other sign to be its password. */
function* otherHalves(scanned: ScannedText, reported: readonly Secret[]): Generator<Secret> {
  for (const { start, value } of reported.filter(({ strength }) => strength === 'token')) {
    const [end, before] = [start + value.length, scanned.before(start, REACH)];
    const sides = [[start - before.length, before] as const, [end, scanned.after(end, REACH)] as const];
    for (const [from, text] of sides) {
      for (const { 0: word, index } of text.matchAll(LONE_WORD)) {
        const isMixed = /[A-Za-z]{3}/.test(word) && /\d\d|[A-Za-z]\d[A-Za-z]/.test(word);
        if (isMixed && !scanned.isCode(from + index)) yield suspect(from + index, word);
      }
    }
  }
}

function suspect(start: number, value: string): Secret {
  return { start, value, kind: 'suspect', strength: 'suspect' };
}

/** An argument of a call that signs in, signs or encrypts is sure enough to report. */
function judged(scanned: ScannedText, start: number, value: string): Secret {
  const isArgument =
    CREDENTIAL_CALL.test(scanned.before(start, 120)) && /["']/.test(scanned.after(start + value.length, 1));
  const sure = isArgument && !isPlaceholder(value) && (value.length >= 16 || /[!@#$%^&*]/.test(value));
  return sure ? { start, value, kind: 'argument', strength: 'guess', secondary: true } : suspect(start, value);
}

function* generatedValues(scanned: ScannedText, near: Near): Generator<Secret> {
  const { text } = scanned;
  let block: { end: number; masked: boolean } | undefined;
  for (const { groups: { run } = {}, index: start } of text.matchAll(RUN)) {
    if (!run) continue;
    const end = start + run.length;
    const continues = block !== undefined && start - block.end < 60 && WRAP.test(text.slice(block.end, start));
    if (continues || startsBlock(text, run, end)) {
      // Wrapped base64 is a certificate or other data, unless what introduces it says otherwise.
      const masked = continues ? block?.masked === true : introducesSecret(text.slice(Math.max(0, start - 80), start));
      block = { end, masked };
      if (masked && !scanned.isCode(start)) yield suspect(start, run);
    } else if (run.length <= LONGEST_RUN && /\d|[A-Z].*[A-Z]|[a-z]{16}/.test(run) && !scanned.isCode(start)) {
      for (const [at, part] of withoutPathWords(run)) {
        if (isGeneratedSecret(scanned, start + at, part, near)) yield judged(scanned, start + at, part);
      }
    }
  }
}

function startsBlock(text: string, run: string, end: number): boolean {
  if (run.length < SHORTEST_WRAPPED || /[_=-]/.test(run) || HEX.test(run)) return false;
  return WRAP.test(/^([^]{1,50}?)(?<!\\)[A-Za-z\d+/]{20}/.exec(text.slice(end, end + 70))?.[1] ?? '');
}

function introducesSecret(lead: string): boolean {
  return /(?:private|secret|key\b)[^\n,]{0,30}\W*$/i.test(lead) && !/public|cert/i.test(lead);
}

/** The words of a path or a URL stay readable around its random part. */
function* withoutPathWords(run: string): Generator<[at: number, part: string]> {
  // Base64 has no long stretch of hex, so here every slash is a path's.
  const isPath = /\/[\da-f]{20,128}\//.test(run);
  let from = run.startsWith('//') ? 2 : 0;
  let at = 0;
  for (const segment of run.includes('/') ? run.split('/') : []) {
    const isWord =
      /^v\d$/.test(segment) ||
      (/^[A-Z]?[a-z_-]{3,}(?:-v?\d+)?$/.test(segment) && (at === 0 || roughness(segment) < 0.3));
    if (isWord && at > from) yield [from, run.slice(from, at - 1)];
    else if (isPath && !isWord) yield [at, segment];
    at += segment.length + 1;
    if (isWord || isPath) from = at;
  }
  if (from < run.length) yield [from, run.slice(from)];
}

/** Drawings are mostly digits, packed numbers mostly zeros, and a compiler's symbols have words in them. */
function isRandomText(value: string): boolean {
  const hasWord = value.match(/[A-Z][a-z]{6,}/g)?.some((word) => roughness(word.toLowerCase()) < 0.2) ?? false;
  return !hasWord && isGenerated(value) && value.replace(/\d|AA/g, '').length > value.length / 2;
}

/** The random part of a value: `hex`, or `text` in any other alphabet. Names such as `x86_64-w64-mingw32` have none. */
function randomPart(value: string): 'hex' | 'text' | undefined {
  const isHex = (part: string): boolean => HEX.test(part) && /\d/.test(part) && /[a-f]/i.test(part.slice(2));
  if (isHex(value)) return 'hex';
  if (/[a-z][A-Z]/.test(value) && /[A-Za-z\d]{8}/.test(value) && isRandomText(value)) return 'text';
  const parts = value.match(/[A-Za-z\d]{16,}/g) ?? [];
  return parts.some((part) => !HEX.test(part) && isRandomText(part)) ? 'text' : parts.some(isHex) ? 'hex' : undefined;
}

function isGeneratedSecret(scanned: ScannedText, start: number, value: string, near: Near): boolean {
  const end = start + value.length;
  if (value.length < 12 || PUBLIC_RUN.test(value)) return false;
  if (/^\(|^\.[a-z]{2,9}\d?\b/.test(scanned.after(end, 11))) return false;
  const random = randomPart(value);
  if (!random && !(/[A-Za-z\d+/]{20}/.test(value) && looksRandom(value))) return false;
  const beside = near(start, end, KEY_CUE);
  if (beside === 'secret') return true;
  if (PUBLIC_LEAD.test(scanned.before(start, 40))) return false;
  if (!random) return beside !== undefined && /^[A-Za-z\d]{32,}$/.test(value);
  if (beside) return value.length >= 16 || random === 'text';
  if (random === 'text') return value.length >= 20 && value.length <= LONGEST_WITHOUT_CUE;
  // With nothing to go by, hex is most often a commit or a checksum, a UUID an id, and either one a test's data.
  const before = scanned.before(start, 12);
  if (/ -[a-z] $/.test(before) && value.length >= 32 && value.length <= 36) return true;
  const isArgument = /[(,=:[] ?["']$/.test(before) && /^["']/.test(scanned.after(end, 1));
  const inUrl = /[?&]\w+=$|\/v\d\/$/.test(before);
  const digits = /^(?:[a-z]{1,9}[_-]){0,2}(?:0x)?([\dA-Fa-f]{32,})$/.exec(value)?.[1];
  return (isArgument || inUrl) && digits !== undefined && digits.length !== 40 && !isFixture(scanned.path);
}

function* passwords(scanned: ScannedText, near: Near, known: ReadonlySet<string>): Generator<Secret> {
  for (const pattern of [QUOTED_WORD, WORD]) {
    for (const { 0: whole, index: start } of scanned.text.matchAll(pattern)) {
      if (whole.length < 6 || whole.length > 128 || !/\d/.test(whole) || /^[A-Za-z\d+/=]{24,}$/.test(whole)) continue;
      // A quoted word with parts of its own, such as a setting or a list, is judged part by part.
      if (/^[\w.-]+[=:(/]|^[,:;)\]}+-]|[<>,:].*[<>,:]|\[.*\]/.test(whole)) continue;
      const value = pattern === WORD ? whole.replace(/@[\w-]+\.[\w.-]+$|\.$/, '') : whole;
      const shape = passwordShape(value);
      if (!shape || HEX.test(value) || scanned.isCode(start)) continue;
      // What follows shows it to be a name or a folder.
      if (/^(?:[({]|\/\w|["']?(?: ?=|: ))/.test(scanned.after(start + value.length, 3))) continue;
      if (known.has(value) || isLikelyPassword(scanned, start, value, shape, near)) yield judged(scanned, start, value);
    }
  }
}

function isLikelyPassword(scanned: ScannedText, start: number, value: string, shape: string, near: Near): boolean {
  const before = scanned.before(start, REACH);
  if (/\S\/$|[#$<{-]$/.test(before)) return false;
  if (shape === 'strong' || /^(?:passw|admin|secret)[a-z]{0,3}\d{2,}$/i.test(value)) return true;
  if (PUBLIC_LEAD.test(before.slice(-40)) || /^[A-Z\d]+[_-]/.test(value)) return false;
  const end = start + value.length;
  const isValue = /["'=]$|:\W{0,3}$|[>,|] ?$|\s\s$|^(?:\s*- )?$/.test(before);
  const onLine =
    scanned.holds(LOGIN_CUE, start - before.length, start) ||
    scanned.holds(LOGIN_CUE, end, end + scanned.after(end, 40).length);
  // So many names are small letters and digits that they need more proof, unless they end as passwords often do.
  if (!/[A-Z].*[a-z]|[!@#$%^&*]|[a-z]{4}(?:19|20)\d\d$|-[a-z]+-\d\d$/.test(value)) return onLine && isValue;
  return onLine || (isValue && near(start, end, LOGIN_CUE) !== undefined);
}
