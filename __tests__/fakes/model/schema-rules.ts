import type { Json } from './script.js';

const COMMON = ['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'const', 'anyOf'];
const ANNOTATIONS = ['description', 'title', 'default', '$schema', '$ref', '$defs', 'definitions'];
const ALLOWED = new Set([...COMMON, ...ANNOTATIONS, 'pattern', 'format', 'minItems']);

function nodesOf(schema: Json): Json[] {
  const named = [schema.properties, schema.$defs, schema.definitions].flatMap((each) => Object.values(each ?? {}));
  return [schema, ...[...named, ...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])].flatMap(nodesOf)];
}

function optionalIn(node: Json): string[] {
  return Object.keys(node.properties ?? {}).filter((name) => !node.required?.includes(name));
}

function isRecursive(root: Json, node: Json, followed: string[]): boolean {
  return nodesOf(node).some(({ $ref }) => {
    if (!$ref) return false;
    if (followed.includes($ref)) return true;
    const keys: string[] = $ref.split('/').slice(1);
    const target = keys.reduce((parent, key) => parent?.[key], root);
    return !$ref.startsWith('#') || !target || isRecursive(root, target, [...followed, $ref]);
  });
}

function openObjects(nodes: Json[]): string[] {
  const isOpen = nodes.some((node) => node.type === 'object' && node.additionalProperties !== false);
  return isOpen ? ['every object in a schema needs additionalProperties: false'] : [];
}

export function anthropicSchemaObjections(schema: Json): string[] {
  const nodes = nodesOf(schema);
  const unknown = nodes.flatMap(Object.keys).filter((keyword) => !ALLOWED.has(keyword));
  const unions = nodes.filter((node) => node.anyOf || Array.isArray(node.type));
  return [
    ...openObjects(nodes),
    ...unknown.map((keyword) => `the schema keyword ${keyword} is not supported`),
    ...(nodes.some((node) => node.minItems > 1) ? ['minItems must be 0 or 1'] : []),
    ...(nodes.flatMap(optionalIn).length > 24 ? ['a schema may have at most 24 optional parameters'] : []),
    ...(unions.length > 16 ? ['a schema may have at most 16 union-typed parameters'] : []),
    ...(isRecursive(schema, schema, []) ? ['a $ref must be local and not recursive'] : []),
  ];
}

export function openAiSchemaObjections(schema: Json): string[] {
  const nodes = nodesOf(schema);
  return [...openObjects(nodes), ...nodes.flatMap(optionalIn).map((name) => `'required' is missing '${name}'`)];
}
