import { BoardButton } from './board/board-dialog';
import { GhostsButton } from './ghosts-dialog';
import { shelf } from './racing';

/** Goes after the words on the daily ride's button. */
export function DailyStreak() {
  const days = shelf.streak(new Date());
  return days > 1 ? <small class="daily-streak"> {days} days running</small> : null;
}

export function TitleRides() {
  return (
    <>
      <GhostsButton />
      <BoardButton />
    </>
  );
}
