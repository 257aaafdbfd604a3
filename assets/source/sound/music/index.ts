import type { Piece } from '../score';
import { bakery } from './bakery';
import { battle } from './battle';
import { boss } from './boss';
import { court } from './court';
import { main } from './main';
import { polka } from './polka';
import { tavern } from './tavern';

export const PIECES: Record<string, Piece> = { main, polka, battle, boss, tavern, court, bakery };
