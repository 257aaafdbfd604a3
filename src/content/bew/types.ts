import type { BewContent } from '../../rules/bew';

/** Each type, and the types that its strikes are effective and ineffective against. */
export const TYPES: BewContent['types'] = {
  KI: { name: { en: 'King', pt: 'Rei' }, effective: ['KI', 'SW', 'FO'], ineffective: ['ST', 'RO', 'GO'] },
  SW: { name: { en: 'Sword', pt: 'Espada' }, effective: ['SM', 'BE', 'MI'], ineffective: ['GE', 'BO'] },
  MU: { name: { en: 'Music', pt: 'Música' }, effective: ['SM', 'GO'], ineffective: ['BO', 'AN', 'GE'] },
  GE: { name: { en: 'Gear', pt: 'Engrenagem' }, effective: ['CL', 'CY'], ineffective: ['MU', 'BO', 'FO'] },
  SM: { name: { en: 'Smile', pt: 'Sorriso' }, effective: ['AN', 'RO'], ineffective: ['SW', 'GO'] },
  GO: { name: { en: 'Goodness', pt: 'Bondade' }, effective: ['KI', 'ST'], ineffective: ['SW', 'SM'] },
  BO: { name: { en: 'Book', pt: 'Livro' }, effective: ['MI', 'SW'], ineffective: ['KI', 'MU'] },
  BE: { name: { en: 'Beast', pt: 'Fera' }, effective: ['BE', 'FO', 'CY'], ineffective: ['AN', 'CL', 'SM'] },
  RO: { name: { en: 'Roses', pt: 'Rosas' }, effective: ['TS', 'CA', 'ST'], ineffective: ['GE', 'EM'] },
  CA: { name: { en: 'Catalyst', pt: 'Catalisador' }, effective: ['ST', 'MU', 'FO'], ineffective: ['MI', 'GO'] },
  MI: { name: { en: 'Mystery', pt: 'Mistério' }, effective: ['CA', 'EM', 'GO'], ineffective: ['ST', 'MU'] },
  ST: { name: { en: 'Star', pt: 'Estrela' }, effective: ['MI', 'TS', 'CL'], ineffective: ['CA', 'EM'] },
  EM: { name: { en: 'Ember', pt: 'Brasa' }, effective: ['RO', 'BO', 'GE'], ineffective: ['TS', 'CL', 'MI'] },
  TS: { name: { en: 'Tsunami', pt: 'Tsunami' }, effective: ['EM', 'BO'], ineffective: ['BE', 'RO', 'CA'] },
  CL: { name: { en: 'Cloud', pt: 'Nuvem' }, effective: ['RO', 'MU'], ineffective: ['CL', 'TS', 'CY'] },
  CY: { name: { en: 'Cyber', pt: 'Ciber' }, effective: ['AN', 'BO', 'CA'], ineffective: ['FO', 'TS', 'SM'] },
  FO: { name: { en: 'Fortune', pt: 'Fortuna' }, effective: ['GO', 'SW'], ineffective: ['FO', 'BE'] },
  AN: { name: { en: 'Ancient', pt: 'Ancião' }, effective: ['SM', 'GE'], ineffective: ['KI', 'AN', 'CY'] },
};
