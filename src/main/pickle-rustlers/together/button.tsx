import { Button } from '../../runtime/ui/screen';
import { chooseMode } from './flow';

export function TogetherButton() {
  return (
    <Button data-action="together" onClick={() => chooseMode(undefined)}>
      Ride together
    </Button>
  );
}
