import { t, type TextKey } from '../../../platform/language';
import type { Sound } from '../../../platform/mixer';
import type { ActorOf } from '../../../rules/road/classes';
import type { RoadEvent } from '../../../rules/road/events';
import { addIcon, type Art } from '../../../ui/art';
import { DEPTH } from '../depth';
import { burst, playAt, type Frame } from '../sight';
import { PersonView, type ViewNeeds } from '../view';

type Folk = 'Goose' | 'Magpie' | 'TaxCollector' | 'Pickpocket' | 'BroomWitch' | 'Ghost' | 'PiggyBank' | 'Apprentice';
export type ModeOf<Name extends Folk> = ActorOf<Name>['mode'];

export const ALERT: Art = 'things:bubble/alert';
const MOST_COINS_SHOWN = 6;

export function folkOf(region: 'meadow' | 'town' | 'marsh' | 'mountain'): () => ViewNeeds {
  return () => ({ atlases: [`${region}-folk`], sounds: ['folk'] });
}

/** Someone with a voice for each mode and event, to whom stolen coins are seen to fly. */
export abstract class FolkView<Name extends Folk> extends PersonView<Name> {
  /** What is heard as a mode begins, or as an event comes. */
  protected abstract readonly sounds: Partial<Record<ModeOf<Name> | RoadEvent['type'], Sound>>;
  private lastMode: ModeOf<Name> = this.actor.mode;
  private lastX = this.actor.x;
  private lastHeld = this.held;
  private trailMs = 0;
  private readonly said = new Set<TextKey>();

  protected entered?(mode: ModeOf<Name>, before: ModeOf<Name>): void;

  private get held(): number {
    const { actor } = this;
    return 'held' in actor ? Number(actor.held) : 0;
  }

  /** Whether the last tick took him anywhere. */
  protected get isMoving(): boolean {
    return this.actor.x !== this.lastX;
  }

  override beforeTick(): void {
    super.beforeTick();
    this.lastX = this.actor.x;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const mode: ModeOf<Name> = this.actor.mode;
    const before = this.lastMode;
    if (this.held > this.lastHeld) this.snatch(this.held - this.lastHeld);
    this.lastHeld = this.held;
    if (mode === before) return;
    this.lastMode = mode;
    if (before === 'gone') this.puff('effects:fx/poof');
    this.play(this.sounds[mode]);
    this.entered?.(mode, before);
  }

  override react(event: RoadEvent): void {
    this.play(this.sounds[event.type]);
  }

  protected play(sound: Sound | undefined): void {
    if (sound) playAt(this.sight, this.at.x, sound);
  }

  protected puff(art: Art, height = 10): void {
    burst(this.sight, this.at.x, this.at.y - height, art);
  }

  protected say(line: TextKey, durationMs = 1200): void {
    this.sight.speech.say(this, { words: t(line) }, this.mouth, durationMs);
  }

  /** For a line whose balloon would otherwise keep hiding what he does. */
  protected sayOnce(line: TextKey, durationMs?: number): void {
    if (!this.said.has(line)) this.say(line, durationMs);
    this.said.add(line);
  }

  /** True every so often, for what he leaves behind him. */
  protected isDue({ elapsedMs }: Frame, everyMs: number): boolean {
    if ((this.trailMs -= elapsedMs) > 0) return false;
    this.trailMs = everyMs;
    return true;
  }

  protected kickDust(): void {
    const { facing } = this.actor;
    burst(this.sight, this.at.x - facing * 9, this.at.y, 'effects:fx/dustRun')
      .setOrigin(0.5, 1)
      .setFlipX(facing < 0);
  }

  private snatch(coins: number): void {
    const { scene } = this.sight;
    const { x, y } = this.knight;
    for (let index = 0; index < Math.min(coins, MOST_COINS_SHOWN); index++) {
      const coin = addIcon(scene, x, y - 12, 'things:coin/flying').setDepth(DEPTH.effects);
      const fly = (share: number): void => {
        const lift = 4 * (14 + index * 6) * share * (1 - share);
        coin.setPosition(Math.round(x + (this.at.x - x) * share), Math.round(y - 12 + (this.at.y - y) * share - lift));
      };
      void scene.pace.run(280 + index * 60, fly).then(() => coin.destroy());
    }
  }
}
