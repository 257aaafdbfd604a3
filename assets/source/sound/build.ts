import { existsSync } from 'node:fs';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { BANKS } from './effects';
import type { Bank } from './effects/kit';
import { decode, drawSpectrogram, encode, loudness, QUALITY } from './ffmpeg';
import { PIECES } from './music';
import { loopMs, perform } from './perform';
import type { Piece } from './score';
import { bankSprite, LOOP_MARGIN_MS, loopSprite, type Span } from './sprites';
import { amplify, fromDecibels, mix, peak, samples, type Signal, toDecibels } from './synth/signal';

const OUTPUT = fileURLToPath(new URL('../../sound', import.meta.url));
const MANIFEST = `${OUTPUT}/manifest.json`;
const PREVIEWS = fileURLToPath(new URL('../../../screens/sound', import.meta.url));

const TARGET_LUFS = -18;
const TOLERANCE_LU = 2;
const HIGHEST_PEAK = -1;
const ENCODER_HEADROOM = 1;
const WORST_SEAM = -30;
const LEAST_CLEARANCE = 28;

interface Manifest {
  music: Record<string, { loop: Span }>;
  effects: Record<string, Record<string, Span>>;
}

/** The largest difference, in dB, between the 2 ms that follow the loop's end and the 2 ms it jumps back to. */
function seam(decoded: Signal, start: number, end: number): number {
  const after = (index: number): Signal => decoded.subarray(index, index + samples(0.002));
  return toDecibels(peak(mix(after(start), [after(end), -1])));
}

/** How far, in dB, the source lies above the noise that encoding has added to it. */
function clearance(source: Signal, decoded: Signal): number {
  const energy = (signal: Signal): number => signal.reduce((total, value) => total + value * value, 0);
  return toDecibels(Math.sqrt(energy(source) / energy(mix(decoded, [source, -1]))));
}

async function report(name: string, path: string, figures: string, withinLimits: boolean): Promise<void> {
  const line = `${name.padEnd(14)} ${((await stat(path)).size / 1000).toFixed(0).padStart(4)} kB, ${figures}`;
  if (!withinLimits) throw new Error(`Outside the limits in docs/reference/sound.md: ${line}`);
  console.error(line);
}

async function buildPiece(name: string, piece: Piece, withPreview: boolean): Promise<Span> {
  const path = `${OUTPUT}/music/${name}.mp3`;
  const loop = perform(piece);
  const raw = loudness(loop);
  const gain = Math.min(TARGET_LUFS - raw.lufs, HIGHEST_PEAK - ENCODER_HEADROOM - raw.truePeak);
  const source = loopSprite(amplify(loop, fromDecibels(gain)));
  encode(source, path, QUALITY.music);

  const decoded = decode(path);
  const start = samples(LOOP_MARGIN_MS / 1000);
  const { lufs, truePeak } = loudness(decoded.slice(start, start + loop.length));
  const jump = seam(decoded, start, start + loop.length);
  const clear = clearance(source, decoded);
  if (withPreview) drawSpectrogram(decoded, `${PREVIEWS}/music-${name}.png`, 2500);
  const withinLimits =
    Math.abs(lufs - TARGET_LUFS) <= TOLERANCE_LU &&
    truePeak < HIGHEST_PEAK &&
    jump < WORST_SEAM &&
    clear >= LEAST_CLEARANCE;
  await report(
    `music/${name}`,
    path,
    `${loopMs(piece) / 1000} s, ${lufs} LUFS, peak ${truePeak} dB, noise ${clear.toFixed(1)} dB under, seam ${jump === -Infinity ? 'exact' : `${jump.toFixed(0)} dB`}`,
    withinLimits,
  );
  return [LOOP_MARGIN_MS, loopMs(piece)];
}

async function buildBank(name: string, bank: Bank, withPreview: boolean): Promise<Record<string, Span>> {
  const path = `${OUTPUT}/effects/${name}.mp3`;
  const { signal, spans } = bankSprite(bank);
  encode(signal, path, QUALITY.effects);

  const decoded = decode(path);
  const { truePeak } = loudness(decoded);
  if (withPreview) drawSpectrogram(decoded, `${PREVIEWS}/effects-${name}.png`, 8000);
  await report(
    `effects/${name}`,
    path,
    `${Object.keys(spans).length} effects, peak ${truePeak} dB`,
    truePeak < HIGHEST_PEAK,
  );
  return spans;
}

/** Every file that the build can write, without its ending. */
export const SOUND_FILES = [
  ...Object.keys(PIECES).map((name) => `music/${name}`),
  ...Object.keys(BANKS).map((name) => `effects/${name}`),
];

/** Renders the `wanted` files, and any that the manifest lacks. The rest keep their place in it. */
export async function buildSound(withPreviews: boolean, wanted: readonly string[]): Promise<void> {
  for (const folder of [`${OUTPUT}/music`, `${OUTPUT}/effects`, ...(withPreviews ? [PREVIEWS] : [])]) {
    await mkdir(folder, { recursive: true });
  }
  const built: Manifest = { music: {}, effects: {} };
  const before = existsSync(MANIFEST) ? (JSON.parse(await readFile(MANIFEST, 'utf8')) as Manifest) : built;
  for (const [name, piece] of Object.entries(PIECES)) {
    const kept = wanted.includes(`music/${name}`) ? undefined : before.music[name];
    built.music[name] = kept ?? { loop: await buildPiece(name, piece, withPreviews) };
  }
  for (const [name, bank] of Object.entries(BANKS)) {
    const kept = wanted.includes(`effects/${name}`) ? undefined : before.effects[name];
    built.effects[name] = kept ?? (await buildBank(name, bank, withPreviews));
  }
  const manifest = JSON.stringify(built, null, 2).replace(/\[\s+(\d+),\s+(\d+)\s+\]/g, '[$1, $2]');
  await writeFile(MANIFEST, `${manifest}\n`);
}
