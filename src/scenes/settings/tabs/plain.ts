// The tabs that are only a column of settings.
import { language, languageName, LANGUAGES, t } from '../../../platform/language';
import { fullScreen, looks } from '../../../platform/screen';
import { VOLUME_STEPS } from '../../../save/settings';
import { addAssistsNote } from '../../../views/settings/assists-offer';
import { YES_OR_NO, type Rows } from '../../../views/settings/rows';

const VOLUME = { values: Array.from({ length: VOLUME_STEPS + 1 }, (_, step) => step), describe: String, gauge: true };

export function addGeneral(rows: Rows): void {
  rows.setting('music', { label: t('shell.music'), ...VOLUME });
  rows.setting('effects', { label: t('shell.effects'), ...VOLUME });
  rows.setting('language', {
    label: t('shell.language'),
    value: language(),
    values: LANGUAGES,
    describe: languageName,
  });
  rows.setting('battleSpeed', {
    label: t('shell.battleSpeed'),
    hint: t('menu.battleSpeedHint'),
    values: [1, 2, 3] as const,
    describe: (speed) => `${speed}×`,
  });
  rows.setting('realDie', { label: t('menu.realDie'), hint: t('menu.realDieHint'), ...YES_OR_NO });
}

export function addAssists(rows: Rows): void {
  for (const id of ['slowGame', 'keepCoins', 'gentleBattles'] as const)
    rows.setting(id, { label: t(`menu.${id}`), hint: t(`menu.${id}Hint`), ...YES_OR_NO });
  addAssistsNote(rows);
}

export function addPicture(rows: Rows): void {
  if (fullScreen.isOffered()) {
    const onChange = (): void => void fullScreen.toggle();
    rows.add({ id: 'fullScreen', label: t('shell.fullScreen'), value: fullScreen.isOn(), ...YES_OR_NO, onChange });
  }
  rows.setting('scaling', {
    label: t('shell.scaling'),
    hint: t('menu.scalingHint'),
    values: ['crisp', 'filled'] as const,
    describe: (scaling) => t(`shell.${scaling}`),
  });
  rows.setting('fewerEffects', {
    label: t('menu.fewerEffects'),
    hint: t('menu.fewerEffectsHint'),
    values: [false, true],
    describe: (few) => t(few ? 'menu.fewEffects' : 'menu.allEffects'),
  });
  rows.setting('reducedMotion', {
    label: t('shell.reducedMotion'),
    hint: t('menu.reducedMotionHint'),
    value: looks.reducedMotion,
    ...YES_OR_NO,
  });
  rows.setting('ghost', { label: t('menu.ghost'), hint: t('menu.ghostHint'), ...YES_OR_NO });
}
