import type { Severity } from '../../options/table.js';
import { isTest } from '../../plan/risk.js';
import { isInert } from './file-roles.js';

export interface Hidden {
  name: 'bidirectional' | 'invisible-text' | 'invisible-character';
  severity: Severity;
  title: string;
  detail: string;
  /** Where in the line the first such character is. */
  index: number;
}

const SUSPECT = /\p{Default_Ignorable_Code_Point}/u;
const REORDERING = /[\u202A\u202B\u202D\u202E\u2066-\u2068]/;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
/** An embedding or isolate that closes before any quote or comment mark, so that it reorders only its own words. */
const CONTAINED =
  /[\u202A\u202B][^\u202A-\u202E\u2066-\u2069"'`*/#]{0,500}\u202C|[\u2066-\u2068][^\u202A-\u202E\u2066-\u2069"'`*/#]{0,500}\u2069/g;
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/gu;
/** Tag characters spell ASCII, and a run of selectors or zero-width characters spells bytes. */
const PAYLOAD = /[\u{E0020}-\u{E007E}]|[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{4}|[\u200B-\u200D\u2060-\u2064]{8}/u;
/** Inside a Latin name or word, or a Hangul filler, which is a name all by itself. */
const IN_A_NAME =
  /(?<=\w)(?:\u00AD|\u200B|\u200C|\u200D|[\u2060-\u2064]|\uFEFF){1,7}(?=\w)|(?<!\p{sc=Hangul})[\u115F\u1160\u3164\uFFA0](?!\p{sc=Hangul})/u;

/** Nobody reads a longer line, so its order deceives nobody. Minifiers turn escapes into the characters. */
const LONGEST_READ_LINE = 5000;

/** The worst way in which a line reads differently to a person and to a compiler or a model. */
export function findHidden(line: string, path: string): Hidden | undefined {
  if (!SUSPECT.test(line)) return undefined;
  const payload = line.replace(FLAG, blank).search(PAYLOAD);
  if (payload !== -1) {
    return {
      name: 'invisible-text',
      severity: 'high',
      title: 'Invisible text',
      detail: 'This line carries characters that no editor shows, but that a program or a model can read as text.',
      index: payload,
    };
  }
  if (isInert(path)) return undefined;

  const reordering = line.replace(CONTAINED, blank).search(REORDERING);
  if (reordering !== -1) {
    // Text pasted from a right-to-left editor often has a stray embedding, but never an override.
    const pasted = RIGHT_TO_LEFT.test(line) && !/[\u202D\u202E]/.test(line);
    return {
      name: 'bidirectional',
      severity: pasted || line.length > LONGEST_READ_LINE ? 'medium' : 'high',
      title: 'Bidirectional control character in code',
      detail:
        'It changes the order in which the line is shown, so a reader can see other code than the code that runs.',
      index: reordering,
    };
  }

  const inName = line.search(IN_A_NAME);
  if (inName === -1) return undefined;
  const filler = /[\u115F\u1160\u3164\uFFA0]/.test(line.charAt(inName));
  return {
    name: 'invisible-character',
    severity: isTest(path) ? 'low' : filler ? 'high' : 'medium',
    title: 'Invisible character in code',
    detail: 'It makes a name or a string differ from another that looks the same.',
    index: inName,
  };
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
