import type { BewContent } from '../../rules/bew';

/** Each type, and the types that its strikes are effective and ineffective against. */
export const TYPES: BewContent['types'] = {
  KI: { name: 'bews.type.KI', effective: ['KI', 'SW', 'FO'], ineffective: ['ST', 'RO', 'GO'] },
  SW: { name: 'bews.type.SW', effective: ['SM', 'BE', 'MI'], ineffective: ['GE', 'BO'] },
  MU: { name: 'bews.type.MU', effective: ['SM', 'GO'], ineffective: ['BO', 'AN', 'GE'] },
  GE: { name: 'bews.type.GE', effective: ['CL', 'CY'], ineffective: ['MU', 'BO', 'FO'] },
  SM: { name: 'bews.type.SM', effective: ['AN', 'RO'], ineffective: ['SW', 'GO'] },
  GO: { name: 'bews.type.GO', effective: ['KI', 'ST'], ineffective: ['SW', 'SM'] },
  BO: { name: 'bews.type.BO', effective: ['MI', 'SW'], ineffective: ['KI', 'MU'] },
  BE: { name: 'bews.type.BE', effective: ['BE', 'FO', 'CY'], ineffective: ['AN', 'CL', 'SM'] },
  RO: { name: 'bews.type.RO', effective: ['TS', 'CA', 'ST'], ineffective: ['GE', 'EM'] },
  CA: { name: 'bews.type.CA', effective: ['ST', 'MU', 'FO'], ineffective: ['MI', 'GO'] },
  MI: { name: 'bews.type.MI', effective: ['CA', 'EM', 'GO'], ineffective: ['ST', 'MU'] },
  ST: { name: 'bews.type.ST', effective: ['MI', 'TS', 'CL'], ineffective: ['CA', 'EM'] },
  EM: { name: 'bews.type.EM', effective: ['RO', 'BO', 'GE'], ineffective: ['TS', 'CL', 'MI'] },
  TS: { name: 'bews.type.TS', effective: ['EM', 'BO'], ineffective: ['BE', 'RO', 'CA'] },
  CL: { name: 'bews.type.CL', effective: ['RO', 'MU'], ineffective: ['CL', 'TS', 'CY'] },
  CY: { name: 'bews.type.CY', effective: ['AN', 'BO', 'CA'], ineffective: ['FO', 'TS', 'SM'] },
  FO: { name: 'bews.type.FO', effective: ['GO', 'SW'], ineffective: ['FO', 'BE'] },
  AN: { name: 'bews.type.AN', effective: ['SM', 'GE'], ineffective: ['KI', 'AN', 'CY'] },
};
