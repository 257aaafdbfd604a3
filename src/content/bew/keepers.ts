import type { Keeper } from '../../rules/tavern';
import { team } from './teams';

export const KEEPERS: Keeper[] = [
  {
    id: 'bartolo',
    name: { en: 'Bartolo', pt: 'Bartolo' },
    idea: { en: 'Types', pt: 'Tipos' },
    hint: {
      en: 'The right type hits 20% harder, the wrong one 20% softer. The grid shows which is which.',
      pt: 'O tipo certo bate 20% mais forte; o errado, 20% mais fraco. A grade mostra qual é qual.',
    },
    lines: {
      greeting: {
        en: 'Bews are like drinks: it is all in the pairing. I only have three clean ones.',
        pt: 'Bew é que nem bebida: o segredo é harmonizar. Só tenho três limpos.',
      },
      won: {
        en: 'Beaten by a man who fetches bread! My moustache will never hear the end of it.',
        pt: 'Perdi para o moço do pão! Meu bigode nunca vai me perdoar.',
      },
      lost: { en: 'I won? Hold on, I must tell my mother.', pt: 'Ganhei? Peraí, que eu vou contar pra minha mãe.' },
    },
    team: team([
      ['COR', 'gosma'],
      ['COR', 'sapeca'],
      ['COR', 'traca'],
    ]),
  },
  {
    id: 'filomena',
    name: { en: 'Filomena', pt: 'Filomena' },
    idea: { en: 'Speed', pt: 'Velocidade' },
    hint: {
      en: 'The faster bew strikes first. Twice as fast, it strikes twice. Leave the slowpokes at home.',
      pt: 'O mais rápido bate primeiro. Com o dobro da velocidade, bate duas vezes. Deixe os lerdos em casa.',
    },
    lines: {
      greeting: {
        en: 'Sit, order, play, pay. You are already late for the second.',
        pt: 'Senta, pede, joga, paga. Já era pra você estar no troco.',
      },
      won: { en: 'Well, at least I lost quickly. Next!', pt: 'Bom, pelo menos perdi depressa. Próximo!' },
      lost: { en: 'Did you blink? That was the match.', pt: 'Piscou? Pois era a partida.' },
    },
    team: team([
      ['COR', 'tuim'],
      ['COR', 'marola'],
      ['COR', 'pisca'],
      ['COR', 'sapeca'],
    ]),
  },
  {
    id: 'anselmo',
    name: { en: 'Brother Anselmo', pt: 'Frei Anselmo' },
    idea: { en: 'Order', pt: 'Ordem' },
    hint: {
      en: 'Some bews help the one behind, and some shine last. Try the same four in another order.',
      pt: 'Há bew que ajuda o de trás e bew que brilha por último. Tente os mesmos quatro em outra ordem.',
    },
    lines: {
      greeting: {
        en: 'A place for every bew, and every bew in its place. Your helmet is crooked.',
        pt: 'Cada bew no seu lugar, meu filho. Aliás, seu elmo está torto.',
      },
      won: {
        en: 'I forgive you. I shall file this under H, for humility.',
        pt: 'Eu o perdoo. Vou arquivar isto no H, de humildade.',
      },
      lost: {
        en: 'The last shall be first. But only if you put them there.',
        pt: 'Os últimos serão os primeiros. Mas só se você mudar a fila.',
      },
    },
    team: team([
      ['COR', 'bento'],
      ['COR', 'mimo'],
      ['COR', 'dengo'],
      ['COR', 'vovo'],
    ]),
  },
  {
    id: 'zuleica',
    name: { en: 'Zuleica', pt: 'Zuleica' },
    idea: { en: 'Items', pt: 'Itens' },
    hint: {
      en: 'Each bew may hold one item. Mend a weakness with it, or make a strength outrageous.',
      pt: 'Cada bew pode levar um item. Use para tapar um defeito ou exagerar uma qualidade.',
    },
    lines: {
      greeting: {
        en: 'I improved my bews. Only one of them still ticks.',
        pt: 'Dei uma melhorada nos meus bews. Só um ainda faz tique-taque.',
      },
      won: { en: 'So that is what the spare screw was for.', pt: 'Ah, então era pra isso o parafuso que sobrou.' },
      lost: { en: 'It works! Nobody touch anything!', pt: 'Funcionou! Ninguém encosta em nada!' },
    },
    team: team([
      ['COR', 'bigorna', 'cape'],
      ['COR', 'chip', 'dagger'],
      ['COR', 'latao', 'lens'],
      ['COR', 'pipoco', 'staleLoaf'],
    ]),
  },
  {
    id: 'baltazar',
    name: { en: 'Baltazar', pt: 'Baltazar' },
    idea: { en: 'Markers', pt: 'Marcadores' },
    hint: {
      en: 'A marker bites at the end of every turn. A bew that passes leaves its marker behind.',
      pt: 'O marcador age no fim de cada turno. O bew que passa se livra dele.',
    },
    lines: {
      greeting: {
        en: 'Poison, fear or passion? The symptoms are much the same.',
        pt: 'Veneno, medo ou paixão? Os sintomas são quase os mesmos.',
      },
      won: { en: 'A bitter pill. And I made it myself.', pt: 'Remédio amargo. E fui eu que manipulei.' },
      lost: {
        en: 'Take two defeats after meals and call me in the morning.',
        pt: 'Tome uma derrota a cada oito horas. Persistindo os sintomas, troque de time.',
      },
    },
    team: team(
      [
        ['COR', 'cururu', 'bone'],
        ['COR', 'breu'],
        ['COR', 'dengo', 'lens'],
        ['COR', 'trova'],
      ],
      null,
      ['pesticide'],
    ),
  },
  {
    id: 'odete',
    name: { en: 'Odete', pt: 'Odete' },
    idea: { en: 'Passing', pt: 'Passes' },
    hint: {
      en: 'After two turns a bew may pass, if its personality likes. Entry abilities then fire again.',
      pt: 'Depois de dois turnos o bew pode passar, se a personalidade deixar. E quem volta repete a entrada.',
    },
    lines: {
      greeting: {
        en: 'Two steps in, one step out, and change partners! Do try not to clank.',
        pt: 'Dois pra lá, dois pra cá, e troca o par! Tente não fazer barulho de panela.',
      },
      won: { en: 'You trod on every foot I had. Bravo!', pt: 'Você pisou em todos os meus pés. Bravo!' },
      lost: {
        en: 'You dance like a wardrobe, dear. A brave wardrobe.',
        pt: 'Você dança feito um guarda-roupa, meu bem. Um guarda-roupa valente.',
      },
    },
    team: team(
      [
        ['ALE', 'pisca', 'bone'],
        ['ALE', 'traca'],
        ['MED', 'neblina', 'potLid'],
        ['ALE', 'duque'],
      ],
      null,
      ['soup'],
    ),
  },
  {
    id: 'gaspar',
    name: { en: 'Gaspar', pt: 'Gaspar' },
    idea: { en: 'Maps', pt: 'Mapas' },
    hint: {
      en: 'A map acts at the start of every turn. Pick one that suits the whole team.',
      pt: 'O mapa age no começo de todo turno. Escolha um que sirva ao time inteiro.',
    },
    lines: {
      greeting: {
        en: 'I mapped the whole kingdom. Now, where did I leave the table?',
        pt: 'Mapeei o reino inteiro. Agora, onde foi que eu deixei a mesa?',
      },
      won: { en: 'Ah. I was holding it upside down.', pt: 'Ah. Estava de cabeça pra baixo.' },
      lost: {
        en: 'You are here. Victory is over there, past the dragons.',
        pt: 'Você está aqui. A vitória fica ali, depois dos dragões.',
      },
    },
    team: team(
      [
        ['COR', 'chip', 'bone'],
        ['COR', 'ourico', 'lens'],
        ['COR', 'brasito', 'cape'],
        ['COR', 'bigorna'],
      ],
      'factory',
    ),
  },
  {
    id: 'leonor',
    name: { en: 'Leonor', pt: 'Leonor' },
    idea: { en: 'Responses', pt: 'Respostas' },
    hint: {
      en: 'A response waits for its moment and fires once. Read hers, and do not give her the moment.',
      pt: 'A resposta espera a hora certa e age uma vez. Leia as dela e não dê a deixa.',
    },
    lines: {
      greeting: { en: 'After you. I insist. I always insist.', pt: 'Ataque primeiro. Faço questão. Sempre faço.' },
      won: { en: 'Touché. For once, I have no reply.', pt: 'Touché. Pela primeira vez, fiquei sem resposta.' },
      lost: { en: 'A fine question, sir. That was the answer.', pt: 'Bela pergunta, cavaleiro. Essa foi a resposta.' },
    },
    team: team(
      [
        ['VIO', 'ourico', 'bone'],
        ['VIO', 'rulio', 'dagger'],
        ['COR', 'marola', 'potLid'],
        ['COR', 'psytal', 'cape'],
      ],
      'track',
      ['slingshot', 'exorcism'],
    ),
  },
  {
    id: 'tiburcio',
    name: { en: 'Tibúrcio', pt: 'Tibúrcio' },
    idea: { en: 'Armour and healing', pt: 'Defesa e cura' },
    hint: {
      en: 'His bews are slow and hard to dent. Strike twice a turn, or use damage that ignores DEF.',
      pt: 'Os bews dele são lentos e duros de amassar. Bata duas vezes por turno ou use dano que ignore a DEF.',
    },
    lines: {
      greeting: {
        en: 'Nice armour. What did it hold before, sardines?',
        pt: 'Bonita armadura. Antes vinha o quê dentro, sardinha?',
      },
      won: {
        en: 'I am not crying. It is the forge. The forge is sad.',
        pt: 'Não tô chorando. É a forja. A forja tá triste.',
      },
      lost: {
        en: 'Come back tomorrow and I will knock the dents out for free.',
        pt: 'Volta amanhã que eu desamasso de graça.',
      },
    },
    team: team(
      [
        ['COR', 'gosma', 'potLid'],
        ['COR', 'latao', 'chalice'],
        ['COR', 'bigorna', 'bone'],
        ['COR', 'vovo', 'lens'],
      ],
      'nursery',
    ),
  },
  {
    id: 'iracema',
    name: { en: 'Iracema', pt: 'Iracema' },
    idea: { en: 'Misses and counters', pt: 'Erros e contragolpes' },
    hint: {
      en: 'She makes you miss, then makes you pay. Bring good aim, or damage that needs none.',
      pt: 'Ela faz você errar e depois cobra. Traga boa pontaria, ou dano que não dependa dela.',
    },
    lines: {
      greeting: {
        en: 'I once caught a knight this big. Threw him back, of course.',
        pt: 'Uma vez pesquei um cavaleiro deste tamanho. Devolvi, claro.',
      },
      won: {
        en: 'The one that got away! You will be twice as tall when I tell it.',
        pt: 'Escapou do anzol! Quando eu contar, você vai ter três metros.',
      },
      lost: { en: 'Hook, line and helmet.', pt: 'Caiu na rede, é peixe.' },
    },
    team: team(
      [
        ['ALE', 'neblina', 'bone'],
        ['COR', 'marola', 'dagger'],
        ['COR', 'bento', 'potLid'],
        ['COR', 'breu', 'mallet'],
      ],
      'sky',
      ['boo', 'soup'],
    ),
  },
  {
    id: 'casimiro',
    name: { en: 'Count Casimiro', pt: 'Conde Casimiro' },
    idea: { en: 'Criticals', pt: 'Críticos' },
    hint: {
      en: 'A critical doubles the damage and ignores types. He stacks the odds; outlast them, or strike first.',
      pt: 'O crítico dobra o dano e ignora os tipos. Ele vicia a sorte: aguente firme ou bata antes.',
    },
    lines: {
      greeting: {
        en: 'I wager my castle! No, that went on Tuesday. The moat, then.',
        pt: 'Aposto o meu castelo! Não, esse foi na terça. O fosso, então.',
      },
      won: { en: 'The moat is yours. The crocodile eats at six.', pt: 'O fosso é seu. O jacaré janta às seis.' },
      lost: { en: 'Luck? My dear fellow, I had it tailored.', pt: 'Sorte? Meu caro, a minha é feita sob medida.' },
    },
    team: team(
      [
        ['COR', 'duque', 'chalice'],
        ['VIO', 'mimo', 'staleLoaf'],
        ['COR', 'tostao', 'bone'],
        ['COR', 'psytal', 'cape'],
      ],
      'casino',
      ['coronation', 'exorcism'],
    ),
  },
  {
    id: 'vovoNena',
    name: { en: 'Granny Nena', pt: 'Vovó Nena' },
    idea: { en: 'Everything at once', pt: 'Tudo ao mesmo tempo' },
    hint: {
      en: 'She has no weak link. Build a team for hers alone: types, order, personalities and cards.',
      pt: 'O time dela não tem elo fraco. Monte um só para ela: tipos, ordem, personalidades e cartas.',
    },
    lines: {
      greeting: {
        en: 'I once sent the king to bed without supper. Sit. Have you eaten?',
        pt: 'Eu já pus o rei de castigo, meu filho. Senta aí. Tá tão magrinho!',
      },
      won: {
        en: 'Sixty years I waited for a decent game. Take a coat, it is cold out.',
        pt: 'Sessenta anos esperando um jogo que prestasse. Leva um casaco, que vai esfriar.',
      },
      lost: {
        en: 'There, there. Have some cake. You lost very neatly.',
        pt: 'Pronto, passou. Come um bolinho. Você perdeu direitinho.',
      },
    },
    team: team(
      [
        ['VIO', 'duque', 'potLid'],
        ['COR', 'bento', 'staleLoaf'],
        ['COR', 'rulio', 'dagger'],
        ['COR', 'vovo', 'cape'],
      ],
      'gym',
      ['slingshot', 'coronation'],
    ),
  },
];
