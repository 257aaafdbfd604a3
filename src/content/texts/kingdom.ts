import type { Texts } from './texts';

export const kingdom = {
  name: ['The map of the kingdom', 'O mapa do reino'],
  setOut: ['Set out!', 'Partir!'],
  again: ['Again', 'De novo'],
  titled: ['{{number}}. {{title}}', '{{number}}. {{title}}'],
  fresh: ['A new morning!', 'Uma nova manhã!'],
  closed: ['Under cloud. Finish morning {{number}} first.', 'Sob as nuvens. Termine antes a manhã {{number}}.'],
  record: ['{{stars}}. Change: {{change}}. Time: {{time}}.', '{{stars}}. Troco: {{change}}. Tempo: {{time}}.'],
  secrets: ['Secrets: {{found}} of {{all}}.', 'Segredos: {{found}} de {{all}}.'],
  boss: ['Boss: {{name}}', 'Chefe: {{name}}'],

  beggar: ['The Beggar', 'O Mendigo'],
  ghost: ['The Late King', 'O Finado Rei'],

  honoursFeeling: [
    'Knight, We are having a feeling, and it is not about Us. How odd. Hold still: We have mislaid the sword.',
    'Cavaleiro, estamos tendo um sentimento, e não é sobre Nós. Que estranho. Fique parado: perdemos a espada.',
  ],
  honoursDubbed: [
    'Arise, Grand Duke of Breakfast, Lord of the Crumbs! And now a little something for your trouble.',
    'Levante-se, Grão-Duque do Café, Senhor das Migalhas! E agora um trocadinho pelo incômodo.',
  ],
  honoursBuried: ['Keep the change.', 'Fique com o troco.'],
  honoursPortrait: [
    'People! For the first time in Our reign, We have ordered a portrait of somebody else. Behold Our knight!',
    'Povo! Pela primeira vez em Nosso reinado, encomendamos o retrato de outra pessoa. Eis o Nosso cavaleiro!',
  ],
  honoursLikeness: [
    'That is you, on the left. The feather. A perfect likeness!',
    'É você ali, à esquerda. A pena. Está igualzinho!',
  ],
  honoursTable: [
    'The knight had never kept a coin for long. He spent these on a table with room for everyone he had met on the road.',
    'O cavaleiro nunca segurou uma moeda por muito tempo. Gastou estas numa mesa com lugar para todos da estrada.',
  ],
  honoursServed: [
    'We fetched it Ourself. It is very far! And a witch turned Our change into frogs. Why did you never say?',
    'Nós mesmos fomos buscar. Como é longe! E uma bruxa transformou o troco em sapos. Por que você nunca contou?',
  ],
  honoursLast: [
    'And so, on the thirteenth morning, somebody brought breakfast to the knight.',
    'E assim, na décima terceira manhã, alguém trouxe o café para o cavaleiro.',
  ],
  honoursTitle: ['Honours and Riches', 'Honras e Riquezas'],

  acceptedPurse: [
    'Twelve mornings, four monsters and a mountain. Such service calls for the royal purse. Let Us see...',
    'Doze manhãs, quatro monstros e uma montanha. Tal serviço pede a bolsa real. Vejamos...',
  ],
  acceptedMoth: [
    'Ah. The statue was dear. Well, your reward is to have watched Us eat. Leave the tray.',
    'Ah. A estátua saiu cara. Bem, sua recompensa é ter Nos visto comer. Deixe a bandeja.',
  ],
  acceptedAlone: [
    'No medal, no gold. From the wall he could see the whole road, and it struck him that he had never had breakfast.',
    'Nem medalha, nem ouro. Da muralha se via a estrada inteira, e ele se deu conta de que nunca tinha tomado café.',
  ],
  acceptedCoin: [
    'You look as if you could use a coin, sir. Go on. It was yours to begin with.',
    'O senhor está com cara de quem precisa de uma moeda. Pegue. Era sua mesmo.',
  ],
  acceptedBun: [
    'And one coin is just the price of this, dear. I always kept the best one back. He never noticed.',
    'E uma moeda é bem o preço deste aqui, querido. Sempre guardei o melhor. Ele nunca notou.',
  ],
  acceptedNight: [
    'It was still warm. They shared it, crumb by crumb, until the stars came out. He counted a good deal more than five.',
    'Ainda estava quentinho. Dividiram, migalha por migalha, até saírem as estrelas. Ele contou bem mais que cinco.',
  ],
  acceptedSupper: ['KNIGHT! We have been thinking. About supper.', 'CAVALEIRO! Estivemos pensando. No jantar.'],
  acceptedLast: [
    '...Oh, let him sleep. He did carry it a long way.',
    '...Ah, deixe dormir. Ele veio de longe com aquilo.',
  ],
  acceptedTitle: ['A Job Done', 'Dever Cumprido'],

  banishedPique: [
    'We shall hold Our breath until this plate is full. We mean it. We shall! Hmmmmmp!',
    'Vamos prender a respiração até este prato encher. É sério. Vamos mesmo! Hmmmmmp!',
  ],
  banishedDied: [
    'There. We have died. Of pique, and on an empty stomach. We hope you are sorry. Banished!',
    'Pronto. Morremos. De birra, e de barriga vazia. Esperamos que esteja arrependido. Banido!',
  ],
  banishedGate: [
    'Nothing personal. I shall miss that plume. Here, take half my sandwich: it is a long way to anywhere.',
    'Nada pessoal. Vou sentir falta dessa pluma. Tome, leve metade do meu sanduíche: é longe até qualquer lugar.',
  ],
  banishedCamp: [
    'Beyond the border nobody wanted his coins, and nobody wanted his help. It was very quiet. He learned to make toast.',
    'Além da fronteira ninguém queria suas moedas, nem sua ajuda. Era um silêncio só. Ele aprendeu a fazer torrada.',
  ],
  banishedHaunt: [
    'Ahem. Nobody up there knows how We like it. And nobody says good morning. Is that... toast?',
    'Ham-ham. Lá em cima ninguém sabe do que gostamos. E ninguém dá bom-dia. Isso é... torrada?',
  ],
  banishedToast: [
    'It went straight through Us. Five stars! Same time tomorrow, old friend?',
    'Passou direto por Nós. Cinco estrelas! Amanhã à mesma hora, velho amigo?',
  ],
  banishedTitle: ['Banished', 'Banido'],

  game: ['Beggars and Bakers', 'Beggars and Bakers'],
  madeHere: [
    'All the art, music and text were made for this game.',
    'Toda a arte, a música e o texto foram feitos para este jogo.',
  ],
  lettering: ['Lettering', 'Letras'],
  font: ['Galmuri, by Lee Minseo\nSIL Open Font License 1.1', 'Galmuri, de Lee Minseo\nSIL Open Font License 1.1'],
  builtWith: ['Built with', 'Feito com'],
  friends: ['Friends made on the road', 'Amigos feitos na estrada'],
  caught: ['{{caught}} of {{all}} monstrinhos', '{{caught}} de {{all}} monstrinhos'],
  knight: ['The Knight', 'O Cavaleiro'],
  guard: ['The Guard', 'O Guarda'],
  witch: ['The Witch', 'A Bruxa'],
  vendor: ['The Vendor', 'O Vendedor'],
  trader: ['The Trader', 'O Mascate'],
  frog: ['The Change', 'O Troco'],
  theEnd: ['The End', 'Fim'],
  thanks: ['Thank you for playing. Now go and have breakfast.', 'Obrigado por jogar. Agora vá tomar café.'],
  otherEndings: ['The last morning has three endings.', 'A última manhã tem três finais.'],
  toRanking: ['Ranking', 'Ranking'],
} as const satisfies Texts;
