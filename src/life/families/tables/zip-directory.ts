import { strFromU8 } from 'fflate';

/** A file of a zip archive, as the archive's directory describes it. */
export interface ZipEntry {
  readonly path: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  /** Where its own header starts. */
  readonly offset: number;
}

const FILE_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 1;
/** Stands for a number that is in the Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const MAX_COMMENT_BYTES = 0xffff;
const ENCRYPTED_FLAG = 1;
const UTF8_FLAG = 1 << 11;
/** macOS and Linux write names in UTF-8, and do not always set the flag. */
const MADE_ON_UNIX = 3;

/** Reads the directory of a zip archive. fflate reads it too, but does not tell the checksums. */
export class ZipDirectory {
  constructor(private readonly bytes: Uint8Array) {}

  *entries(): Generator<ZipEntry> {
    const end = this.findEnd();
    const end64 =
      end >= 20 && this.number(end - 20, 4) === ZIP64_LOCATOR && this.number(end - 12, 8);
    const count = end64 ? this.number(end64 + 32, 8) : this.number(end + 10, 2);
    let at = end64 ? this.number(end64 + 48, 8) : this.number(end + 16, 4);
    for (let index = 0; index < count; index++) {
      if (this.number(at, 4) !== DIRECTORY_ENTRY) throw new Error('its directory is wrong');
      const flags = this.number(at + 8, 2);
      const isUtf8 = (flags & UTF8_FLAG) !== 0 || this.number(at + 5, 1) === MADE_ON_UNIX;
      const name = this.slice(at + 46, this.number(at + 28, 2));
      const fields = at + 46 + name.length;
      const fieldsEnd = fields + this.number(at + 30, 2);
      const wide = this.wideNumbers(fields, fieldsEnd);
      const [size, packedSize, offset] = [24, 20, 42]
        .map((place) => this.number(at + place, 4))
        .map((value) => (value === SEE_ZIP64 ? (wide.shift() ?? value) : value));
      yield {
        path: strFromU8(name, !isUtf8),
        isEncrypted: (flags & ENCRYPTED_FLAG) !== 0,
        method: this.number(at + 10, 2),
        crc: this.number(at + 16, 4),
        size,
        packedSize,
        offset,
      };
      at = fieldsEnd + this.number(at + 32, 2);
    }
    // A count that is too low would hide files.
    if (this.number(at, 4) === DIRECTORY_ENTRY) throw new Error('its directory is wrong');
  }

  packedBytesOf({ offset, packedSize }: ZipEntry): Uint8Array {
    if (this.number(offset, 4) !== FILE_HEADER) throw new Error('a header is wrong');
    const start = offset + 30 + this.number(offset + 26, 2) + this.number(offset + 28, 2);
    return this.slice(start, packedSize);
  }

  private findEnd(): number {
    const last = this.bytes.length - 22;
    for (let at = last; at >= Math.max(0, last - MAX_COMMENT_BYTES); at--) {
      if (this.number(at, 4) === DIRECTORY_END) return at;
    }
    throw new Error('it is cut short');
  }

  private wideNumbers(from: number, to: number): number[] {
    for (let at = from; at + 4 <= to; at += 4 + this.number(at + 2, 2)) {
      if (this.number(at, 2) !== ZIP64_FIELD) continue;
      const length = Math.min(3, this.number(at + 2, 2) >> 3);
      return Array.from({ length }, (_, index) => this.number(at + 4 + 8 * index, 8));
    }
    return [];
  }

  private number(at: number, length: number): number {
    return this.slice(at, length).reduceRight((sum, byte) => 256 * sum + byte, 0);
  }

  private slice(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length) throw new Error('it is cut short');
    return this.bytes.subarray(at, at + length);
  }
}
