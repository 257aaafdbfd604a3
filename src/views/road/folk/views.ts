import { ApprenticeView } from './apprentice';
import { BroomWitchView } from './broom-witch';
import { GhostView } from './ghost';
import { GooseView } from './goose';
import { MagpieView, NestView } from './magpie';
import { PickpocketView } from './pickpocket';
import { PiggyBankView } from './piggy-bank';
import { TaxCollectorView } from './tax-collector';

/** Each region's two people, in the order of the regions. */
export const FOLK_VIEWS = {
  Goose: GooseView,
  Magpie: MagpieView,
  Nest: NestView,
  TaxCollector: TaxCollectorView,
  Pickpocket: PickpocketView,
  BroomWitch: BroomWitchView,
  Ghost: GhostView,
  PiggyBank: PiggyBankView,
  Apprentice: ApprenticeView,
};
