import type { JsonSchema } from '../model.js';

/** OpenAI's strict mode wants every property required, so an optional one becomes one that may be null. */
export function strictSchema(schema: JsonSchema): JsonSchema {
  const { properties, items, anyOf, $defs } = schema as {
    properties?: Record<string, JsonSchema>;
    items?: JsonSchema;
    anyOf?: JsonSchema[];
    $defs?: Record<string, JsonSchema>;
  };
  const required = (schema.required ?? []) as string[];
  return {
    ...schema,
    ...(items && { items: strictSchema(items) }),
    ...(anyOf && { anyOf: anyOf.map(strictSchema) }),
    ...($defs && { $defs: strictEach($defs, () => false) }),
    ...(properties && {
      properties: strictEach(properties, (name) => !required.includes(name)),
      required: Object.keys(properties),
    }),
  };
}

function strictEach(schemas: Record<string, JsonSchema>, mayBeNull: (name: string) => boolean): JsonSchema {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => {
      const strict = strictSchema(schema);
      return [name, mayBeNull(name) ? { anyOf: [strict, { type: 'null' }] } : strict];
    }),
  );
}
