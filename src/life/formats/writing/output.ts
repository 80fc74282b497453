const CHUNK_BYTES = 1 << 16;

/** Collects a file's bytes in chunks, since the whole may be larger than a string can be. */
export class Output {
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private chunk = new Uint8Array(CHUNK_BYTES);
  private used = 0;

  byte(code: number): void {
    if (this.used === CHUNK_BYTES) this.startChunk();
    this.chunk[this.used++] = code;
  }

  ascii(text: string): void {
    for (let at = 0; at < text.length; at++) this.byte(text.charCodeAt(at));
  }

  repeat(character: string, count: number): void {
    for (let left = count; left > 0;) {
      if (this.used === CHUNK_BYTES) this.startChunk();
      const length = Math.min(left, CHUNK_BYTES - this.used);
      this.chunk.fill(character.charCodeAt(0), this.used, this.used + length);
      this.used += length;
      left -= length;
    }
  }

  /** Lines of any text, as UTF-8. */
  lines(lines: readonly string[]): void {
    const encoder = new TextEncoder();
    for (const line of lines) for (const code of encoder.encode(`${line}\n`)) this.byte(code);
  }

  finish(): Uint8Array<ArrayBuffer>[] {
    return [...this.chunks, this.chunk.slice(0, this.used)];
  }

  private startChunk(): void {
    this.chunks.push(this.chunk);
    this.chunk = new Uint8Array(CHUNK_BYTES);
    this.used = 0;
  }
}
