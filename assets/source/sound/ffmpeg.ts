import { spawnSync } from 'node:child_process';
import { ToolError } from '../../../src/tools/command-line';
import { RATE, type Signal } from './synth/signal';

const RAW = ['-f', 'f32le', '-ar', String(RATE), '-ac', '1'];

function ffmpeg(args: string[], input?: Signal): { stdout: Buffer; stderr: Buffer } {
  const source = input ? [...RAW, '-i', '-'] : [];
  const result = spawnSync('ffmpeg', ['-hide_banner', '-nostats', '-y', ...source, ...args], {
    input,
    maxBuffer: 2 ** 28,
  });
  if (result.error)
    throw new ToolError('Building sound needs ffmpeg, with libmp3lame, on the PATH.', { cause: result.error });
  if (result.status !== 0) throw new Error(`ffmpeg failed:\n${result.stderr.toString()}`);
  return result;
}

/** LAME's scale, on which 0 is the finest. Effects are short and some are in the first download, which music never is. */
export const QUALITY = { music: 2, effects: 7 };

/** A variable bit rate spends little on silence, and codes the same sound alike at both ends of a loop. */
export function encode(signal: Signal, path: string, quality: number): void {
  ffmpeg(
    ['-c:a', 'libmp3lame', '-q:a', String(quality), '-fflags', '+bitexact', '-flags:a', '+bitexact', path],
    signal,
  );
}

export function decode(path: string): Signal {
  return new Float32Array(new Uint8Array(ffmpeg(['-i', path, ...RAW, '-']).stdout).buffer);
}

/** Integrated loudness in LUFS and true peak in dB, by EBU R 128. */
export function loudness(signal: Signal): { lufs: number; truePeak: number } {
  const log = ffmpeg(['-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-'], signal).stderr.toString();
  const [, lufs, truePeak] =
    /Summary:[^]*?I: +(\S+) LUFS[^]*Peak: +(\S+) dBFS/.exec(log.slice(log.lastIndexOf('Summary:'))) ?? [];
  if (!lufs) throw new Error(`ffmpeg gave no loudness:\n${log}`);
  return { lufs: Number(lufs), truePeak: Number(truePeak) };
}

/** Short sounds are padded, or ffmpeg draws them black. */
export function drawSpectrogram(signal: Signal, path: string, highestHertz: number): void {
  ffmpeg(
    ['-lavfi', `apad=whole_dur=20,aresample=${2 * highestHertz},showspectrumpic=s=1700x512:drange=70:limit=-15`, path],
    signal,
  );
}
