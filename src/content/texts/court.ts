import type { Localised } from '../../rules/common/localised';

const line = (en: string, pt: string): Localised => ({ en, pt });

export interface MorningLines {
  /** The king, before his order. */
  opener: Localised;
  /** The king, as he throws the purse. It must be read in two seconds. */
  sendOff: Localised;
  /** The baker. */
  greeting: Localised;
}

/** In the campaign's order. The king's statue grows, and the bakery keeps moving out of its way. */
export const MORNING_LINES: readonly MorningLines[] = [
  {
    opener: line('Knight! We are starving.', 'Cavaleiro! Estamos famintos.'),
    sendOff: line('And We count the change!', 'E Nós conferimos o troco!'),
    greeting: line('For the king? Then choose well, dear.', 'É para o rei? Então escolha bem, querido.'),
  },
  {
    opener: line(
      'We are putting up a small statue of Ourself. The best spot had a bakery on it, so the bakery is now past the hayfields.',
      'Vamos erguer uma estatuazinha Nossa. No melhor lugar havia uma padaria, que agora fica depois dos campos de feno.',
    ),
    sendOff: line('No hay in the coffee!', 'Nada de feno no café!'),
    greeting: line(
      'Small, he said. It has my old kitchen in its toe.',
      'Pequena, ele disse. Minha cozinha coube no dedão.',
    ),
  },
  {
    opener: line(
      'The statue did not do justice to Our nose. Now it does, and the bakery was in its shade. Look behind the windmills.',
      'A estátua não fazia jus ao Nosso nariz. Agora faz, e a padaria ficou na sombra. Procure atrás dos moinhos.',
    ),
    sendOff: line('If it has horns, go round it.', 'Se tiver chifre, dê a volta.'),
    greeting: line('You met the bull? He only wants a bun.', 'Viu o touro? Ele só quer um pãozinho.'),
  },
  {
    opener: line(
      'The meadows are needed for Our pedestal. The baker has moved to town and left no address, so We had her followed.',
      'Precisamos dos campos para o pedestal. A padeira foi para a vila sem deixar endereço, então mandamos segui-la.',
    ),
    sendOff: line('Buy nothing else. Nothing!', 'Não compre mais nada. Nada!'),
    greeting: line('He found me, then. What did they sell you?', 'Então ele me achou. O que te venderam hoje?'),
  },
  {
    opener: line(
      'To gild Our statue We put a tiny tax on owning things. By coincidence, the bridge is full of beggars. She is across it.',
      'Para dourar a estátua, criamos uma taxinha sobre ter coisas. Por acaso, a ponte encheu de mendigos. Ela está do outro lado.',
    ),
    sendOff: line('Tell them We wave.', 'Diga que mandamos um aceno.'),
    greeting: line('The queue eats free. The king pays for it.', 'A fila come de graça. O rei é quem paga.'),
  },
  {
    opener: line(
      'We sent Our marble head through town on a cart. Nobody told Us about brakes. The bakery has moved, rather suddenly.',
      'Mandamos Nossa cabeça de mármore pela vila, de carroça. Ninguém Nos falou de freios. A padaria se mudou, meio de repente.',
    ),
    sendOff: line('If you see Our head, bow.', 'Se vir Nossa cabeça, curve-se.'),
    greeting: line('His head came in without knocking.', 'A cabeça dele entrou sem bater.'),
  },
  {
    opener: line(
      'She says the dough will not rise with Our statue looking in. She has gone to the marsh, where fog hides Us. Poor woman.',
      'Ela diz que a massa não cresce com a estátua olhando. Foi para o brejo, onde a neblina Nos esconde. Coitada.',
    ),
    sendOff: line('Change in coins, not frogs!', 'Troco em moedas, não em sapos!'),
    greeting: line("Lovely fog. You can't see him at all.", 'Que neblina boa. Nem dá para ver o homem.'),
  },
  {
    opener: line(
      'Good news: the statue is now taller than the fog. The baker has moved onto a lily pad and paddled off. Shy, We suppose.',
      'Boa notícia: a estátua já passou da neblina. A padeira subiu numa vitória-régia e saiu remando. Timidez, supomos.',
    ),
    sendOff: line('If you sink, hold the bread up.', 'Se afundar, levante o pão.'),
    greeting: line('Choose quickly, dear. The shop is sinking.', 'Escolha logo, querido. A loja está afundando.'),
  },
  {
    opener: line(
      "We asked the witches' mirror who is fairest. It asked for time to think, so We taxed it. She is up their stair, taking sides.",
      'Perguntamos ao espelho das bruxas quem é o mais belo. Pediu tempo para pensar, e foi multado. Ela subiu lá para consolá-lo.',
    ),
    sendOff: line('Do not become soup.', 'Não vire sopa.'),
    greeting: line('You smell of cauldron. Is that parsley?', 'Que cheiro de caldeirão. Isso é salsinha?'),
  },
  {
    opener: line(
      'We decreed that every loaf shall bear Our face. The bakers have taken to the mountain and are throwing them. For joy, surely.',
      'Decretamos que todo pão terá o Nosso rosto. Os padeiros subiram a montanha e estão atirando os pães. De alegria, claro.',
    ),
    sendOff: line('Duck respectfully!', 'Desvie com respeito!'),
    greeting: line('Forgive my cousins. Good arms, though.', 'Desculpe meus primos. Mas que pontaria!'),
  },
  {
    opener: line(
      'Our statue can now see over the mountain. The baker has put yeast under her shop. We are told it is still rising.',
      'Nossa estátua já enxerga por cima da montanha. A padeira pôs fermento debaixo da loja. Dizem que ainda está subindo.',
    ),
    sendOff: line('Rise, knight! Faster than it!', 'Suba! Mais rápido que a massa!'),
    greeting: line('I may have overdone the yeast.', 'Acho que exagerei no fermento.'),
  },
  {
    opener: line(
      'The statue is finished. We looked at it all night, and not once did it say good morning. She is at the summit. One last time?',
      'A estátua ficou pronta. Olhamos a noite toda, e ela nem Nos deu bom-dia. A padeira está no cume. Uma última vez?',
    ),
    sendOff: line('And knight... do come back.', 'E, cavaleiro... volte, sim?'),
    greeting: line('No farther to go, dear. Make it a good one.', 'Daqui não passo, querido. Capriche neste.'),
  },
];

/** By stars, from one. Mornings take them in turn. */
export const VERDICTS: readonly (readonly Localised[])[] = [
  [
    line(
      'We have had breakfasts, and this was not one. Guillotine!',
      'Já tomamos cafés da manhã, e este não foi um. Guilhotina!',
    ),
    line(
      'Our stomach has heard the case and passed sentence. Guillotine!',
      'Nosso estômago ouviu o caso e deu a sentença. Guilhotina!',
    ),
    line('Something will be sliced this morning. Guillotine!', 'Alguma coisa vai ser fatiada nesta manhã. Guilhotina!'),
  ],
  [
    line('We shall survive. You too, narrowly.', 'Vamos sobreviver. Você também, por pouco.'),
    line('We have sent the executioner home. He was not pleased.', 'Dispensamos o carrasco. Ele não gostou.'),
    line('The historians will be told that We were fasting.', 'Diremos aos historiadores que estávamos de jejum.'),
    line('Two stars, and one of them is for the tray.', 'Duas estrelas, e uma é pela bandeja.'),
  ],
  [
    line('It will do. We are fed, if not impressed.', 'Serve. Estamos alimentados, mas não impressionados.'),
    line('A breakfast fit for a baron. A small one.', 'Um café digno de um barão. Dos pequenos.'),
    line('We have already forgotten it, and bear no grudge.', 'Já esquecemos, e não guardamos mágoa.'),
    line('Adequate. Do not have that engraved.', 'Razoável. Não mande gravar isso.'),
  ],
  [
    line('Very nearly worthy of Us! Few things are.', 'Quase digno de Nós! Pouca coisa é.'),
    line('We almost smiled. The painter has been warned.', 'Quase sorrimos. O pintor já foi avisado.'),
    line('Four stars. With Us, that makes five in the room.', 'Quatro estrelas. Contando Conosco, são cinco na sala.'),
    line(
      'So close! One crumb more and We might have learned your name.',
      'Por pouco! Mais uma migalha e aprenderíamos seu nome.',
    ),
  ],
  [
    line(
      'Magnificent! What a fine idea of Ours it was to send you!',
      'Magnífico! Que bela ideia a Nossa de mandar você!',
    ),
    line(
      'Sublime! Somebody deserves a medal. We shall wear it.',
      'Sublime! Alguém merece uma medalha. Nós a usaremos.',
    ),
    line('For a moment We forgot to look in the mirror!', 'Por um instante esquecemos de olhar no espelho!'),
    line('Perfect! Let the statue be let out at the waist.', 'Perfeito! Mandem alargar a cintura da estátua.'),
  ],
];

/** The last morning's, which lead into the endings. */
export const LAST_VERDICTS = {
  honours: line('Oh. Oh, knight. It tastes like a good morning.', 'Oh. Oh, cavaleiro. Tem gosto de bom-dia.'),
  accepted: line('So that was the last breakfast. We accept it.', 'Então este foi o último café. Nós o aceitamos.'),
  banished: line(
    'All that way, for this? We have never been so piqued in Our life!',
    'Tanta estrada, para isto? Nunca ficamos tão contrariados na vida!',
  ),
} as const;

/** On the basket as a whole. */
export const BASKET_REMARKS = {
  allLow: [
    line('Did you buy these, or were they thrown at you?', 'Você comprou isto, ou atiraram em você?'),
    line('Our pigeons have sent better back.', 'Nossos pombos já devolveram coisa melhor.'),
  ],
  allMedium: [
    line(
      'Middling, middling and middling. You shop like a committee.',
      'Médio, médio e médio. Você compra feito uma comissão.',
    ),
    line('Nothing to praise and nothing to punish. How dull.', 'Nada a elogiar, nada a castigar. Que tédio.'),
  ],
  uneven: [
    line(
      'We can taste the exact moment when the money ran out.',
      'Dá para sentir o momento exato em que o dinheiro acabou.',
    ),
    line('A feast and an insult, on the one tray.', 'Um banquete e um insulto, na mesma bandeja.'),
  ],
  stingy: [
    line(
      'You jingle, knight. There was better to be had, and you jingle.',
      'Você tilinta, cavaleiro. Havia coisa melhor, e você tilinta.',
    ),
    line('Such a heavy purse, and such a light breakfast.', 'Que bolsa pesada, para um café tão leve.'),
  ],
  noChange: [
    line(
      'And the change? To the last coin? How very royal of you.',
      'E o troco? Até a última moeda? Que atitude de rei.',
    ),
    line('No change at all. You would make a fine treasurer.', 'Nenhum troco. Você daria um belo tesoureiro.'),
  ],
} as const;

/** For a useless good that he has brought before. */
export const JUNK_AGAIN: Readonly<Record<string, readonly Localised[]>> = {
  leftBoot: [
    line('Another left boot. Now you can walk in circles.', 'Outra bota esquerda. Já dá para andar em círculos.'),
    line(
      'Somewhere there is a knight with all the right ones.',
      'Em algum lugar há um cavaleiro com todas as direitas.',
    ),
  ],
  nightSundial: [
    line(
      'Another night sundial. Do they at least agree?',
      'Outro relógio de sol noturno. Ao menos marcam a mesma hora?',
    ),
    line(
      'By this sundial it is never. Just when We shall pay you.',
      'Neste relógio é nunca. Bem a hora do seu pagamento.',
    ),
  ],
  dryWater: [
    line('More dried water. We shall have a dried moat.', 'Mais água desidratada. Teremos um fosso em pó.'),
    line('Keep that out of the rain, or We all drown.', 'Não deixe isso tomar chuva, ou Nos afogamos todos.'),
  ],
  squareWheel: [
    line(
      'Another square wheel. The royal coach will park beautifully.',
      'Outra roda quadrada. A carruagem vai estacionar que é uma beleza.',
    ),
    line('Give Us that wheel. It wants a portrait in it.', 'Passe essa roda para cá. Está pedindo um retrato dentro.'),
  ],
  forkSoup: [
    line(
      'Another spoon with holes. Was it cheaper, or did you pay by the hole?',
      'Outra colher furada. Saiu mais barata, ou cobram por furo?',
    ),
    line(
      'We shall give that spoon to the doctor who spoke of a diet.',
      'Daremos essa colher ao médico que falou em dieta.',
    ),
  ],
  frog: [
    line(
      "That frog has Our face on one side. It was a coin, wasn't it?",
      'Esse sapo tem Nossa cara de um lado. Era uma moeda, não era?',
    ),
    line('More frogs. The treasury has begun to hop.', 'Mais sapos. O tesouro real já começou a pular.'),
    line('We kissed the last one, for the economy. Nothing.', 'Beijamos o último, pelo bem da economia. Nada.'),
  ],
};
