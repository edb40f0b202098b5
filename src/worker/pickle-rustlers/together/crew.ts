import type { Action, PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import { channels } from '../../../shared/pickle-rustlers/protocol';
import { type Lineup, MOST_RIDERS, peopleIn } from '../../../shared/pickle-rustlers/together/lineup';
import { seedFromText } from '../../../shared/runtime/seed-text';
import type { Link } from '../../runtime/game';
import { SeatInputs } from '../../runtime/seat-inputs';
import type { Bot } from '../rules/bots/bot';
import { idleRiderInput, type RiderInput, takeControls } from '../rules/input';
import { createCompanyBot, STRENGTH_SKILLS } from '../rules/together/bots';
import type { World } from '../rules/world';
import type { Scene } from '../session/scene';
import { sendSharedCues } from './cues';
import { writeRiderHuds } from './hud';

/** The people and bots of one lineup: where their inputs come from, and what the page hears of them. */
export class Crew {
  readonly seats = new SeatInputs<Action>(channels.actions, MOST_RIDERS);
  readonly people: number;
  private readonly bots: (Bot | undefined)[];
  private readonly inputs: RiderInput[];

  constructor(
    readonly lineup: Lineup,
    valley: string,
    private readonly link: Link<PickleRustlers>,
  ) {
    const seed = seedFromText(valley);
    this.people = peopleIn(lineup);
    this.inputs = lineup.members.map(idleRiderInput);
    this.bots = lineup.members.map(({ bot }, seat) => bot && createCompanyBot(STRENGTH_SKILLS[bot], seed + seat, seat));
  }

  sceneOf(world: World): Scene {
    const { members, facing } = this.lineup;
    const views = Array.from({ length: this.people }, (_, seat) => seat);
    return { world, outfits: members.map(({ outfit }) => outfit), views, flat: facing, ghost: undefined };
  }

  /** This tick's input of each rider. */
  read(world: World): RiderInput[] {
    const { inputs, seats } = this;
    for (let seat = 0; seat < inputs.length; seat++) {
      const bot = this.bots[seat];
      const controls = seats.of(seat);
      if (bot) inputs[seat] = bot(world);
      else if (controls) takeControls(controls, inputs[seat] as RiderInput);
    }
    seats.afterTick();
    return inputs;
  }

  report(world: World, newcomers: boolean): void {
    writeRiderHuds(world, this.people, newcomers, this.link.hud);
    sendSharedCues(world, this.people, this.link);
  }
}
