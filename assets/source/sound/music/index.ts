import type { Piece } from '../score';
import { accepted } from './accepted';
import { bakery } from './bakery';
import { banished } from './banished';
import { battle } from './battle';
import { boss } from './boss';
import { chase } from './chase';
import { court } from './court';
import { duelCucaldeira, duelFornalhao, duelRatazao, duelTouraco } from './duels';
import { honours } from './honours';
import { main } from './main';
import { marsh } from './marsh';
import { mountain } from './mountain';
import { polka } from './polka';
import { table } from './table';
import { tavern } from './tavern';
import { town } from './town';

export const PIECES: Record<string, Piece> = {
  main,
  polka,
  battle,
  boss,
  tavern,
  court,
  bakery,
  town,
  marsh,
  mountain,
  chase,
  'duel-touraco': duelTouraco,
  'duel-ratazao': duelRatazao,
  'duel-cucaldeira': duelCucaldeira,
  'duel-fornalhao': duelFornalhao,
  honours,
  accepted,
  banished,
  table,
};
