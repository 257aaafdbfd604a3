import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type Group, journeyOf, type Stop } from '../../../rules/table';
import { button, div, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { SPOTS } from './spots';
import { prizeArt, prizeName, stopName } from './words';

/** The road so far, with each prize where it was won. A stop that is done tells its story again. */
export function journeyMap(group: Group, onRetell: (stop: Stop) => void): Part {
  const { stop: here, stage } = journeyOf(group);
  const markers = TABLE.stops.map((stop, place) => {
    const isDone = place < here || (place === here && stage === 'done');
    const spoken = t('journey.retell', { stop: stopName(stop), prize: prizeName(stop) });
    const marker = isDone
      ? button(
          { id: `stop-${stop.id}`, spoken, onPress: () => onRetell(stop) },
          picture('journey-map:marker/done'),
          picture(prizeArt(stop)),
        )
      : span(place === here ? 'here' : '', picture(`journey-map:marker/${place === here ? 'here' : 'ahead'}`));
    const { x, y } = at(SPOTS, place);
    marker.classList.add('marker');
    marker.style.setProperty('--x', String(x));
    marker.style.setProperty('--y', String(y));
    return marker;
  });
  return div('journey-map', picture('journey-map:map'), ...markers);
}
