import { ReviewError } from '../errors.js';
import { didYouMean } from '../text/phrases.js';

const PLACEHOLDERS = ['DIFF', 'RULES', 'CONTEXT', 'FILE_LIST', 'PR_TITLE', 'PR_BODY', 'PR_AUTHOR'] as const;
export type TemplateValues = Record<(typeof PLACEHOLDERS)[number], string>;

/** Not `${{ … }}`, which a template about workflows may well quote. */
const PLACEHOLDER = /(?<!\$)\{\{ *([\w-]+) *\}\}/g;

function namesIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name.toUpperCase());
}

/** Returns the template, completed so that it cannot keep the diff or the rules from the model. */
export function parseTemplate(text: string, path: string): string {
  const names = namesIn(text);
  const unknown = names.find((name) => !PLACEHOLDERS.some((known) => known === name));
  if (unknown) {
    const hint = didYouMean(unknown, PLACEHOLDERS) || ` Use ${PLACEHOLDERS.join(', ')}.`;
    throw new ReviewError('options', `The prompt ${path} has an unknown placeholder {{${unknown}}}.${hint}`);
  }
  const missing = ['RULES', 'DIFF'].filter((name) => !names.includes(name));
  return [text.replaceAll('\r\n', '\n').trim(), ...missing.map((name) => `{{${name}}}`)].join('\n\n');
}

/** One pass, so that a placeholder inside a value stays text. */
export function fillTemplate(template: string, values: TemplateValues): string {
  return template.replace(PLACEHOLDER, (_match, name: string) => values[name.toUpperCase() as keyof TemplateValues]);
}
