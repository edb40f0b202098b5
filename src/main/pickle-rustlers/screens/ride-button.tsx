import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Ride } from '../../../shared/pickle-rustlers/save';
import { Confirm } from '../../runtime/screens/confirm';
import { Button, Primary } from '../../runtime/ui/screen';
import { progress, start } from '../rides';

interface RideButtonProps {
  /** Asked at the press. Undefined means that there is nothing to ride. */
  ride(): Ride | undefined;
  primary?: boolean;
  children: ComponentChildren;
}

/** Starts a ride on day 1, and asks first if that would end a run that has got further. */
export function RideButton({ ride, primary, children }: RideButtonProps) {
  const [asked, setAsked] = useState<Ride>();
  const { run } = progress();
  const Kind = primary ? Primary : Button;
  const press = () => {
    const chosen = ride();
    if (chosen && run && run.day > 1) setAsked(chosen);
    else if (chosen) start(chosen);
  };
  return (
    <>
      <Kind onClick={press}>{children}</Kind>
      {asked && (
        <Confirm
          title="Start over?"
          text={
            run?.celebrating
              ? 'A new ride ends this run, so it cannot go on into Encores. Its score card, your records and your medals are kept.'
              : `Your run stands at day ${run?.day}. A new ride ends it. Your records and your medals are kept.`
          }
          yes="Start over"
          onYes={() => start(asked)}
          onNo={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
