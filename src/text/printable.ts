/** Controls other than tab and newline, and characters that hide text or reorder it. */
const UNSEEN = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u200B\u2028\u2029\u2060-\u2064\uFEFF\u{E0000}-\u{E007F}]/gu;

/** Spells out each character that a reader would not see, or that a terminal would obey. */
export function reveal(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16).toUpperCase()}}`);
}

export function withoutUnseen(text: string): string {
  return text.replace(UNSEEN, '');
}

/** Safe for a terminal or a CI log: no escape sequence or workflow command survives. */
export function printable(text: string): string {
  return reveal(text.replaceAll('\r\n', '\n'))
    .replaceAll('##[', '## [')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
