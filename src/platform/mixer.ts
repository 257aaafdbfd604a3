import { Howl, Howler, type HowlOptions } from 'howler';
import manifest from '../../assets/sound/manifest.json';
import { Listeners } from './listeners';

export type Music = keyof typeof manifest.music;
/** One of the game's, or the bytes of a map's own MP3. */
export type Piece = Music | Uint8Array;
export type Bank = keyof typeof manifest.effects;
export type Sound = { [Name in Bank]: keyof (typeof manifest.effects)[Name] }[Bank];

export interface EffectOptions {
  volume?: number;
  /** 1 is as recorded; 2 is an octave up. */
  rate?: number;
  /** The share by which the pitch may stray, so that a repeated sound does not tire. */
  vary?: number;
}

interface Track {
  howl: Howl;
  /** From 0 to 1, before the player's volume. */
  level: number;
  voice?: number;
  /** As last given to howler. */
  volume?: number;
}

const URLS = import.meta.glob<string>('../../assets/sound/**/*.mp3', { query: '?url', import: 'default', eager: true });
// Decoded sound is large, and a tablet closes a tab that holds too much.
const MOST_PIECES_LOADED = 3;
/** Besides the menus' own. A boss's road needs them all. */
const MOST_BANKS_LOADED = 7;
const FADE_MS = 600;
const SAME_EFFECT_GAP_MS = 30;

const BANK_OF = new Map(
  Object.entries(manifest.effects).flatMap(([bank, effects]) =>
    Object.keys(effects).map((name) => [name, bank as Bank]),
  ),
);

export function isPiece(name: string): name is Music {
  return name in manifest.music;
}

function shipped(path: string, sprite: object): HowlOptions {
  return { src: URLS[`../../assets/sound/${path}.mp3`] ?? path, sprite: sprite as HowlOptions['sprite'] };
}

function sourceOf(piece: Piece): HowlOptions {
  if (typeof piece === 'string') return shipped(`music/${piece}`, { loop: [...manifest.music[piece].loop, true] });
  const src = URL.createObjectURL(new Blob([piece.slice()]));
  return { src, loop: true, onload: () => URL.revokeObjectURL(src) };
}

/** Starts a voice on a context that is running. */
function sound(howl: Howl, sprite?: string): number {
  // howler keeps its own note of the context's state, and never revises one that says `interrupted`.
  Object.assign(Howler, { state: 'running' });
  return howl.play(sprite);
}

function drop(howl: Howl): void {
  // howler reports a download that ends after this as a failure.
  howl.off('loaderror').unload();
}

/** All sound goes through here. It sets the volumes itself each frame, because howler's fades misreport them. */
class Mixer {
  readonly failed = new Listeners<[retry: () => void]>();
  readonly volumes = { music: 1, effects: 1 };

  /** Both in order of last use. */
  private readonly tracks = new Map<Piece, Track>();
  private readonly banks = new Map<Bank, Howl>();
  private readonly lastPlayedMs = new Map<string, number>();
  private piece: Piece | null = null;
  private guest: { piece: Music; share: number } | null = null;
  private ducking = 1;

  constructor() {
    Howler.autoSuspend = false;
    // howler's own unlocking leaves a refusal uncaught, which would count as a crash.
    Howler.autoUnlock = false;
  }

  get isAwake(): boolean {
    return Howler.ctx?.state === 'running';
  }

  /** Call within a tap or a key press: iOS stops the context on a lock or a call, and mutes it in silent mode. */
  wake(): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'playback';
    if (!this.isAwake) Howler.ctx?.resume().catch(() => undefined);
  }

  mute(muted: boolean): void {
    Howler.mute(muted);
  }

  loadBank(bank: Bank): Howl {
    const howl =
      this.banks.get(bank) ??
      this.load(shipped(`effects/${bank}`, manifest.effects[bank]), () => {
        this.banks.delete(bank);
        this.loadBank(bank);
      });
    this.banks.delete(bank);
    this.banks.set(bank, howl);
    for (const [oldest, unused] of [...this.banks].filter(([name]) => name !== 'ui').slice(0, -MOST_BANKS_LOADED)) {
      drop(unused);
      this.banks.delete(oldest);
    }
    return howl;
  }

  play(effect: Sound, { volume = 1, rate = 1, vary = 0 }: EffectOptions = {}): void {
    const bank = BANK_OF.get(effect);
    if (!bank) throw new Error(`No sound named "${effect}"`);
    const howl = this.loadBank(bank);
    const now = Date.now();
    // howler would queue these and play them all at once, late.
    if (howl.state() !== 'loaded' || !this.isAwake || this.volumes.effects * volume <= 0) return;
    if (now - (this.lastPlayedMs.get(effect) ?? 0) < SAME_EFFECT_GAP_MS) return;
    this.lastPlayedMs.set(effect, now);
    const voice = sound(howl, effect);
    howl.volume(Math.min(1, volume * this.volumes.effects), voice);
    howl.rate(rate * (1 + (Math.random() * 2 - 1) * vary), voice);
  }

  /** Fades from what is playing to this piece, or to silence. */
  music(piece: Piece | null): void {
    this.piece = piece;
    this.guest = null;
    this.ducking = 1;
    if (piece) this.loadPiece(piece);
  }

  /** Lets a second piece take a share of the music's place, from 0 to 1. */
  blend(piece: Music, share: number): void {
    this.guest = { piece, share };
    if (!this.tracks.has(piece)) this.loadPiece(piece);
  }

  /** Holds the music at a share of its volume, under a jingle or a pause. */
  duck(level: number): void {
    this.ducking = level;
  }

  update(elapsedMs: number): void {
    const step = elapsedMs / FADE_MS;
    for (const [piece, track] of this.tracks) {
      if (track.howl.state() !== 'loaded' || !this.isAwake) continue;
      track.level += Math.max(-step, Math.min(step, this.wantedLevel(piece) - track.level));
      if (track.level > 0) {
        track.voice ??= sound(track.howl, typeof piece === 'string' ? 'loop' : undefined);
        this.setVolume(track, track.voice);
      } else if (track.voice !== undefined && piece !== this.piece) {
        track.howl.stop();
        track.voice = track.volume = undefined;
      } else if (track.voice !== undefined) this.setVolume(track, track.voice);
    }
  }

  private setVolume(track: Track, voice: number): void {
    const volume = track.level * this.volumes.music;
    if (volume !== track.volume) track.howl.volume((track.volume = volume), voice);
  }

  private wantedLevel(piece: Piece): number {
    const share = this.guest && this.guest.piece !== this.piece ? this.guest.share : 0;
    if (piece === this.guest?.piece && piece !== this.piece) return share * this.ducking;
    // The host leaves sooner than the guest arrives: two keys at once would clash.
    return piece === this.piece ? Math.max(0, 1 - share * 2) * this.ducking : 0;
  }

  private loadPiece(piece: Piece): void {
    const track = this.tracks.get(piece) ?? {
      level: 0,
      howl: this.load(sourceOf(piece), () => {
        this.tracks.delete(piece);
        this.loadPiece(piece);
      }),
    };
    this.tracks.delete(piece);
    this.tracks.set(piece, track);
    // However many guests come, the host stays.
    const others = [...this.tracks].filter(([name]) => name !== this.piece);
    const oldest = others.slice(0, Math.max(0, this.tracks.size - MOST_PIECES_LOADED));
    // A map's own piece may be several times as long as the game's, so a silent one makes way for the next.
    const long = others.filter(([name, { level }]) => typeof name !== 'string' && level === 0);
    for (const [name, { howl }] of new Map([...oldest, ...(typeof piece === 'string' ? [] : long)])) {
      drop(howl);
      this.tracks.delete(name);
    }
  }

  private load(source: HowlOptions, retry: () => void): Howl {
    return new Howl({ ...source, format: ['mp3'], volume: 0, pool: 12, onloaderror: () => this.failed.tell(retry) });
  }
}

export const mixer = new Mixer();
