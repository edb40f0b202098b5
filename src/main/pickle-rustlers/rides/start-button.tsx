import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isSameCourse } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import type { Ride } from '../../../shared/pickle-rustlers/save';
import { Confirm } from '../../runtime/screens/confirm';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { progress } from '../rides';

interface StartButtonProps {
  course: Ride;
  /** Runs once the player has agreed, before the ride starts. */
  onStart?(): void;
  action?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** Whatever the ride that is left still has to save must be in the progress that the next one starts from. */
export async function leaveRide(): Promise<void> {
  if (arcade.layers.screen.value !== 'title') await arcade.toTitle();
}

/** Starts someone else's valley on day 1. That ends the player's own run, so it asks unless nothing would change. */
export function StartButton({ course, onStart, action, primary = true, children }: StartButtonProps) {
  const [asking, setAsking] = useState(false);
  const { run } = progress();
  const Kind = primary ? Primary : Button;
  const begin = async () => {
    await leaveRide();
    onStart?.();
    void arcade.commands.start(progress(), { valley: course.valley, pace: course.pace });
  };
  const press = () => (run && (run.day > 1 || !isSameCourse(run, course)) ? setAsking(true) : begin());
  return (
    <>
      <Kind data-action={action} onClick={press}>
        {children}
      </Kind>
      {asking && (
        <Confirm
          title="End your own run?"
          text={`Your run in ${run?.valley} ${run?.celebrating ? 'is won, and could go on into Encores' : `stands at day ${run?.day}`}. This ride ends it. Your records and medals are kept.`}
          yes="End it and ride"
          onYes={begin}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
