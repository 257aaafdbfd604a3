import { grid } from '../lib/grid';
import { loop, once, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import type { Sheet } from '../lib/sheet';

const SITTING = '...ww.ww. ...w#Lw#. .LMLLLLLl LMGLK###k LLLlCWWC. lLLklCCl. kllLkL.lL';
const BREATHING = '...ww.ww. ...w#Lw#. .LMLLLLLl LMGLK###k LLLlCWWWC lLLklCWC. kllLkL.lL';
const BLINKING = '...LL.LL. ...kkLkk. .LMLLLLLl LMGLK###k LLLlCWWC. lLLklCCl. kllLkL.lL';
const CROUCHED = '....ww.ww. .LMLw#Lw#l LMGLLLLLLl LLLlK####k kllLkLCClL';
const STRETCHED =
  '......ww.ww ......w#Lw# ....LMLLLLL ...LMGLK### ...LLLCWWC. ..lLLCCClL. .lLlk...... .Lk.l...... lL.k.......';
const FALLING = 'Ll......... .lL..ww.ww. kLLMLw#Lw#. .lLGLLLLLLl ..lLLK####k ...lCWWWC.. .....L..l.. .....LL.ll.';

const frame = (text: string, throat = 0): Sheet => {
  const sheet = grid(text).padded(18, 12);
  if (throat)
    sheet.limb([...RAMPS.cream.slice(2), WHITE, WHITE], [[10.5 + throat, 9.5, throat]], { edge: false, squash: 0.8 });
  return sheet.outline();
};

export function frog(): Record<string, Animation> {
  return {
    idle: loop(
      4,
      [SITTING, BREATHING, SITTING, BREATHING, SITTING, BLINKING].map((text) => frame(text)),
    ),
    hop: once(
      9,
      [CROUCHED, STRETCHED, FALLING].map((text) => frame(text)),
    ),
    croak: once(
      12,
      [0, 2, 3.2, 3.6, 2, 3.2, 0].map((throat) => frame(throat > 3 ? BLINKING : SITTING, throat)),
    ),
  };
}
