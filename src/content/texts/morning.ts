import type { Texts } from './texts';

export const morning = {
  king: ['The King', 'O Rei'],
  baker: ['The Baker', 'A Padeira'],
  numbered: ['Morning {{number}}', 'Manhã {{number}}'],
  order: [
    '{{first}}, {{second}} and {{third}}, from the best bakery. Here are {{coins}} coins. Run!',
    '{{first}}, {{second}} e {{third}}, da melhor padaria. Tome {{coins}} moedas. Corra!',
  ],
  orderAgain: [
    'Still got your head? Then use it. {{first}}, {{second}} and {{third}}. Here are {{coins}} coins.',
    'Ainda tem cabeça? Então use. {{first}}, {{second}} e {{third}}. Tome {{coins}} moedas.',
  ],

  bakery: ['The Best Bakery in the Realm', 'Melhor Padaria do Reino'],
  quality: ['Quality', 'Qualidade'],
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
  purse: ['Purse', 'Bolsa'],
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
  oneStarLast: [
    'One item or none would be the death of him. Go to the king all the same?',
    'Um item ou nenhum, e ele morre de desgosto. Ir ao rei mesmo assim?',
  ],
  basketNow: ['The basket earns {{stars}}. Change: {{change}}.', 'A cesta vale {{stars}}. Troco: {{change}}.'],

  missing: ['And the {{product}}? We see only tray.', 'E cadê: {{product}}? Só vemos bandeja.'],
  nothing: ['A tray. You have brought Us a tray.', 'Uma bandeja. Você Nos trouxe uma bandeja.'],
  time: ['Time', 'Tempo'],
  savings: ['Savings', 'Economias'],
  secrets: ['Secrets', 'Segredos'],
  score: ['Score', 'Pontos'],
  changeCounts: [
    'The change is your score, and savings for the shop.',
    'O troco vira pontos, e economias para a loja.',
  ],
  newBest: [
    'A new best! Only the extra change goes into savings.',
    'Novo recorde! Só o troco a mais vai para as economias.',
  ],
  bestStands: [
    'Your best still stands: {{stars}}, change {{change}}.',
    'Seu recorde continua: {{stars}}, troco {{change}}.',
  ],
  lessonOver: [
    'That is the whole job, and this was only a rehearsal. The twelve real mornings are waiting.',
    'O serviço é esse, e isto foi só um ensaio. As doze manhãs de verdade estão esperando.',
  ],
  gulp: ['Gulp.', 'Glup.'],

  executioner: ['The Executioner', 'O Carrasco'],
  onlyPlume: [
    'Oops. Only the plume. Off you go, and this time bring him at least two of the things he asked for.',
    'Opa. Só a pluma. Vá lá, e desta vez traga ao menos duas das coisas que ele pediu.',
  ],
} as const satisfies Texts;
