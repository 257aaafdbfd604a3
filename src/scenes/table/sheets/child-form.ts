import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { CLASS_IDS, type ClassId } from '../../../rules/monstrinhomon';
import { type Child, type ChildDraft, PORTRAITS, LONGEST_TEXT } from '../../../rules/table';
import { smallArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import { className } from '../../../views/monstrinho';
import { aside, button, div, field, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { childArt, refusalWords } from '../words';

export type Draft = ChildDraft & Pick<Child, 'colour'>;

/** A face and a class that the others do not have, as far as they last: different classes are what makes children trade. */
export function freshDraft(others: readonly Pick<Draft, 'portrait' | 'classId'>[], colour: Child['colour']): Draft {
  const portrait = PORTRAITS.find((one) => others.every((other) => other.portrait !== one)) ?? at(PORTRAITS, 0);
  const classId = CLASS_IDS.find((one) => others.every((other) => other.classId !== one)) ?? at(CLASS_IDS, 0);
  return { name: '', portrait, classId, colour };
}

/** A name that is left blank becomes "Child 2", so that a pad alone can make a group. */
export function finished({ name, portrait, classId }: Draft, place: number): ChildDraft {
  return { name: name.trim() || t('table.childNumber', { number: place + 1 }), portrait, classId };
}

function starterOf(classId: ClassId): { monsterId: string; level: number; name: string } {
  return { monsterId: MONSTRINHOMON.classes[classId].starter, level: 1, name: '' };
}

function pickPortrait(draft: Draft): void {
  new Sheet({ id: 'portraits', focus: `portrait-${draft.portrait}` }, (sheet) => ({
    title: t('table.portrait'),
    body: [
      div(
        'columns six',
        ...PORTRAITS.map((portrait, index) =>
          button({
            id: `portrait-${portrait}`,
            skin: 'tile',
            icon: childArt({ ...draft, portrait }, 'child'),
            spoken: `${t('table.portrait')} ${index + 1}`,
            onPress: () => {
              draft.portrait = portrait;
              sheet.close();
            },
          }),
        ),
      ),
    ],
  }));
}

function pickClass(draft: Draft): void {
  const tile = (classId: ClassId, sheet: Sheet): Part =>
    button(
      {
        id: `class-${classId}`,
        skin: 'tile',
        onPress: () => {
          draft.classId = classId;
          sheet.close();
        },
      },
      picture(smallArt(starterOf(classId)), 2),
      span('', picture(`icons:class/${classId}`), ' ', className({ class: classId })),
      span('name', monsterName(starterOf(classId))),
      span('aside', t(MONSTRINHOMON.classes[classId].description)),
    );
  new Sheet({ id: 'classes', focus: `class-${draft.classId}` }, (sheet) => ({
    title: t('table.pickClass'),
    body: [div('columns four', ...CLASS_IDS.map((classId) => tile(classId, sheet))), aside(t('table.classRule'))],
  }));
}

/** One child's face, name and class on a line. They change the draft in place. */
export function draftLine(draft: Draft, place: number, classIsSet: boolean, ...more: Part[]): HTMLElement {
  const { classId } = draft;
  const placeholder = t('table.childNumber', { number: place + 1 });
  return div(
    'line draft',
    button({
      id: `face-${place}`,
      skin: 'tile',
      icon: childArt(draft, 'face'),
      spoken: `${placeholder}: ${t('table.portrait')}`,
      onPress: () => pickPortrait(draft),
    }),
    field({
      longest: LONGEST_TEXT,
      id: `name-${place}`,
      spoken: `${placeholder}: ${t('table.name')}`,
      value: draft.name,
      placeholder,
      onInput: (name) => (draft.name = name),
    }),
    button({
      id: `class-${place}`,
      skin: 'card',
      icon: smallArt(starterOf(classId)),
      label: className({ class: classId }),
      refusal: classIsSet && refusalWords('classIsSet'),
      onPress: () => pickClass(draft),
    }),
    ...more,
  );
}
