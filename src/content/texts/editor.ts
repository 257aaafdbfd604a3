import type { Texts } from './texts';

export const editor = {
  dropHint: ['Drop a Tiled map here to play it', 'Solte aqui um mapa do Tiled para jogar'],
  dropHintMore: [
    'Bring its own tilesets and pictures, or its whole folder. Your saved game is left alone.',
    'Traga junto os tilesets e as imagens dele, ou a pasta inteira. Seu jogo salvo fica como está.',
  ],
  dropped: ['Trying out {{file}}. Nothing here is saved.', 'Experimentando {{file}}. Nada aqui é salvo.'],
  backToOwn: ['Back to my game', 'Voltar ao meu jogo'],
  noMap: [
    'There is no Tiled map here. Drop a .tmj, .tmx or .json map, with its files or its folder.',
    'Não há mapa do Tiled aqui. Solte um mapa .tmj, .tmx ou .json, com os arquivos ou a pasta dele.',
  ],
  whichMap: ['There are {{maps}} maps here. Which one shall we play?', 'Há {{maps}} mapas aqui. Qual vamos jogar?'],
  tooManyMaps: [
    'There are {{maps}} maps here. Drop just one, with its tilesets and pictures.',
    'Há {{maps}} mapas aqui. Solte só um, com os tilesets e as imagens dele.',
  ],
  tooManyFiles: [
    'That is past the limit of {{limit}} files. Drop just the map and what it uses.',
    'Isso passa do limite de {{limit}} arquivos. Solte só o mapa e o que ele usa.',
  ],
  unreadable: ['The files could not be read.\n({{cause}})', 'Não foi possível ler os arquivos.\n({{cause}})'],
  errors_one: [
    '{{count}} problem in the map. This is its last good save.',
    '{{count}} problema no mapa. Esta é a última versão boa.',
  ],
  errors_other: [
    '{{count}} problems in the map. This is its last good save.',
    '{{count}} problemas no mapa. Esta é a última versão boa.',
  ],
  warnings_one: ['{{count}} warning', '{{count}} aviso'],
  warnings_other: ['{{count}} warnings', '{{count}} avisos'],
  noSuchObject: [
    'The map has no object #{{id}}, so the knight begins at the start.',
    'O mapa não tem o objeto #{{id}}, então o cavaleiro sai do começo.',
  ],
  overlay: ['Map overlay (F2)', 'Guias do mapa (F2)'],
  clickToPlay: ['Click to play from there', 'Clique para jogar dali'],
  tile: ['Tile {{x}}, {{y}}: {{terrain}}', 'Tile {{x}}, {{y}}: {{terrain}}'],
} as const satisfies Texts;
