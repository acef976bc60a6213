import { crc32 } from 'node:zlib';
import { anthropicDialect, messageFrames, MESSAGES_ERRORS } from './messages-dialect.js';
import type { Dialect, HttpFault, Json } from './script.js';

const ERRORS: Partial<Record<HttpFault, [status: number, type: string, message: string]>> = {
  overloaded: [503, 'ServiceUnavailableException', 'Bedrock is unable to process your request.'],
  'server-error': [500, 'InternalServerException', 'The system encountered an unexpected error.'],
  'rate-limit': [429, 'ThrottlingException', 'Too many requests, please wait before trying again.'],
  'bad-key': [403, 'UnrecognizedClientException', 'The security token included in the request is invalid.'],
  // Bedrock has no spend limit: a budget action takes the permission away.
  'spend-limit': [403, 'AccessDeniedException', 'Not authorized to perform bedrock:InvokeModel: explicit deny.'],
  billing: [403, 'AccessDeniedException', 'Model access is denied due to INVALID_PAYMENT_INSTRUMENT.'],
  'unknown-model': [400, 'ValidationException', 'The provided model identifier is invalid.'],
  'too-long': [400, 'ValidationException', 'Input is too long for requested model.'],
};

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** One message of application/vnd.amazon.eventstream: lengths, a checksum, string headers, payload, a checksum. */
function frame(fields: Record<string, string>, payload: Json): Buffer {
  const headers = Buffer.concat(
    Object.entries({ ...fields, ':content-type': 'application/json' }).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const body = Buffer.from(JSON.stringify(payload));
  const prelude = Buffer.concat([uint32(headers.length + body.length + 16), uint32(headers.length)]);
  const message = Buffer.concat([prelude, uint32(crc32(prelude)), headers, body]);
  return Buffer.concat([message, uint32(crc32(message))]);
}

function chunk(event: Json): Buffer {
  const bytes = Buffer.from(JSON.stringify(event)).toString('base64');
  return frame({ ':message-type': 'event', ':event-type': 'chunk' }, { bytes });
}

export const bedrockDialect: Dialect = {
  ...anthropicDialect,
  contentType: 'application/vnd.amazon.eventstream',

  frames: (request, output) => ({
    ...messageFrames(request, output, chunk),
    error: frame({ ':message-type': 'exception', ':exception-type': 'internalServerException' }, { message: 'Failed' }),
  }),

  error(fault, message) {
    const [status, type, usual] = ERRORS[fault] ?? [400, 'ValidationException', MESSAGES_ERRORS[fault][2]];
    return { status, body: { message: message ?? usual }, headers: { 'x-amzn-errortype': type } };
  },
};
