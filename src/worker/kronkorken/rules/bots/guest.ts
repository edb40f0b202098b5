// biome-ignore-all lint/style/noRestrictedImports: a bot reads the same view as a player
import { type Action, channels, type Move } from '../../../../shared/kronkorken/protocol';
import type { RoomId } from '../../../../shared/kronkorken/save';
import type { View } from '../../../../shared/kronkorken/views';
import { idleInput } from '../../../../shared/runtime/input';
import { between, chance, createRng, integer, type Rng } from '../../../../shared/runtime/random';
import { viewOf } from '../../session/views';
import { type Adventure, newAdventure, play } from '../adventure';
import { NOTES, SONG_SECONDS, strum } from '../concert';
import { hearSong, TICKS_PER_SECOND, tick } from '../real-time';
import { steer } from './climber';
import { diceMove, retortTo, weaponAgainst } from './duellist';

export interface Skill {
  /** The chance of the right answer in a duel. */
  wit: number;
  /** A thumb changes what it does only this often. */
  reactionTicks: number;
  /** Strums land up to this far from their notes, and this share of notes is let go. */
  sloppySeconds: number;
  skipShare: number;
  /** How often a duel is tried before giving up on its Kronkorken. */
  tries: number;
  errands: boolean;
  secrets: number;
}

/** A model of a reader, for estimating how long a game takes. */
const PACE = { lettersPerSecond: 17, secondsPerTap: 1 };
const GIVE_UP_SECONDS = 3 * 3600;
const unheard = () => {};

/** Plays the adventure through moves and inputs alone. */
export class Guest {
  readonly adventure: Adventure;
  seconds = 0;
  climbSeconds = 0;
  falls = 0;
  private readonly rng: Rng;

  constructor(
    seed: number,
    private readonly skill: Skill,
    adventure = newAdventure(seed),
  ) {
    this.adventure = adventure;
    this.rng = createRng(seed + 1);
  }

  get view(): View {
    return viewOf(this.adventure);
  }

  /** Plays on until `done`, or until there is a village to explore or a certificate to read. */
  carryOn(wanted: readonly string[] = [], done = (_view: View) => false): void {
    for (let view = this.view; !done(view) && this.seconds < GIVE_UP_SECONDS; view = this.view) {
      const { panel } = view;
      if (panel.kind === 'explore' || panel.kind === 'certificate') return;
      if (panel.kind === 'climb') this.climb();
      else if (panel.kind === 'pour') this.pour();
      else if (panel.kind === 'concert') this.perform();
      else this.make(this.answer(panel, wanted), lettersOf(panel));
    }
  }

  visit(room: RoomId, id: string, ...wanted: string[]): void {
    if (this.adventure.progress.room !== room) this.make({ do: 'go', room }, 60);
    this.make({ do: 'poke', id });
    this.carryOn(wanted);
  }

  playVillage(): void {
    const { errands, secrets, tries } = this.skill;
    this.visit('hinterland', 'bard', 'erledigen');
    for (const [room, id] of [
      ['tavern', 'rhymer'],
      ['market', 'hunter'],
      ['mountains', 'elder'],
    ] as const) {
      const caps = this.view.caps;
      for (let attempt = 0; attempt < tries && this.view.caps === caps; attempt++) this.visit(room, id);
    }
    if (errands) {
      const round = [
        ['tavern', 'barkeep'],
        ['tavern', 'smith'],
        ['atelier', 'painter'],
        ['hinterland', 'hiker'],
        ['atelier', 'painter'],
      ] as const;
      for (const [room, id] of round) this.visit(room, id);
      this.visit('market', 'juggler', 'vier');
    }
    if (secrets > 0) this.visit('atelier', 'mirror', 'Spieglein');
    if (secrets > 1) this.visit('tavern', 'partner', 'liest', 'brenne');
    if (secrets > 2) {
      this.make({ do: 'trapdoor' });
      this.carryOn();
    }
  }

  playAll(): void {
    this.carryOn();
    if (this.view.act === 3) this.playVillage();
    if (this.view.act === 3) this.visit('hinterland', 'bard');
  }

  private make(move: Move, letters = 0): void {
    this.seconds += PACE.secondsPerTap + letters / PACE.lettersPerSecond;
    play(this.adventure, move);
  }

  private answer(panel: View['panel'], wanted: readonly string[]): Move {
    const { rng, skill } = this;
    if (panel.kind === 'dice' && !panel.verdict) return diceMove(panel, rng, skill.wit);
    if (!('choices' in panel) || panel.choices.length === 0) return { do: 'next' };
    if (panel.kind === 'talk') {
      return {
        do: 'choose',
        index: Math.max(
          0,
          panel.choices.findIndex((choice) => wanted.some((word) => choice.includes(word))),
        ),
      };
    }
    const right = panel.choices.indexOf((panel.kind === 'boar' ? weaponAgainst : retortTo)(panel.says) ?? '');
    return { do: 'choose', index: chance(rng, skill.wit) ? right : integer(rng, 0, panel.choices.length - 1) };
  }

  /** Ticks for as long as `goOn` holds, with a thumb that is only so quick. */
  private hold(goOn: () => boolean, decide: (held: Record<Action, boolean>) => void): void {
    const input = idleInput(channels.actions);
    for (let wait = 0; goOn() && this.seconds < GIVE_UP_SECONDS; wait--) {
      if (wait <= 0) {
        decide(input.held);
        wait = integer(this.rng, 1, this.skill.reactionTicks);
      }
      tick(this.adventure, input, (cue) => cue === 'caught' && this.falls++);
      this.seconds += 1 / TICKS_PER_SECOND;
    }
  }

  private climb(): void {
    const { climb } = this.adventure;
    if (!climb) return;
    this.hold(
      () => !climb.arrived,
      (held) => Object.assign(held, { left: steer(climb) < 0, right: steer(climb) > 0 }),
    );
    this.climbSeconds += climb.ticks / TICKS_PER_SECOND;
  }

  private pour(): void {
    const { pour } = this.adventure;
    if (!pour) return;
    this.hold(
      () => this.adventure.pour === pour,
      (held) => Object.assign(held, { pour: pour.restTicks === 0 && pour.fill < 0.84 }),
    );
  }

  private perform(): void {
    const { adventure, rng, skill } = this;
    const { concert } = adventure;
    if (!concert) return;
    for (const { seconds, lane } of NOTES) {
      const at = seconds + (between(rng, -1, 1) + between(rng, -1, 1)) * 0.5 * skill.sloppySeconds;
      hearSong(adventure, concert, at, unheard);
      if (!chance(rng, skill.skipShare)) strum(concert, lane, at);
    }
    hearSong(adventure, concert, SONG_SECONDS, unheard);
    this.seconds += SONG_SECONDS;
  }
}

function lettersOf(panel: View['panel']): number {
  if (panel.kind === 'briefing') return panel.rules.join().length;
  if ('verdict' in panel && panel.verdict) return panel.verdict.text.length / 2;
  return (
    ('says' in panel ? panel.says : 'text' in panel ? panel.text : '').length +
    ('choices' in panel ? panel.choices.join().length : 0)
  );
}
