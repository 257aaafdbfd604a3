import type { Product } from '../rules/morning/basket';

export const PRODUCTS: Readonly<Record<string, Product>> = {
  baguette: {
    name: { en: 'Baguette', pt: 'Baguete' },
    pricePercent: 100,
    labels: {
      low: { en: "Last week's", pt: 'Da semana passada' },
      medium: { en: 'Everyday', pt: 'De todo dia' },
      high: { en: 'Golden', pt: 'Dourada' },
    },
    remarks: {
      low: { en: 'We asked for a baguette, not a lance.', pt: 'Pedimos uma baguete, não uma lança.' },
      medium: { en: 'Bread. Yes. That is certainly bread.', pt: 'Pão. Sim. Sem dúvida, é pão.' },
      high: { en: 'Hear that crust! It crackles Our name!', pt: 'Ouça essa casquinha! Ela estala o Nosso nome!' },
    },
  },
  cheeseBread: {
    name: { en: 'Cheese bread', pt: 'Pão de queijo' },
    pricePercent: 110,
    labels: {
      low: { en: 'Rubbery', pt: 'Borrachudo' },
      medium: { en: 'Lukewarm', pt: 'Morninho' },
      high: { en: 'Piping hot', pt: 'Saído do forno' },
    },
    remarks: {
      low: { en: 'It bounced. Breakfast should not bounce.', pt: 'Quicou. Café da manhã não deveria quicar.' },
      medium: { en: 'It has met a cheese, at least in passing.', pt: 'Este já viu um queijo, nem que de longe.' },
      high: { en: 'Soft, warm and round. Just like Us!', pt: 'Macio, quente e redondo. Tal como Nós!' },
    },
  },
  coffee: {
    name: { en: 'Coffee', pt: 'Café' },
    pricePercent: 90,
    labels: {
      low: { en: 'Reheated', pt: 'Requentado' },
      medium: { en: 'Strained', pt: 'Coado' },
      high: { en: 'Royal roast', pt: 'Torra real' },
    },
    remarks: {
      low: { en: 'Was this drawn from the moat?', pt: 'Isto foi tirado do fosso?' },
      medium: { en: 'One of Our eyes has opened.', pt: 'Um dos Nossos olhos abriu.' },
      high: { en: 'We are awake! We may even govern today!', pt: 'Acordamos! Hoje talvez até governemos!' },
    },
  },
  croissant: {
    name: { en: 'Croissant', pt: 'Croissant' },
    pricePercent: 105,
    labels: {
      low: { en: 'Sat upon', pt: 'Amassado' },
      medium: { en: 'Plain', pt: 'Simples' },
      high: { en: 'All butter', pt: 'Pura manteiga' },
    },
    remarks: {
      low: { en: 'Has a horse been wearing this?', pt: 'Algum cavalo andou calçando isto?' },
      medium: { en: 'Four layers. We have more on Our bed.', pt: 'Quatro camadas. Nossa cama tem mais.' },
      high: { en: 'A thousand layers, and every one loyal!', pt: 'Mil camadas, e todas leais!' },
    },
  },
  cake: {
    name: { en: 'Cake', pt: 'Bolo' },
    pricePercent: 115,
    labels: {
      low: { en: 'Sunken', pt: 'Solado' },
      medium: { en: 'Homely', pt: 'Caseiro' },
      high: { en: 'Three tiers', pt: 'De três andares' },
    },
    remarks: {
      low: { en: 'We could pave the courtyard with it.', pt: 'Dá para calçar o pátio com isto.' },
      medium: { en: 'A cake for a duke. A minor duke.', pt: 'Um bolo para um duque. Dos pequenos.' },
      high: { en: 'Let them eat... no. Let Us eat it all!', pt: 'Que comam... não. Que Nós comamos tudo!' },
    },
  },
  pie: {
    name: { en: 'Pie', pt: 'Torta' },
    pricePercent: 110,
    labels: {
      low: { en: 'Charred', pt: 'Queimada' },
      medium: { en: 'Apple', pt: 'De maçã' },
      high: { en: 'Prize-winning', pt: 'Premiada' },
    },
    remarks: {
      low: { en: 'The filling has fled, and We understand why.', pt: 'O recheio fugiu, e Nós entendemos por quê.' },
      medium: { en: 'We found the apple. It was lonely.', pt: 'Achamos a maçã. Estava sozinha.' },
      high: { en: 'We hereby make this pie a countess!', pt: 'Nomeamos esta torta condessa!' },
    },
  },
  pretzel: {
    name: { en: 'Pretzel', pt: 'Pretzel' },
    pricePercent: 90,
    labels: {
      low: { en: 'Tangled', pt: 'Embolado' },
      medium: { en: 'Salted', pt: 'Salgado' },
      high: { en: 'Glazed', pt: 'Glaceado' },
    },
    remarks: {
      low: { en: 'We have untied easier treaties.', pt: 'Já desatamos tratados mais fáceis.' },
      medium: { en: 'A fair knot. A sailor would nod.', pt: 'Um nó honesto. Um marinheiro aprovaria.' },
      high: { en: 'As twisted as Our court, and far sweeter!', pt: 'Enrolado como a Nossa corte, e bem mais doce!' },
    },
  },
  doughnut: {
    name: { en: 'Cream bun', pt: 'Sonho' },
    pricePercent: 95,
    labels: {
      low: { en: 'Deflated', pt: 'Murcho' },
      medium: { en: 'Sugared', pt: 'Açucarado' },
      high: { en: 'Overflowing', pt: 'Transbordando' },
    },
    remarks: {
      low: { en: 'It sighed when We touched it.', pt: 'Isto não é um sonho, é um pesadelo.' },
      medium: {
        en: 'Some cream. We shall send out a search party for the rest.',
        pt: 'Um sonho. Daqueles que se esquecem ao acordar.',
      },
      high: { en: 'Cream on Our nose, and We do not care!', pt: 'Que ninguém Nos acorde!' },
    },
  },
  cornBread: {
    name: { en: 'Corn bread', pt: 'Broa' },
    pricePercent: 90,
    labels: {
      low: { en: 'Crumbling', pt: 'Esfarelada' },
      medium: { en: 'Country', pt: 'Da roça' },
      high: { en: 'With fennel', pt: 'Com erva-doce' },
    },
    remarks: {
      low: { en: "Dry as a speech. One of the bishop's.", pt: 'Seca como um discurso. Dos do bispo.' },
      medium: { en: 'Honest, humble and dull.', pt: 'Honesta, humilde e sem assunto.' },
      high: { en: "Just like Nanny's! Nobody look at Us.", pt: 'Igual à da Nossa babá! Ninguém olhe para Nós.' },
    },
  },
  milk: {
    name: { en: 'Milk', pt: 'Leite' },
    pricePercent: 85,
    labels: {
      low: { en: 'On the turn', pt: 'Quase coalhada' },
      medium: { en: 'Fresh', pt: 'Fresco' },
      high: { en: 'With honey', pt: 'Com mel' },
    },
    remarks: {
      low: { en: 'We had to chew it.', pt: 'Tivemos de mastigar.' },
      medium: { en: 'Our regards to the cow.', pt: 'Lembranças à vaca.' },
      high: { en: 'Knight that cow at once!', pt: 'Condecorem já essa vaca!' },
    },
  },
  jam: {
    name: { en: 'Jam', pt: 'Geleia' },
    pricePercent: 95,
    labels: {
      low: { en: 'Scrapings', pt: 'Raspa do pote' },
      medium: { en: 'Guava', pt: 'De goiaba' },
      high: { en: 'Wild berry', pt: 'Silvestre' },
    },
    remarks: {
      low: { en: 'The fly got more than We did.', pt: 'A mosca comeu mais do que Nós.' },
      medium: { en: 'Sweet, red and soon forgotten.', pt: 'Doce, vermelha e logo esquecida.' },
      high: { en: 'Rubies! Rubies that one can spread!', pt: 'Rubis! Rubis de passar no pão!' },
    },
  },
  pancakes: {
    name: { en: 'Pancakes', pt: 'Panquecas' },
    pricePercent: 105,
    labels: {
      low: { en: 'Off the ceiling', pt: 'Caídas do teto' },
      medium: { en: 'Short stack', pt: 'Pilha baixa' },
      high: { en: 'A tower', pt: 'Uma torre' },
    },
    remarks: {
      low: { en: 'There is plaster in this.', pt: 'Tem reboco aqui dentro.' },
      medium: { en: "Flat, like Our jester's jokes.", pt: 'Chatas, como as piadas do Nosso bobo.' },
      high: {
        en: 'The finest tower in Our realm, and We have conquered it!',
        pt: 'A melhor torre do reino, e Nós a conquistamos!',
      },
    },
  },
};
