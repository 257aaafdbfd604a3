import type { Texts } from './texts';

export const storage = {
  slot: ['Game {{number}}', 'Jogo {{number}}'],
  tavern: ['Tavern', 'Taverna'],
  chronicle: ['Ranking', 'Ranking'],
  settings: ['Settings', 'Configurações'],

  'cause.full': ['The browser’s storage is full.', 'O armazenamento do navegador está cheio.'],
  'cause.forbidden': ['The browser forbids the game to store anything.', 'O navegador não deixa o jogo guardar nada.'],
  'cause.lost': ['The browser’s storage is not answering.', 'O armazenamento do navegador não responde.'],
  'cause.stale': ['Another tab has saved since this one was opened.', 'Outra aba salvou depois que esta foi aberta.'],
  failed: [
    'Your progress is not being saved. You can play on, and export to keep it.',
    'Seu progresso não está sendo salvo. Dá para jogar, e exportar para não perdê-lo.',
  ],
  mended: ['The storage works again, and all is saved.', 'O armazenamento voltou, e tudo está salvo.'],
  unreadable: [
    'Your saved games cannot be read just now. They have not been touched.',
    'Não dá para ler seus jogos salvos agora. Nada neles foi mexido.',
  ],
  missed: [
    'This browser holds a save that could not be read at the start, so this tab does not save over it. Reload to go on from there.',
    'Este navegador tem um jogo salvo que não pôde ser lido no início, então esta aba não salva por cima. Recarregue para seguir de lá.',
  ],
  unsaved: [
    'Some of your progress is not saved in this browser. Export it before you close the game.',
    'Parte do seu progresso não está salva neste navegador. Exporte antes de fechar o jogo.',
  ],
  stale: [
    'The game was saved in another tab, so this one no longer saves. Reload to go on from there.',
    'O jogo foi salvo em outra aba, então esta não salva mais. Recarregue para seguir de lá.',
  ],
  playOn: ['Play without saving', 'Jogar sem salvar'],
  damaged: [
    '{{part}}: the save cannot be read.\nIt is kept untouched and goes into every export. Nothing is saved in its place until you set it aside.',
    '{{part}}: não foi possível ler o que está salvo.\nFica intacto e vai em toda exportação. Nada é salvo no lugar até você guardar à parte.',
  ],
  later: [
    '{{part}}: the save comes from a later version.\nIt is kept untouched and goes into every export. Nothing is saved in its place until you set it aside.',
    '{{part}}: o que está salvo é de uma versão mais nova.\nFica intacto e vai em toda exportação. Nada é salvo no lugar até você guardar à parte.',
  ],
  leaveIt: ['Leave it', 'Deixar assim'],
  setAside: ['Set it aside', 'Guardar à parte'],

  export: ['Export progress', 'Exportar progresso'],
  recording: ['Download recording', 'Baixar gravação'],
  recordingHint: [
    'The recording shows whoever mends the game how it happened.',
    'A gravação mostra a quem conserta o jogo como isso aconteceu.',
  ],
  nothingToExport: ['Nothing has been saved here yet.', 'Nada foi salvo aqui ainda.'],
  notExported: [
    'No file was made, since it would lack your saved games.',
    'Nenhum arquivo foi feito, pois faltariam os seus jogos salvos.',
  ],
  exportUnsaved: ['Export only what is unsaved', 'Exportar só o que não foi salvo'],
  fileReady: ['The file is ready: {{name}}', 'O arquivo está pronto: {{name}}'],
  share: ['Save or send it', 'Salvar ou enviar'],
  notShared: [
    'This device would not take the file from the app. It has not been saved.',
    'O aparelho não aceitou o arquivo do aplicativo. Ele não foi salvo.',
  ],
  where: [
    'Progress lives in this browser alone. Keep a copy in a file. The Table has a backup of its own.',
    'O progresso fica só neste navegador. Guarde uma cópia em arquivo. A Mesa tem a sua própria.',
  ],
  exportAll: ['Export progress to a file', 'Exportar o progresso para um arquivo'],
  import: ['Import progress', 'Importar progresso'],

  unavailable: [
    'Offline play needs the published game, at an https:// address.',
    'Jogar sem internet pede o jogo publicado, em um endereço https://.',
  ],
  notYet: ['Not yet ready to play offline.', 'Ainda não dá para jogar sem internet.'],
  fetching: ['Downloading the game for offline play...', 'Baixando o jogo para jogar sem internet...'],
  ready: [
    'Ready to play offline. On a tablet, add the game to the home screen, so that its saves are kept.',
    'Pronto para jogar sem internet. No tablet, adicione o jogo à tela de início para manter o que está salvo.',
  ],

  importHow: [
    'Pick a file made by Export. You will see what it replaces before anything changes.',
    'Escolha um arquivo feito por Exportar. Você verá o que ele substitui antes de qualquer mudança.',
  ],
  pickFile: ['Pick a file', 'Escolher arquivo'],
  cancel: ['Cancel', 'Cancelar'],
  tooLarge: ['That file is too large to be a progress file.', 'Esse arquivo é grande demais para ser de progresso.'],
  otherFile: ['That is not a progress file.', 'Esse não é um arquivo de progresso.'],
  damagedFile: ['That progress file is damaged.', 'Esse arquivo de progresso está danificado.'],
  laterFile: [
    'That file comes from a later version. Update the game first.',
    'Esse arquivo é de uma versão mais nova. Atualize o jogo antes.',
  ],
  replaceAsk: ['Import the file of {{date}}?', 'Importar o arquivo de {{date}}?'],
  now: ['Now', 'Agora'],
  after: ['After', 'Depois'],
  empty: ['Empty', 'Vazio'],
  unreadHere: ['Cannot be read', 'Não dá para ler'],
  stays: ['No change', 'Não muda'],
  damagedInFile: ['No change: damaged in the file', 'Não muda: danificado no arquivo'],
  campaignIs: ['{{name}}, morning {{number}}, {{stars}}', '{{name}}, manhã {{number}}, {{stars}}'],
  tavernIs: ['Bews: {{bews}}, keepers beaten: {{beaten}}', 'Bews: {{bews}}, taverneiros vencidos: {{beaten}}'],
  chronicleIs: ['Games: {{games}}, mornings: {{mornings}}', 'Jogos: {{games}}, manhãs: {{mornings}}'],
  yours: ['Yours', 'As suas'],
  theFiles: ["The file's", 'As do arquivo'],
  exportFirst: ['Export mine first', 'Exportar o meu antes'],
  replace: ['Replace', 'Substituir'],
  imported: [
    'The progress is imported. The game will open again.',
    'O progresso foi importado. O jogo vai abrir de novo.',
  ],
  importFailed: ['Nothing was imported.', 'Nada foi importado.'],
  importUnsure: [
    'The import may not have been made. Reload to see.',
    'Talvez nada tenha sido importado. Recarregue para ver.',
  ],
} as const satisfies Texts;
