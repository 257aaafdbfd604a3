import { language, LANGUAGES, t } from '../../platform/language';
import { fullScreen, looks } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { VOLUME_STEPS, type Settings } from '../../save/formats';
import { centred, inset } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { Layer } from '../../ui/layer';
import { addStepper, type StepperOptions } from '../../ui/stepper';
import { Stage, type Needs } from '../stage';

const ROW = BUTTON_HEIGHT + 1;
const VOLUMES = Array.from({ length: VOLUME_STEPS + 1 }, (_, step) => step);
/** Each language is named in itself, for a player who cannot read the present one. */
const LANGUAGE_NAMES = { en: 'English', pt: 'Português' };

export class SettingsScene extends Stage {
  override readonly pausable = false;

  needs(): Needs {
    return { atlases: [] };
  }

  protected build(): void {
    const { app } = this;
    const { settings } = app.game.state;
    const layer = new Layer(this, { name: t('shell.settings'), shade: true, onBack: () => app.close() });
    const area = centred(ROOM.centreX, 70, 290, 228);
    layer.panel(area);
    const heading = centred(ROOM.centreX, area.y - 9, 150, 22);
    layer.panel(heading, 'ribbon');
    layer.label(inset(heading, 4, 2), t('shell.settings'), { size: 'title', outlined: true, align: 'centre' });

    let top = area.y + 16;
    const addRow = <Value>(row: Omit<StepperOptions<Value>, 'box'>): void => {
      addStepper(layer, { ...row, box: centred(ROOM.centreX, top, 264, BUTTON_HEIGHT) });
      top += ROW;
    };
    const addSetting = <Name extends keyof Settings, Value extends Settings[Name]>(
      id: Name,
      value: Value,
      values: readonly Value[],
      describe: (value: Value) => string,
    ): void =>
      addRow({
        id,
        label: t(`shell.${id as keyof Settings}`),
        value,
        values,
        describe,
        gauge: values.length === VOLUMES.length,
        onChange: (next) => app.game.dispatch({ type: 'configure', settings: { [id]: next } }),
      });
    const onOrOff = (on: boolean): string => t(on ? 'shell.on' : 'shell.off');

    addSetting('music', settings.music, VOLUMES, String);
    addSetting('effects', settings.effects, VOLUMES, String);
    addSetting('language', language(), LANGUAGES, (code) => LANGUAGE_NAMES[code]);
    addSetting('battleSpeed', settings.battleSpeed, [1, 2, 3] as const, (speed) => `${speed}×`);
    addSetting('scaling', settings.scaling, ['crisp', 'filled'] as const, (scaling) => t(`shell.${scaling}`));
    addSetting('reducedMotion', looks.reducedMotion, [false, true], onOrOff);
    if (fullScreen.isOffered()) {
      const onChange = (): void => void fullScreen.toggle();
      addRow({
        id: 'fullScreen',
        label: t('shell.fullScreen'),
        value: fullScreen.isOn(),
        values: [false, true],
        describe: onOrOff,
        onChange,
      });
    }
    const done = centred(ROOM.centreX, area.y + area.height - 34, 120, BUTTON_HEIGHT);
    addButton(layer, {
      id: 'back',
      box: done,
      label: t('shell.back'),
      skin: 'go',
      sound: 'back',
      onPress: () => app.close(),
    });
  }
}
