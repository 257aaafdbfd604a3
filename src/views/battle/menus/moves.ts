import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { lookUp } from '../../../rules/common/lists';
import {
  advantageOf,
  type BlowPreview,
  type Intent,
  type MoveChoice,
  type PoisonRisk,
  sameSlot,
  type SkillUse,
  type Stat,
} from '../../../rules/monstrinhomon';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { type Box, centred } from '../../../ui/box';
import type { ColourName } from '../../../ui/colours';
import { signed } from '../../../ui/lettering';
import { advantageIcon, mainStat } from '../assets';
import { Gauge } from '../field/gauge';
import type { Show } from '../show';
import { advantageWords, refusalWords, sentences, skillName } from '../words';
import { addMark, markWords } from './marks';
import type { Face, Page } from './page';

export function moveId({ skill, use }: MoveChoice): string {
  if (!skill) return 'attack';
  return use?.kind === 'boost' ? `skill:${skill}:${use.option}` : `skill:${skill}`;
}

export function blowWords({ damage, hitPercent, advantage }: BlowPreview): string {
  return sentences(
    t('battle.blowHint', { damage, percent: hitPercent }),
    advantage !== 0 && `${advantageWords(advantage)}.`,
  );
}

function catchWords(preview: BlowPreview | null, risk: PoisonRisk | null): string | undefined {
  if (risk) return t(`battle.poisonRisk.${risk}`, { roll: MONSTRINHOMON.tuning.highRoll });
  return preview?.underLine ? t('battle.underLine') : undefined;
}

/** What a move takes or gives, and of what. */
function gistOf(use: SkillUse | null, preview: BlowPreview | null): { amount: string; stat: Stat | 'hp' } | null {
  if (preview) return { amount: signed(-preview.damage), stat: 'hp' };
  if (use?.kind === 'heal') return { amount: signed(use.hp), stat: 'hp' };
  return use?.kind === 'boost' ? { amount: signed(use[mainStat(use)]), stat: mainStat(use) } : null;
}

function addFootnote(face: Face, icon: Art, words: string, colour: ColourName): void {
  const label = face.label(face.within(12, 33, face.area.width - 12, 11), words, { colour, align: 'centre' });
  face.icon(label.x - face.area.x - 7, 38, icon);
}

/** The foe's HP in small, with the blow's bite and the capture line. */
function addOutlook({ arena, scene }: Show, face: Face, { hpAfter, underLine }: BlowPreview): void {
  const { hp, hpMax } = arena.card(arena.outFront('foes')).monster;
  const { width } = face.area;
  const gauge = new Gauge(scene, face.within(5, 36, width - (underLine ? 20 : 10), 6), 'hp', false);
  face.add(gauge.set(hp, hpMax).preview(hpAfter).markLine(arena.captureLine));
  if (underLine) face.icon(width - 9, 37, 'icons:caught');
}

export function spoilsCatch(preview: BlowPreview | null): boolean {
  return preview !== null && preview.wouldFaint && preview.captureLine !== null;
}

/** Among several foes, the picture of any that it answers. No picture leads a child to faint what she could catch. */
export function markOn({ refusal, targets }: MoveChoice): Intent | null {
  return refusal ? null : (targets.find(({ mark, preview }) => mark && !spoilsCatch(preview))?.mark ?? null);
}

function twistWords(preview: BlowPreview | null): string | undefined {
  return preview?.twist === 'parried' ? t('battle.parryWarning') : undefined;
}

export function offerMove(page: Page, area: Box, move: MoveChoice, onChosen: () => void): Face {
  const { arena } = page.show;
  const { skill, tier, cost, use, targets } = move;
  const foe = arena.outFront('foes');
  const aimed = targets.find(({ target }) => sameSlot(target, foe)) ?? targets[0];
  const { preview = null, poisonRisk = null } = aimed ?? {};
  const faints = spoilsCatch(preview);
  const warns = faints || poisonRisk === 'surely';
  const mark = markOn(move);
  const name = skill ? skillName(skill, tier) : t('battle.attack');
  const about = skill ? t(lookUp(MONSTRINHOMON.skills, skill).description) : t('battle.attackHint');
  const outcome = faints
    ? t('battle.wouldFaint')
    : (catchWords(preview, poisonRisk) ?? markWords(mark, preview !== null) ?? twistWords(preview) ?? about);
  const gist = gistOf(use, preview);
  const spoken = [name, gist && `${gist.amount} ${gist.stat.toUpperCase()}`, skill && t('battle.cost', { cost })];
  const face = page.offer({
    id: moveId(move),
    box: area,
    skin: 'card',
    name: spoken.filter(Boolean).join(', '),
    hint: sentences(preview && blowWords(preview), outcome),
    warns: warns || preview?.twist === 'parried',
    refusal: refusalWords(move.refusal),
    onFocus: () => arena.card(foe).hp.preview(targets.length === 1 ? (preview?.hpAfter ?? null) : null),
    onChosen,
  });

  const { width } = area;
  if (mark) addMark(page, face, mark);
  else face.icon(11, 10, skill ? artFor(`icons:skill/${skill}`) : 'icons:action/attack');
  const figure = face.label(face.within(20, 3, 24, 14), gist?.amount ?? '', {
    size: 'body',
    colour: preview ? 'darkRed' : 'darkGreen',
  });
  if (skill) {
    const price = face.label(face.within(width - 16, 4, 12, 11), String(cost), { colour: 'darkBlue', align: 'right' });
    face.icon(price.x - area.x - 5, 10, 'icons:stat/ene');
  }
  face.label(face.within(3, 15, width - 6, 20), name, { size: 'body', align: 'centre', valign: 'middle' });
  if (preview?.advantage && width > 72)
    face.icon(figure.x - area.x + figure.width + 6, 10, advantageIcon(preview.advantage));
  if (warns) addFootnote(face, 'icons:warning', t('battle.faints'), 'red');
  else if (preview) addOutlook(page.show, face, preview);
  else if (gist) addFootnote(face, `icons:stat/${gist.stat}`, gist.stat.toUpperCase(), 'faded');
  return face;
}

/** Pictures which class beats which, between the two who stand out front. */
export function addMatchup({ layer, show: { arena, layout } }: Page): void {
  const [ours, theirs] = (['players', 'foes'] as const).map((side) => arena.card(arena.outFront(side)).monster.class);
  if (!ours || !theirs) return;
  const advantage = advantageOf(ours, theirs);
  if (advantage === 0) return;
  const area = centred(ROOM.centreX, layout.caption.y - 21, 64, 20);
  layer.panel(area, 'glass');
  layer.icon(area.x + 9, area.y + 10, advantageIcon(advantage));
  layer.icon(area.x + 23, area.y + 10, `icons:class/${ours}`);
  layer.icon(area.x + 37, area.y + 10, `ui:arrow/${advantage > 0 ? 'right' : 'left'}`);
  layer.icon(area.x + 52, area.y + 10, `icons:class/${theirs}`);
}
