import type { Verdict } from '../../bots/road/check';
import type { Finding } from '../../bots/road/finding';
import type { Level } from '../../rules/road/level';
import type { LoadedLevel } from '../../tiled/load-level';

/**
 * Checks a level, and leaves out each finding that goes away once the causes that the reader has named are mended.
 * If one of those failed the level, the causes become errors in its place.
 */
export function checkWithoutSymptoms(
  level: Level,
  meant: LoadedLevel['meant'],
  check: (level: Level) => Verdict,
  isOutOfTime: () => boolean,
): Verdict {
  const verdict = check(level);
  if (!meant || verdict.findings.length === 0) return verdict;
  const keyOf = ({ place, tile, message }: Finding): string => JSON.stringify([place, tile, message]);
  const lasting = new Set(check(meant.level).findings.map(keyOf));
  // A search that was cut short clears nothing.
  if (isOutOfTime()) return verdict;

  const findings = verdict.findings.filter((finding) => lasting.has(keyOf(finding)));
  if (verdict.findings.some((finding) => finding.severity === 'error' && !findings.includes(finding)))
    for (const cause of meant.causes) cause.severity = 'error';
  return { ...verdict, findings };
}
