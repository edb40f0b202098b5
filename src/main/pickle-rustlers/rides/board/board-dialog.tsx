import { signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { createRelayReader } from '#host';
import type { Ride } from '../../../../shared/pickle-rustlers/save';
import { type Closable, Opener } from '../../../runtime/screens/opener';
import { postOffice } from '../../../runtime/share/post-office';
import type { RelayReader } from '../../../runtime/share/relay-reader';
import { Button, Dialog, Primary } from '../../../runtime/ui/screen';
import { arcade } from '../../arcade';
import { dollars } from '../../figures';
import { dailyRide } from '../../rides';
import { OWN_BEST } from '../ghost-shelf';
import { openCode } from '../opening';
import { replay } from '../racing';
import { DailyBoard, TOP_PLACES } from './daily-board';
import { PostEntry } from './post-entry';
import { RiderNames } from './rider-names';
import type { Standing, Verdicts } from './standings';

/** Absent on the web, and in a shell that cannot query relays. */
const relays = createRelayReader();
const names = relays && new RiderNames(relays);
const verdicts = signal<Verdicts>(new Map());

const rides = (count: number) => `${count} ${count === 1 ? 'ride' : 'rides'}`;

function progressOf(board: DailyBoard): string {
  const entries = board.entries.value?.length;
  const checked = board.entries.value?.filter(({ id }) => verdicts.value.has(id)).length ?? 0;
  const standing = board.standings.value.length;
  if (entries === undefined) return 'Reading today’s rides…';
  if (checked < entries) return `Replayed ${checked} of ${entries}…`;
  if (entries === 0)
    return board.complete.value ? 'No ride has been posted today. Be the first!' : 'The relays could not be read.';
  const leftOut = standing < entries ? ` ${entries - standing} left out as false or copied.` : '';
  return `${rides(standing)} replayed.${leftOut}${board.complete.value ? '' : ' Some may be missing.'}`;
}

function Row({ standing: { pubkey, ride, place }, whose }: { standing: Standing; whose: string | undefined }) {
  const name = names?.of(pubkey) ?? '';
  return (
    <li>
      <Button
        class="ride-row"
        data-whose={whose}
        onClick={() => openCode(ride.code, whose === 'you' ? OWN_BEST : { kind: 'board', name })}
      >
        <b class="place" data-place={place}>
          {place ?? '…'}
        </b>
        <bdi>{name}</bdi>
        {whose && <small>{whose}</small>}
        <b>{dollars(ride.bounty)}</b>
      </Button>
    </li>
  );
}

function useBoard(course: Ride, viewer: string, reader: RelayReader, readings: number): DailyBoard {
  const board = useMemo(() => new DailyBoard(course, viewer, reader, replay, verdicts), [viewer, readings]);
  useEffect(() => {
    // An engine that fails says so on a screen of its own.
    board.open().catch(() => {});
    return () => board.close();
  }, [board]);
  return board;
}

function BoardDialog({ onClose }: Closable) {
  const [course] = useState(dailyRide);
  const [readings, setReadings] = useState(0);
  const [places, setPlaces] = useState(TOP_PLACES);
  const office = postOffice(arcade);
  const viewer = office?.publisher.account.value ?? '';
  const board = useBoard(course, viewer, relays as RelayReader, readings);
  const readAgain = () => setReadings(readings + 1);

  const standings = board.standings.value;
  const ownPlace = standings.find(({ pubkey }) => pubkey === viewer)?.place;
  const whose = ({ pubkey }: Standing) =>
    pubkey === viewer ? 'you' : board.followed.value.has(pubkey) ? 'followed' : undefined;
  const shown = standings.filter(
    (standing) => (standing.place ?? Number.POSITIVE_INFINITY) <= places || whose(standing),
  );
  return (
    // It pauses the scene behind it, which leaves a slow phone's one thread to the replays.
    <Dialog title="Daily board" class="daily-board" pauses onBack={onClose}>
      <p role="status">
        {progressOf(board)} {ownPlace && <b>You are No. {ownPlace}.</b>}
      </p>
      <ol>
        {shown.map((standing) => (
          <Row key={standing.pubkey} standing={standing} whose={whose(standing)} />
        ))}
      </ol>
      <p class="fine-print">
        Each ride was replayed on this device. That proves its bounty possible, not that a human rode it. Pick one to
        race it.
      </p>
      <div class="buttons">
        <PostEntry office={office} course={course} board={board} onPosted={readAgain} />
        {standings.length > shown.length && <Button onClick={() => setPlaces(places + TOP_PLACES)}>More</Button>}
        {!board.complete.value && <Button onClick={readAgain}>Try again</Button>}
        <Primary onClick={onClose}>Back</Primary>
      </div>
    </Dialog>
  );
}

/** Nothing is read before it is pressed. */
export function BoardButton() {
  return relays ? <Opener dialog={BoardDialog}>Daily board</Opener> : null;
}
