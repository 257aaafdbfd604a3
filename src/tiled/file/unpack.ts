import { Decompress as Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { Refusal } from '../problem';

/** Deflate grows a thousandfold at most, so feeding it this little at a time bounds what is made past the size. */
const SIP_BYTES = 4096;
const ZSTD_WINDOW_BYTES = 8 * 1024 * 1024;

/** The bytes of a layer in base64, packed or not. Unpacking stops as soon as there are more than `size`. */
export function unpack(base64: string, compression: string, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (part: Uint8Array): void => {
    if (length + part.length > size) {
      throw new Refusal(`its data unpacks past the limit of the ${size / 4} cells that it declares.`);
    }
    bytes.set(part, length);
    length += part.length;
  };

  try {
    const packed = fromBase64(base64);
    if (compression === '') take(packed);
    else if (compression === 'zlib' || compression === 'gzip') feed(new Inflate(take), packed);
    else if (compression === 'zstd') new Unzstd(take).push(zstdFrame(packed, size), true);
    else throw new Refusal(`unknown compression "${compression}". Choose from: zlib, gzip, zstd.`);
  } catch (thrown) {
    throw thrown instanceof Refusal
      ? thrown
      : new Refusal(`its ${compression || 'base64'} data is cut off or damaged.`);
  }
  return bytes.subarray(0, length);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function feed(stream: Inflate, packed: Uint8Array): void {
  for (let start = 0; start < packed.length; start += SIP_BYTES) {
    stream.push(packed.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= packed.length);
  }
}

/**
 * The first frame, which is all that Tiled writes. The decoder allocates whatever window a frame asks for and shifts
 * it at every block, so both are bounded here first. The layout is that of RFC 8878, section 3.1.1.
 */
function zstdFrame(packed: Uint8Array, size: number): Uint8Array {
  const read = (start: number, length: number): number => {
    if (start + length > packed.length) throw new RangeError('The frame ends early');
    return packed.subarray(start, start + length).reduceRight((value, byte) => value * 256 + byte, 0);
  };
  if (read(0, 4) !== 0xfd2fb528) throw new RangeError('Not a zstd frame');

  const flags = read(4, 1);
  const singleSegment = (flags >> 5) & 1;
  const sizeAt = 6 - singleSegment + ((1 << (flags & 3)) >> 1);
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  const window = singleSegment ? read(sizeAt, sizeBytes) : 2 ** (10 + (read(5, 1) >> 3));
  const tooLarge = new Refusal(`its zstd data asks for memory past the limit for ${size / 4} cells.`);
  if (window > ZSTD_WINDOW_BYTES) throw tooLarge;

  let end = sizeAt + sizeBytes;
  for (let blocksLeft = 16 + size / 1024; blocksLeft > 0; blocksLeft--) {
    const header = read(end, 3);
    const isOneByteRepeated = ((header >> 1) & 3) === 1;
    end += 3 + (isOneByteRepeated ? 1 : header >> 3);
    if (header & 1) return packed.subarray(0, end + (flags & 4));
  }
  throw tooLarge;
}
