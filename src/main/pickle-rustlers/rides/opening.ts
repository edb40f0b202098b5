import { signal } from '@preact/signals';
import { onOpen } from '#host';
import { checkCode, type KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import { looksLikeCode, type RideRefusal } from '../../../shared/pickle-rustlers/rides/ride-code';
import { arcade } from '../arcade';
import { invite } from '../rides';
import type { GhostRider } from './ghost-shelf';
import { replay } from './racing';

export interface Opening {
  rider: GhostRider;
  checked: Promise<KnownRide | RideRefusal>;
}

const FRIEND: GhostRider = { kind: 'friend', name: 'Your friend' };

/** The ride that is shown, to be raced or watched. Opening one changes nothing else. */
export const opened = signal<Opening | undefined>(undefined);

export function openRide(rider: GhostRider, checked: Opening['checked']): void {
  opened.value = { rider, checked };
}

export function openCode(pasted: string, rider = FRIEND): void {
  openRide(rider, checkCode(pasted, replay));
}

/** Rides come by link, by a shell's intent, and by a paste on any screen. */
export function listenForRides(): void {
  onOpen((parameters) => {
    const texts = Object.entries(parameters).flatMap(([name, value]) =>
      typeof value === 'string' ? [[name.toLowerCase(), value]] : [],
    );
    const query = new URLSearchParams(texts);
    const code = query.get('ride');
    if (code !== null) openCode(code);
    else if (query.has('valley')) invite(`?${query}`);
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    // A field keeps what is pasted into it, and a save code has a dialog of its own.
    const inField = event.target instanceof HTMLElement && event.target.matches('input, textarea');
    if (!inField && looksLikeCode(text) && arcade.layers.top.value?.kind !== 'play') openCode(text);
  });
}
