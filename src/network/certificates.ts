import { readFile } from 'node:fs/promises';
import tls from 'node:tls';
import type { Environment } from '../options/table.js';
import { decode } from '../text/decode.js';

const VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export interface Trust {
  /** In PEM form: Node's own authorities, and those that the variables add. Absent when they add none. */
  authorities: string[] | undefined;
  /** What to do about a certificate that none of them signed. */
  remedy: string;
}

/** A variable that names no usable file fails no request by itself, as in Node, but the remedy points to it. */
export async function trustOf(env: Environment): Promise<Trust> {
  const extra: string[] = [];
  let remedy = 'Set NODE_EXTRA_CA_CERTS to a PEM file with the certificate of the authority that signed it.';
  for (const variable of VARIABLES) {
    const path = env[variable];
    if (!path) continue;
    const certificates = (await readFile(path).then(decode, () => '')).match(CERTIFICATE);
    if (certificates) extra.push(...certificates);
    else remedy += ` ${variable} now names no readable PEM certificate.`;
  }
  // From Node 22.15 on, this includes the system's authorities where the process was told to trust them.
  const { getCACertificates = () => tls.rootCertificates } = tls as { getCACertificates?: () => readonly string[] };
  return { authorities: extra.length > 0 ? [...new Set([...getCACertificates(), ...extra])] : undefined, remedy };
}
