import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import { CopyBox } from '../../runtime/screens/copy-box';
import type { Closable } from '../../runtime/screens/opener';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { occasionOf } from './racing';
import { RideCard } from './ride-card';
import { shareText } from './share-text';

/** A message to copy, or to hand to the phone's share sheet. */
export function Message({ label, text }: { label: string; text: string }) {
  const [failed, setFailed] = useState(false);
  const share = arcade.host.files?.shareText;
  const onError = (error: unknown) => setFailed(!(error instanceof DOMException && error.name === 'AbortError'));
  return (
    <CopyBox label={failed ? 'Sharing did not work. Copy the message instead.' : label} text={text} rows={5}>
      {share && <Primary onClick={() => share(text).catch(onError)}>Share</Primary>}
    </CopyBox>
  );
}

/** Back moves on only where there is no Share to press. */
export function BackFromMessage({ onClose }: Closable) {
  const Kind = arcade.host.files?.shareText ? Button : Primary;
  return <Kind onClick={onClose}>Back</Kind>;
}

export function SendDialog({
  known,
  onClose,
  children,
}: Closable & { known: KnownRide; children?: ComponentChildren }) {
  const occasion = occasionOf(known);
  return (
    <Dialog
      title={occasion.answers === undefined ? 'Race a friend' : 'Send an answer'}
      class="send-ride"
      onBack={onClose}
    >
      <RideCard known={known} />
      <Message label="Send this, and they race your ghost." text={shareText(known, arcade.host.address, occasion)} />
      <div class="buttons">
        {children}
        <BackFromMessage onClose={onClose} />
      </div>
    </Dialog>
  );
}
