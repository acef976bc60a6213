/** Reads fields from a stream, and holds no more of each than the caller keeps. */
export class ByteReader {
  private rest: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer, void>) {}

  /** The bytes before the next `delimiter`, which is consumed. Undefined at the end of the stream. */
  async until(delimiter: '\n' | '\0', keep: number): Promise<Buffer | undefined> {
    const field = await this.read((chunk) => chunk.indexOf(delimiter), keep);
    this.rest = this.rest.subarray(1);
    return field;
  }

  /** The next `size` bytes. Undefined if the stream ends first. */
  take(size: number, keep: number): Promise<Buffer | undefined> {
    return this.read((chunk, passed) => (size - passed <= chunk.length ? size - passed : -1), keep);
  }

  private async read(endIn: (chunk: Buffer, passed: number) => number, keep: number): Promise<Buffer | undefined> {
    const kept: Buffer[] = [];
    for (let passed = 0; ;) {
      const end = endIn(this.rest, passed);
      const length = end < 0 ? this.rest.length : end;
      if (passed < keep) kept.push(this.rest.subarray(0, Math.min(length, keep - passed)));
      passed += length;
      if (end >= 0) {
        this.rest = this.rest.subarray(end);
        return Buffer.concat(kept);
      }
      const next = await this.chunks.next();
      if (next.done) return undefined;
      this.rest = next.value;
    }
  }
}
