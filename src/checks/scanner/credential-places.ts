import type { ScannedText } from './scanned-text.js';
import type { Secret } from './secret.js';
import { weigh } from './telling-names.js';
import { passwordShape } from './value-shapes.js';

const QUOTED = String.raw`\\?["'](?<quoted>[^\n"']{4,200}?)(?:\\[nr])?\\?["']`;
const WORD = String.raw`(?:${QUOTED}|(?<bare>[^\s"'\x60<>\\$-][^\s"'\x60<>\\]{3,200}))`;
/** The rest of a command, which may be continued on further lines or be written as a list. */
const LATER = String.raw`(?:[^\n|;]|\\\r?\n){0,200}?[ "']`;
const THEN = String.raw`(?:[ =]|["'], ?)`;
const ARGUMENT = String.raw`\s{0,40}[^,()\n]{1,200},`;
const LAST_ARGUMENT = String.raw`\s{0,40}[bu]?${QUOTED}\s{0,40}[,)\]]`;
const USER = String.raw`[\w.@\\$\{\}-]{1,80}`;
const PASSWORD = String.raw`(?<bare>[^\s"'\x60<>\\]{4,200})`;

/** Where commands, statements and calls take a password with no name before it. */
const PLACES = [
  String.raw`\b(?:mysql\w{0,8}|mariadb[\w-]{0,8}|7za?|(?:un)?rar)\b${LATER}-p${WORD}`,
  String.raw`\b(?:sshpass|(?:docker|podman|registry|az|oc|cf) login|mongo\w{0,8}|security [\w-]{1,30}|useradd|usermod)\b(?:${LATER})?(?<=[ "'])-p${THEN}?${WORD}`,
  String.raw`\b(?:sqlcmd|bcp|isql|zip|unzip|mosquitto_\w{3}|ipmitool|security import)\b${LATER}-P${THEN}?${WORD}`,
  String.raw`\b(?:redis|valkey)-cli\b${LATER}-a${THEN}${WORD}`,
  String.raw`\b(?:ldap\w{3,6}|security add-[\w-]{1,30})\b${LATER}-w${THEN}${WORD}`,
  String.raw`\bsnmp\w{3,8}\b${LATER}-[cAX] ${WORD}`,
  String.raw`\bopenssl\b${LATER}(?:-k |pass:)${WORD}`,
  String.raw`\b(?:curl|https?|lftp|smbclient)\b${LATER}(?:-[uUa] ?|--(?:proxy-)?(?:user|auth)[ =])["']?${USER}[:,%]${PASSWORD}`,
  String.raw`\b(?:htpasswd -\w{0,4}b\w{0,4}(?: \S{1,100}){1,2}|rabbitmqctl (?:add_user|change_password) \S{1,80}|net user \S{1,80}|/user:\S{1,80}) ${WORD}(?= ?(?:$|\r|[/>&]))`,
  String.raw`\b(?:echo|printf)(?: -n)? ["']?(?:${USER}:)?${PASSWORD}["']? ?\|(?= ?(?:sudo )?(?:chpasswd|passwd|kinit|-S|[^\n|]{0,100}-(?:password-stdin|passphrase-fd)))`,
  String.raw`\bConvertTo-SecureString (?:-String |-AsPlainText |-Force ){0,3}${QUOTED}`,
  String.raw`(?:\bIDENTIFIED (?:\w{1,40} ){0,2}BY|\bidentified (?:\w{1,40} ){0,2}by(?= (?:["']|\S{4,80};))|(?:USER|ROLE|LOGIN|WITH|ENCRYPTED) [^\n;]{0,80}?PASSWORD(?: ?=)?) N?${WORD}`,
  String.raw`^ ?(?:enable|username \S{1,80}(?: privilege \d\d?)?) (?:secret|password)(?: \d)? ${WORD}`,
  String.raw`^ ?snmp-server community ${WORD}`,
  String.raw`\bmachine \S{1,200}\s{1,20}login \S{1,80}\s{1,20}password ${WORD}`,
  String.raw`(?:\b(?:btoa|b64encode|base64_encode)\(b?["']|AUTH[=:] ?["']?|\bauth )[a-z]\w{1,30}[:/](?!/)${PASSWORD}`,
  String.raw`(?:\b(?:bcrypt\.hash\w{0,4}|crypt|\w{0,9}_?password_hash|hashpw|[Hh]ash_?[Pp]assword)|[Pp]assword["'\])]{1,4}\.(?:type|fill|send_?[Kk]eys))\(b?${QUOTED}`,
  // Go's and Oracle's connection strings.
  String.raw`(?<=["'\x60= ])\w{1,60}:${PASSWORD}@(?:tcp|unix)\(`,
  String.raw`(?:jdbc:oracle:\w{3,4}:|\b(?:sqlplus|expdp|impdp|rman target)(?: -\w{1,9})? ["']?)\w{1,60}/${PASSWORD}@`,
  String.raw`(?:[Ll]og[Ii]n|[Aa]uth(?:enticate|entication)?|Credentials?|simple_bind\w{0,2}|signIn\w{0,30})(?:=| = |: )?[([]${ARGUMENT}${LAST_ARGUMENT}`,
  String.raw`(?:getConnection|mysqli?(?:_connect)?|\bPDO|ldap_bind|DBI->connect)\((?:${ARGUMENT}){2}${LAST_ARGUMENT}`,
].map((source) => new RegExp(source, 'dgm'));

/** A key that is written out as numbers. */
const BYTES =
  /(?:key|secret)\w{0,20}[^\n=]{0,20}=[^\n=,]{0,40}?[{[(]\s{0,80}(?<bytes>(?:(?:\(byte\) ?)?(?:0x[\da-f]{2}|-?\d{1,3}),\s{0,80}){15,127}(?:0x[\da-f]{2}|-?\d{1,3}))/dgi;

export function findByPlace(scanned: ScannedText): Secret[] {
  const secrets: Secret[] = [];
  for (const place of PLACES) {
    for (const { groups = {}, indices } of scanned.text.matchAll(place)) {
      const [start = 0] = indices?.groups?.quoted ?? indices?.groups?.bare ?? [];
      const value = groups.quoted ?? groups.bare?.replace(/[;,)]$/, '') ?? '';
      const weighed = scanned.isCode(start) && !passwordShape(value) ? undefined : weigh(value, 'password');
      // The place may be mistaken, so a plain word is not reported.
      const strength = weighed === 'word' ? 'suspect' : weighed;
      if (strength) secrets.push({ start, value, kind: 'argument', strength, secondary: true });
    }
  }
  for (const { groups: { bytes = '' } = {}, indices } of scanned.text.matchAll(BYTES)) {
    // A table of key codes counts up or repeats itself, and a key does neither.
    const numbers = bytes.match(/0x\w\w|\d+/g)?.map(Number) ?? [];
    if (numbers.filter((each, at) => Math.abs(each - (numbers[at - 1] ?? each)) > 8).length < numbers.length / 2)
      continue;
    const [from = 0] = indices?.groups?.bytes ?? [];
    for (const { 0: value, index } of bytes.matchAll(/\S(?:.*\S)?/g)) {
      secrets.push({ start: from + index, value, kind: 'bytes', strength: 'suspect' });
    }
  }
  return secrets;
}
