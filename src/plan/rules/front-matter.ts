import { splitList } from '../../options/values.js';

export interface RuleText {
  body: string;
  /** Empty when the front matter names none. */
  globs: string[];
  always: boolean;
  /** The file asks not to be used for reviews. */
  excluded: boolean;
}

/** It opens with a key, unlike the text under a horizontal rule. */
const FRONT_MATTER = /^---[ \t]*\n((?:\n*(?:#.*\n)*[\w-]+:[^]*?\n)??)---[ \t]*(?:\n|$)/;
const GLOB_KEYS = ['paths', 'globs', 'applyTo'];

export async function parseRuleText(text: string): Promise<RuleText> {
  const [whole = '', matter = ''] = FRONT_MATTER.exec(text) ?? [];
  const fields = await fieldsOf(matter);
  const globs = GLOB_KEYS.flatMap((key) => fields.get(key) ?? []);
  const always = fields.get('alwaysApply')?.[0]?.toLowerCase() === 'true';
  const excluded = fields.get('excludeAgent')?.includes('code-review') ?? false;
  return { body: text.slice(whole.length).trim(), globs: always ? [] : globs, always, excluded };
}

/** Reads each key apart, since Cursor writes values that are not YAML, such as `globs: *.ts, *.tsx`. */
async function fieldsOf(matter: string): Promise<Map<string, string[]>> {
  const fields = new Map<string, string[]>();
  for (const entry of matter.split(/^(?=[\w-]+:)/m)) {
    const key = /^[\w-]+(?=:)/.exec(entry)?.[0];
    if (!key) continue;
    const { parse } = await import('yaml');
    let value: unknown;
    try {
      value = (parse(entry, { schema: 'failsafe', logLevel: 'error' }) as Record<string, unknown>)[key];
    } catch {
      value = undefined;
    }
    const items = [value].flat();
    const typed = entry.slice(key.length + 1).trim();
    // YAML takes an unquoted `!dist/**` for a tag on an empty value.
    const valid = items.every((item): item is string => typeof item === 'string' && item !== '');
    fields.set(key, (valid ? items : [typed.replace(/^\[([^]*)\]$/, '$1')]).flatMap(splitList));
  }
  return fields;
}
