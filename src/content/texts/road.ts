import type { Texts } from './texts';

export const road = {
  enter: ['Go in', 'Entrar'],
  alms: ['Give alms', 'Dar esmola'],
  open: ['Open', 'Abrir'],
  team: ['Team', 'Equipe'],

  laugh: ['Hee hee hee!', 'Hi hi hi!'],
  thanks: ['Bless you, sir knight!', 'Deus lhe pague, cavaleiro!'],
  hintBehind: [
    'Psst! A secret, {{steps}} paces back, {{height}}.',
    'Psiu! Um segredo, {{steps}} passos para trás, {{height}}.',
  ],
  hintAhead: [
    'Psst! A secret, {{steps}} paces on, {{height}}.',
    'Psiu! Um segredo, {{steps}} passos adiante, {{height}}.',
  ],
  hintAbove: ['high up', 'lá no alto'],
  hintBelow: ['down low', 'lá embaixo'],
  hintLevel: ['where a wall is not a wall', 'onde a parede não é parede'],
  locked: ['Locked. A Rogue companion could open it.', 'Trancado. Um companheiro Ladino abriria.'],

  blocked: ['Blocked!', 'Defendeu!'],
  secret: ['A secret!', 'Um segredo!'],
  fountain: ['Saved. The team is rested.', 'Salvo. A equipe descansou.'],
  paid_one: ['{{count}} coin gone, {{left}} left', 'Foi-se {{count}} moeda, restam {{left}}'],
  paid_other: ['{{count}} coins gone, {{left}} left', 'Foram-se {{count}} moedas, restam {{left}}'],
  canBuy: ['The purse now buys {{count}} stars', 'A bolsa já compra {{count}} estrelas'],

  lost: ['Not a coin left!', 'Nem uma moeda!'],
  lostWhy: [
    'The morning is lost. The bakery does not take promises.',
    'A manhã está perdida. A padaria não vende fiado.',
  ],
  retryFountain: ['From the last fountain', 'Da última fonte'],
  retryStart: ['From the castle gate', 'Do portão do castelo'],

  guard: ['Blocks one theft between fountains', 'Impede um roubo entre duas fontes'],
  mirror: ["Sends a witch's spell back", 'Devolve o feitiço da bruxa'],
  mend: ['A caught frog is a coin again', 'Sapo apanhado volta a ser moeda'],
  smash: ['Breaks cracked walls', 'Derruba paredes rachadas'],
  lockpick: ['Opens locked chests', 'Abre baús trancados'],
  dance: ['Vendors stop to dance', 'Os vendedores param para dançar'],
  aim: ['Hits far targets that lower bridges', 'Acerta alvos distantes que baixam pontes'],
  secondJump: ['A second jump', 'Um segundo pulo'],
} as const satisfies Texts;
