export const MASK = '[masked]';

/** Masking anything shorter would shred ordinary text. */
const SHORTEST_SECRET = 6;

/** The secrets that one run knows of. Every prompt and output passes through it. */
export class Redactor {
  /** Keyed by their first characters, so that a scan costs the same for one secret as for thousands. */
  private readonly forms = new Map<string, string[]>();

  /** Registers a secret, with its base64, hex and URL encodings. */
  add(secret: string | undefined): void {
    const value = secret?.trim() ?? '';
    if (value.length < SHORTEST_SECRET) return;
    const bytes = Buffer.from(value);
    const base64 = bytes.toString('base64').replace(/=+$/, '');
    const escaped = JSON.stringify(value).slice(1, -1);
    for (const form of [value, escaped, base64, bytes.toString('hex'), encodeURIComponent(bytes.toString())]) {
      const start = form.slice(0, SHORTEST_SECRET);
      const known = this.forms.get(start) ?? [];
      if (known.includes(form)) continue;
      this.forms.set(
        start,
        [...known, form].sort((a, b) => b.length - a.length),
      );
    }
  }

  redact(text: string): string {
    if (this.forms.size <= 64 && ![...this.forms.keys()].some((start) => text.includes(start))) return text;
    let result = '';
    let copied = 0;
    for (let at = 0; at < text.length; at++) {
      const form = this.forms.get(text.slice(at, at + SHORTEST_SECRET))?.find((each) => text.startsWith(each, at));
      if (!form) continue;
      result += text.slice(copied, at) + MASK;
      copied = at + form.length;
      at = copied - 1;
    }
    return result + text.slice(copied);
  }

  /** A copy of a JSON value with every string in it redacted. */
  redactJson<T>(value: T): T {
    return JSON.parse(
      JSON.stringify(value, (_key, each: unknown) => (typeof each === 'string' ? this.redact(each) : each)),
    ) as T;
  }
}
