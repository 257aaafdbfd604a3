import { harp, marimba } from '../synth/instruments';
import { mix, type Signal } from '../synth/signal';
import { BRONZE, hiss, hollow, IRON, ring, SILVER, tone, voice, WOOD, type Vowel } from '../synth/sources';
import {
  type Bank,
  burst,
  clang,
  clink,
  creak,
  every,
  FAINT,
  knock,
  LOUD,
  notes,
  PLAIN,
  punch,
  rumble,
  scatter,
  series,
  SOFT,
  sparkle,
  thud,
  whoosh,
} from './kit';

/** A pawl that runs over its teeth, each `rise` times higher than the last. */
const ratchet = (count: number, gap: number, pitch: number, rise: number): Signal =>
  series(every(gap, count), (i) => mix(ring(pitch * rise ** i, 0.05, IRON), [burst([2400], 0.012), 0.5]));
/** Every switch ends on these two notes, so that a new kind is known by ear. */
const done = (): Signal => notes(marimba, 'G4 D5:3', 0.075);
const escapement = (pitch: number): Signal => mix(ring(pitch, 0.06, WOOD), [ring(pitch * 2.9, 0.03, IRON), 0.35]);
const syllable = (pitches: number[], vowels: Vowel[], vibrato: [number, number] = [7, 0.012]): Signal =>
  voice(pitches, 0.085, vowels, { vibrato, attack: 0.008 });

export const works: Bank = {
  lever: [PLAIN, () => mix([ratchet(3, 0.035, 520, 1.12), 0.6], [thud(130, 0.12), 1, 0.11], [done(), 0.6, 0.14])],
  bell: [
    PLAIN,
    () =>
      mix(ring(784, 1.3, BRONZE), [burst([3200], 0.015), 0.4], [ring(784, 1, BRONZE), 0.45, 0.27], [done(), 0.3, 0.1]),
  ],
  plate: [PLAIN - 1, () => mix([burst([700, 300], 0.07), 0.5], [thud(110, 0.12), 1, 0.04], [done(), 0.7, 0.08])],
  toll: [
    PLAIN,
    () =>
      mix(
        [scatter(4, 0.2, 2100, SILVER, 0.1), 0.7],
        [knock(260), 0.8, 0.2],
        [clink(2349, 0.5), 0.7, 0.26],
        [done(), 0.6, 0.26],
      ),
  ],
  scales: [
    PLAIN - 1,
    () =>
      mix(
        [creak([110, 170], 0.25), 0.7],
        [scatter(3, 0.15, 1900, SILVER, 0.1), 0.4],
        [clang(660, 0.3), 0.5, 0.25],
        [done(), 0.8, 0.27],
      ),
  ],
  unlock: [
    PLAIN,
    () =>
      mix(
        [clink(1700, 0.06), 0.5],
        [ratchet(3, 0.04, 900, 1.2), 0.5, 0.05],
        [clang(390, 0.16), 0.9, 0.2],
        [done(), 0.7, 0.24],
      ),
  ],
  switchRefused: [
    PLAIN - 2,
    () =>
      mix(
        [ratchet(4, 0.045, 340, 1), 0.5],
        [series([0, 0.15], (i) => tone([196 - 31 * i, 185 - 31 * i], 0.12, { timbre: hollow })), 1, 0.06],
      ),
  ],
  clockTick: [PLAIN - 4, () => escapement(1250)],
  clockTock: [PLAIN - 4, () => escapement(940)],
  clockOut: [
    PLAIN - 2,
    () =>
      mix(
        [series(every(0.032, 8), () => ring(1568, 0.09, BRONZE), 0.92), 0.7],
        [notes(marimba, 'D5 G4:3', 0.09), 0.8, 0.2],
      ),
  ],
  gateOpen: [
    PLAIN - 1,
    () =>
      mix(
        [clang(220, 0.12), 0.6],
        [ratchet(9, 0.05, 380, 1.06), 0.7, 0.04],
        [rumble(0.5), 0.7],
        [knock(190), 0.8, 0.5],
      ),
  ],
  gateShut: [
    LOUD - 2,
    () => mix([ratchet(4, 0.028, 620, 0.88), 0.5], [punch(75, 0.3), 1, 0.12], [clang(165, 0.45), 0.6, 0.12]),
  ],
  setGoing: [
    PLAIN - 2,
    () =>
      mix(
        [ratchet(7, 0.055, 300, 1.13), 0.6],
        [tone([70, 150], 0.45, { timbre: hollow, attack: 0.1 }), 0.6],
        [sparkle('G5 D6:3'), 0.5, 0.35],
      ),
  ],
  glance: [SOFT, () => whoosh([400, 1500, 700], 0.45)],
  keyTaken: [
    LOUD - 2,
    () =>
      mix(
        [scatter(3, 0.1, 2600, SILVER, 0.12), 0.5],
        [notes(harp, `D5' G5' B5'`, 0.06), 0.7],
        [sparkle('D6 G6:5', 0.08), 0.8, 0.18],
      ),
  ],
  doorOpen: [
    PLAIN - 2,
    () => mix([clang(700, 0.05), 0.5], [creak([95, 190, 160], 0.28), 1, 0.04], [whoosh([900, 250], 0.3), 0.4, 0.12]),
  ],
  doorShut: [PLAIN - 3, () => mix(thud(105, 0.14), [clang(760, 0.05), 0.35, 0.05])],
  hamSwing: [SOFT, () => mix(whoosh([260, 800, 330], 0.42), [creak([75, 60], 0.2), 0.3, 0.2])],
  // These two swell and die, so that repeats join into one sound.
  cheeseRoll: [FAINT + 3, () => hiss([190, 260, 190], 0.5, { attack: 0.12, release: 0.2, flutter: [11, 0.8] })],
  millGrind: [
    FAINT + 3,
    () => mix(hiss([650, 800, 650], 0.5, { attack: 0.12, release: 0.2, q: 3, flutter: [38, 0.8] }), [rumble(0.5), 0.4]),
  ],
  sputter: [
    SOFT + 1,
    () => series([0, 0.11, 0.19, 0.33, 0.4, 0.47], (i) => burst([700 + 190 * (i % 3), 350], 0.05), 1.1),
  ],
  flare: [
    PLAIN - 4,
    () =>
      mix(
        [thud(70, 0.14), 0.6],
        hiss([300, 1100, 600, 450], 0.75, { attack: 0.04, decay: 1.6, release: 0.3, flutter: [23, 0.4] }),
      ),
  ],
  singe: [PLAIN - 2, () => hiss([4200, 2600], 0.35, { decay: 2.5, flutter: [60, 0.7] })],
  bonk: [PLAIN, () => mix(punch(110, 0.14), [tone([420, 170], 0.16, { timbre: hollow, decay: 3 }), 0.8])],
  putOut: [
    PLAIN - 3,
    () => mix(hiss([3000, 1300, 500], 0.5, { decay: 2.5, release: 0.2 }), [tone([520, 130], 0.35, { decay: 2 }), 0.5]),
  ],
  millerVoice: [SOFT + 1, () => syllable([135, 120], ['m', 'o'])],
  guardVoice: [SOFT + 1, () => syllable([165, 172], ['u', 'a'])],
  grannyVoice: [SOFT, () => syllable([345, 320], ['e', 'i'], [24, 0.06])],
  childVoice: [SOFT, () => syllable([450, 530], ['i', 'a'])],
};
