import type { Texts } from './texts';

export const morning = {
  king: ['The King', 'O Rei'],
  baker: ['The Baker', 'A Padeira'],
  numbered: ['Morning {{number}}', 'Manhã {{number}}'],
  order: [
    'Knight! We are starving. {{first}}, {{second}} and {{third}}, from the best bakery. Here are {{coins}} coins. Run!',
    'Cavaleiro! Estamos famintos. {{first}}, {{second}} e {{third}}, da melhor padaria. Tome {{coins}} moedas. Corra!',
  ],
  orderAgain: [
    'Still got your head? Then use it. {{first}}, {{second}} and {{third}}. Here are {{coins}} coins.',
    'Ainda tem cabeça? Então use. {{first}}, {{second}} e {{third}}. Tome {{coins}} moedas.',
  ],

  bakery: ['The Best Bakery in the Realm', 'Melhor Padaria do Reino'],
  welcome: ['For the king? Then choose well, dear.', 'É para o rei? Então escolha bem, querido.'],
  low: ['Low', 'Baixa'],
  medium: ['Medium', 'Média'],
  high: ['High', 'Alta'],
  offer: [
    '{{product}}, {{label}}, quality {{quality}}, {{price}}',
    '{{product}}, {{label}}, qualidade {{quality}}, {{price}}',
  ],
  inBasket: ['in the basket', 'na cesta'],
  best: ['Best basket', 'Melhor cesta'],
  deliver: ['To the king!', 'Ao rei!'],
  walkBack: ['Road', 'Estrada'],
  change: ['Change', 'Troco'],
  lacking_one: ['You are {{count}} coin short, dear.', 'Falta {{count}} moeda, querido.'],
  lacking_other: ['You are {{count}} coins short, dear.', 'Faltam {{count}} moedas, querido.'],
  nextStar_one: ['{{count}} more coin would buy another star.', 'Com mais {{count}} moeda sai outra estrela.'],
  nextStar_other: ['{{count}} more coins would buy another star.', 'Com mais {{count}} moedas sai outra estrela.'],
  perfect: ['Fit for a king. Even for that one.', 'Digno de um rei. Até daquele.'],
  oneStar: [
    'One item or none means the guillotine. Go to the king all the same?',
    'Um item ou nenhum dá guilhotina. Ir ao rei mesmo assim?',
  ],
  basketNow: ['The basket earns {{stars}}. Change: {{change}}.', 'A cesta vale {{stars}}. Troco: {{change}}.'],

  missing: ['And the {{product}}? We see only tray.', 'E cadê: {{product}}? Só vemos bandeja.'],
  nothing: ['A tray. You have brought Us a tray.', 'Uma bandeja. Você Nos trouxe uma bandeja.'],
  verdict1: [
    'We have had breakfasts, and this was not one. Guillotine!',
    'Já tomamos cafés da manhã, e este não foi um. Guilhotina!',
  ],
  verdict2: ['We shall survive. You too, narrowly.', 'Vamos sobreviver. Você também, por pouco.'],
  verdict3: ['It will do. We are fed, if not impressed.', 'Serve. Estamos alimentados, mas não impressionados.'],
  verdict4: ['Very nearly worthy of Us! Few things are.', 'Quase digno de Nós! Pouca coisa é.'],
  verdict5: [
    'Magnificent! What a fine idea of Ours it was to send you!',
    'Magnífico! Que bela ideia a Nossa de mandar você!',
  ],
  savings: ['Savings', 'Economias'],
  secrets: ['Secrets', 'Segredos'],
  score: ['Score', 'Pontos'],
  gulp: ['Gulp.', 'Glup.'],

  executioner: ['The Executioner', 'O Carrasco'],
  onlyPlume: [
    'Oops. Only the plume again. Off you go, and bring two things this time.',
    'Opa. Só a pluma de novo. Vá lá, e desta vez traga duas coisas.',
  ],
} as const satisfies Texts;
