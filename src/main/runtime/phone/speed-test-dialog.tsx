import { useEffect, useState } from 'preact/hooks';
import { CopyBox } from '../screens/copy-box';
import type { Closable } from '../screens/opener';
import { useArcade } from '../ui/context';
import { Dialog, Primary } from '../ui/screen';
import { speedReport } from './speed-report';

const SPEED_TEST_MS = 20_000;

/** Runs the game's fixed scene beside the player's own game, which waits untouched. It sends nothing. */
export function SpeedTestDialog({ onClose }: Closable) {
  const { words } = useArcade();
  const [report, setReport] = useState('');
  if (!report) return <Running onReport={setReport} onClose={onClose} />;
  return (
    <Dialog title={words.speedTest.title} onBack={onClose}>
      <CopyBox label={words.speedTest.result} text={report} rows={9} />
      <Primary onClick={onClose}>{words.back}</Primary>
    </Dialog>
  );
}

function Running({ onReport, onClose }: Closable & { onReport(report: string): void }) {
  const { about, engine, pause, words } = useArcade();
  useEffect(() => {
    document.documentElement.dataset.speedTest = '';
    engine.startSpeedTest();
    const finish = async () => onReport(speedReport(about.title, `${engine.placement}`, await engine.endSpeedTest()));
    const timer = setTimeout(finish, SPEED_TEST_MS);
    // A hidden page draws nothing, so there would be nothing true to report.
    const unsubscribe = pause.hidden.subscribe((hidden) => hidden && onClose());
    return () => {
      delete document.documentElement.dataset.speedTest;
      clearTimeout(timer);
      unsubscribe();
      void engine.endSpeedTest();
    };
  }, []);
  return (
    <Dialog title={words.speedTest.running} class="speed-test" pauses onBack={onClose}>
      <Primary onClick={onClose}>{words.cancel}</Primary>
    </Dialog>
  );
}
