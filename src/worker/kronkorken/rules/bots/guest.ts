import { type Action, channels, type Move } from '../../../../shared/kronkorken/protocol';
import { TICKS_PER_SECOND } from '../../../../shared/kronkorken/tempo';
import type { Panel, View } from '../../../../shared/kronkorken/views';
import { idleInput } from '../../../../shared/runtime/input';
import { between, chance, createRng, integer, type Rng } from '../../../../shared/runtime/random';
import { type Adventure, play } from '../adventure';
import { NOTES, SONG_SECONDS, strum } from '../concert';
import { hearSong, tick } from '../real-time';
import { steer } from './climber';
import { diceMove, retortTo, weaponAgainst } from './duellist';
import type { Skill } from './skills';
import { type Errand, PUZZLE_ROUND, RIVALS, SECRETS } from './walkthrough';

/** A model of a reader, for estimating how long a game takes. */
const PACE = { lettersPerSecond: 17, secondsPerTap: 1, lookAroundSeconds: 3.5 };
const GIVE_UP_SECONDS = 3 * 3600;

/** Plays the adventure through moves and inputs alone. */
export class Guest {
  seconds = 0;
  climbSeconds = 0;
  private readonly rng: Rng;

  /** @param look Gives what the screen shows. */
  constructor(
    seed: number,
    private readonly skill: Skill,
    readonly adventure: Adventure,
    private readonly look: (adventure: Adventure) => View,
  ) {
    this.rng = createRng(seed + 1);
  }

  get view(): View {
    return this.look(this.adventure);
  }

  /** Plays on until `done`, or until there is a village to explore or a certificate to read. */
  carryOn(wanted: readonly string[] = [], done = (_view: View) => false): void {
    const { adventure } = this;
    this.hold(() => adventure.king.way.length > 0 && Boolean(adventure.king.goal) && !adventure.pour);
    for (let view = this.view; !done(view) && this.seconds < GIVE_UP_SECONDS; view = this.view) {
      const { panel } = view;
      if (panel.kind === 'explore' || panel.kind === 'certificate') return;
      if (panel.kind === 'gag') this.hold(() => Boolean(adventure.gag));
      else if (panel.kind === 'climb') this.climb();
      else if (panel.kind === 'pour') this.pour();
      else if (panel.kind === 'concert') this.perform();
      else this.make(this.answer(panel, wanted), lettersOf(panel) / PACE.lettersPerSecond);
    }
  }

  /** An errand that needs an item which is not in the bag is passed over. */
  run({ room, spot, holding, joins, answers }: Errand): void {
    const { adventure } = this;
    if (adventure.inHand) this.make({ do: 'leave' });
    if (adventure.progress.room !== room) this.make({ do: 'go', room }, PACE.lookAroundSeconds);
    for (const item of joins ?? []) this.make({ do: 'take', item });
    if (joins) this.carryOn();
    if (holding) this.make({ do: 'take', item: holding });
    if (holding && adventure.inHand !== holding) return;
    this.make({ do: 'poke', id: spot });
    this.carryOn(answers);
  }

  playVillage(): void {
    const { puzzles, secrets, tries } = this.skill;
    this.run({ room: 'hinterland', spot: 'bard', answers: ['erledigen'] });
    for (const rival of RIVALS) {
      const caps = this.view.caps;
      for (let attempt = 0; attempt < tries && this.view.caps === caps; attempt++) this.run(rival);
    }
    if (puzzles) for (const errand of [{ room: 'tavern', spot: 'taps' } as const, ...PUZZLE_ROUND]) this.run(errand);
    for (const secret of SECRETS.slice(0, secrets)) this.run(secret);
    if (secrets > SECRETS.length) {
      this.make({ do: 'trapdoor' });
      this.carryOn();
    }
  }

  playAll(): void {
    this.carryOn();
    if (this.view.act === 3) this.playVillage();
    if (this.view.act === 3) this.run({ room: 'hinterland', spot: 'bard' });
  }

  private make(move: Move, thinkingSeconds = 0): void {
    this.seconds += PACE.secondsPerTap + thinkingSeconds;
    play(this.adventure, move);
  }

  private answer(panel: Panel, wanted: readonly string[]): Move {
    const { rng, skill } = this;
    if (panel.kind === 'dice' && !panel.verdict) return diceMove(panel, rng, skill.wit);
    if (!('choices' in panel) || panel.choices.length === 0) return { do: 'next' };
    if (panel.kind === 'talk') {
      const index = panel.choices.findIndex((choice) => wanted.some((word) => choice.includes(word)));
      return { do: 'choose', index: Math.max(0, index) };
    }
    const right =
      panel.kind === 'casebook'
        ? panel.suspects.findIndex(({ id }) => id === 'partner')
        : panel.choices.indexOf((panel.kind === 'boar' ? weaponAgainst : retortTo)(panel.says) ?? '');
    return { do: 'choose', index: chance(rng, skill.wit) ? right : integer(rng, 0, panel.choices.length - 1) };
  }

  /** Ticks for as long as `goOn` holds, with a thumb that is only so quick. */
  private hold(goOn: () => boolean, decide?: (held: Record<Action, boolean>) => void): void {
    const input = idleInput(channels.actions);
    for (let wait = 0; goOn() && this.seconds < GIVE_UP_SECONDS; wait--) {
      if (decide && wait <= 0) {
        decide(input.held);
        wait = integer(this.rng, 1, this.skill.reactionTicks);
      }
      tick(this.adventure, input);
      this.seconds += 1 / TICKS_PER_SECOND;
    }
  }

  private climb(): void {
    const { climb } = this.adventure;
    if (!climb) return;
    this.hold(
      () => !climb.arrived,
      (held) => {
        const way = steer(climb);
        held.left = way < 0;
        held.right = way > 0;
      },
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
    this.seconds += SONG_SECONDS - concert.seconds;
    for (const { seconds, lane } of NOTES.slice(concert.notes)) {
      const at = seconds + (between(rng, -1, 1) + between(rng, -1, 1)) * 0.5 * skill.sloppySeconds;
      hearSong(adventure, concert, at);
      if (!chance(rng, skill.skipShare)) strum(concert, lane, at);
    }
    hearSong(adventure, concert, SONG_SECONDS);
  }
}

function lettersOf(panel: Panel): number {
  if (panel.kind === 'briefing') return panel.rules.join().length;
  if ('verdict' in panel && panel.verdict) return panel.verdict.text.length;
  return (
    ('says' in panel ? panel.says : 'text' in panel ? panel.text : '').length +
    ('choices' in panel ? panel.choices.join().length : 0)
  );
}
