import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';

interface ConfirmProps {
  title: string;
  text: string;
  yes: string;
  onYes(): void;
  onNo(): void;
}

/** Asks before something is lost. A sandbox answers the browser's own `confirm` with no, unseen. */
export function Confirm({ title, text, yes, onYes, onNo }: ConfirmProps) {
  const { words } = useArcade();
  return (
    <Dialog title={title} onBack={onNo}>
      <p>{text}</p>
      <div class="buttons">
        <Button onClick={onNo}>{words.cancel}</Button>
        <Primary onClick={onYes}>{yes}</Primary>
      </div>
    </Dialog>
  );
}
