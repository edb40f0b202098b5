import { hasRoomFor } from '../../../shared/pickle-rustlers/together/panes';
import { FullscreenButton } from '../../runtime/phone/fullscreen-button';
import { arcade } from '../arcade';

export function hasRoom(people: number): boolean {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  return hasRoomFor(people, cssWidth, cssHeight);
}

export function TooSmall({ people }: { people: number }) {
  return (
    <div class="too-small">
      <p role="alert">
        This frame is too small for {people === 1 ? 'a rider and rivals' : `${people} riders`}. Make it larger.
      </p>
      <FullscreenButton />
    </div>
  );
}
