import { KeyCap } from '../../runtime/ui/key-cap';
import { arcade } from '../arcade';

export function RideKeys() {
  if (arcade.controls.device.value !== 'keys') return <kbd>Stick</kbd>;
  return (
    <span>
      <KeyCap action="faster" />
      <KeyCap action="left" />
      <KeyCap action="slower" />
      <KeyCap action="right" />
    </span>
  );
}

export function Instructions() {
  if (arcade.controls.device.value === 'touch') {
    return (
      <p class="instructions">
        <span>Stick: steer, and push up to gallop.</span> <span>LASSO a ringed pickle, SHOOT onions.</span>
      </p>
    );
  }
  return (
    <p class="instructions">
      <span>
        <RideKeys /> ride
      </span>
      <span>
        <KeyCap action="lasso" /> lasso
      </span>
      <span>
        <KeyCap action="shoot" /> shoot
      </span>
      {/* A shell does not say when the player rebinds a key. */}
      {arcade.bindings.inShell.value.size > 0 && <span>(defaults)</span>}
    </p>
  );
}
