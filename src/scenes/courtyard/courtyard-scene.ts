import { t } from '../../platform/language';
import { box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { Layer } from '../../ui/layer';
import { Stage, type Needs } from '../stage';
import { openGate } from './gate';

export class CourtyardScene extends Stage {
  needs(): Needs {
    return { atlases: ['courtyard', 'icons'], music: 'bakery' };
  }

  protected build(): void {
    this.addRoom('courtyard:room');
    addButton(new Layer(this, { name: t('courtyard.name') }), {
      id: 'gate',
      box: box(426, 268, 90, 28),
      icon: 'icons:menu/road',
      label: t('courtyard.gate'),
      skin: 'go',
      onPress: () => openGate(this),
    });
  }
}
