export interface MorningSummary {
  name: string;
  region: string;
  title: readonly [en: string, pt: string];
  secrets: number;
}

/** The campaign in order, as menus show it without reading twelve maps. A test holds it to the maps. */
export const MORNINGS: readonly MorningSummary[] = [
  { name: 'morning-01', region: 'meadow', title: ['The Road to Breakfast', 'A Estrada do Café'], secrets: 2 },
  { name: 'morning-02', region: 'meadow', title: ['Making Hay', 'Pulando no Feno'], secrets: 3 },
  { name: 'morning-03', region: 'meadow', title: ['Tilting at Windmills', 'Moinhos de Vento'], secrets: 3 },
  { name: 'morning-04', region: 'town', title: ['Market Day', 'Dia de Feira'], secrets: 3 },
  { name: 'morning-05', region: 'town', title: ['The Long Queue', 'A Fila da Ponte'], secrets: 3 },
  { name: 'morning-06', region: 'town', title: ['Runaway Cart', 'Carroça Desgovernada'], secrets: 3 },
  { name: 'morning-07', region: 'marsh', title: ['Thick as Soup', 'Neblina de Sopa'], secrets: 3 },
  { name: 'morning-08', region: 'marsh', title: ['Sinking Feeling', 'Pé na Água'], secrets: 3 },
  { name: 'morning-09', region: 'marsh', title: ["The Cauldron's Stair", 'A Escada do Caldeirão'], secrets: 3 },
  { name: 'morning-10', region: 'mountain', title: ['Our Daily Bread', 'Chuva de Pão'], secrets: 3 },
  { name: 'morning-11', region: 'mountain', title: ['Rise and Shine', 'A Massa Cresce'], secrets: 3 },
  { name: 'morning-12', region: 'mountain', title: ['The Last Breakfast', 'O Último Café'], secrets: 4 },
];

export const TUTORIAL = 'tutorial';
