export const FOLK_VIEWS = {
  Goose: null,
  Magpie: null,
  Nest: null,
  TaxCollector: null,
  Pickpocket: null,
  BroomWitch: null,
  Ghost: null,
  PiggyBank: null,
  Apprentice: null,
};
