import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';

interface Operation {
  method: string;
  path: string;
  parameters: object;
  body?: object;
}

const { operations } = JSON.parse(readFileSync(new URL('openapi.json', import.meta.url), 'utf8'), (_key, value) =>
  // The spec admits unknown keys, which GitHub ignores. Here they are misspellings.
  value?.properties ? { ...value, additionalProperties: false } : value,
) as { operations: Record<string, Operation> };

const lenient = { strict: false, validateSchema: false, validateFormats: false } as const;
const bodies = new Ajv(lenient);
const addresses = new Ajv({ ...lenient, coerceTypes: true });

/** Finds the operation of GitHub's published spec that a request is for, and says how the request departs from it. */
export function matchOperation(method: string, url: URL, body: unknown) {
  for (const [id, operation] of Object.entries(operations)) {
    const pattern = new RegExp(`^${operation.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    const match = method === operation.method && pattern.exec(url.pathname);
    if (!match) continue;
    const inPath = Object.entries(match.groups!).map(([name, value]) => [name, decodeURIComponent(value)]);
    const parameters = Object.fromEntries([...url.searchParams, ...inPath]);
    const wellAddressed: boolean = addresses.validate(operation.parameters, parameters);
    let problem;
    if (!wellAddressed) problem = addresses.errorsText();
    else if (!bodies.validate(operation.body ?? { type: 'null' }, body ?? null)) problem = bodies.errorsText();
    else if (parameters.per_page > 100) problem = 'per_page is over 100';
    return { id, parameters, problem };
  }
  return undefined;
}
