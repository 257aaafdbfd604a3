/** In kbit/s, for layer III: of MPEG 1, and of the later two. */
const BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
const SAMPLE_RATES = [44_100, 48_000, 32_000];
/** By the header's version, what the sample rate is divided by. */
const DIVISORS = [4, 0, 2, 1];

function frameAt(bytes: Uint8Array, at: number): { length: number; seconds: number } | undefined {
  if (bytes[at] !== 0xff) return undefined;
  const [, kind = 0, rates = 0] = bytes.subarray(at, at + 3);
  const divisor = DIVISORS[(kind >> 3) & 3];
  const [kilobits, hertz] = [BIT_RATES[Number(divisor !== 1)]?.[rates >> 4], SAMPLE_RATES[(rates >> 2) & 3]];
  if ((kind & 0xe6) !== 0xe2 || !divisor || !kilobits || !hertz) return undefined;
  const samples = divisor === 1 ? 1152 : 576;
  const length = Math.floor((samples * kilobits * 125 * divisor) / hertz) + ((rates >> 1) & 1);
  return { length, seconds: (samples * divisor) / hertz };
}

/** How long an MP3 plays, without decoding it; 0 for any other file. A frame counts only in a run, as a tag may mimic one. */
export function mp3Seconds(bytes: Uint8Array): number {
  let seconds = 0;
  for (let at = 0; at < bytes.length;) {
    const frame = frameAt(bytes, at);
    const next = frame && frameAt(bytes, at + frame.length);
    const isReal = frame && next && frameAt(bytes, at + frame.length + next.length);
    seconds += isReal ? frame.seconds : 0;
    at += isReal ? frame.length : 1;
  }
  return seconds;
}
