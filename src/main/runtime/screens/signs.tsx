import { useEffect, useState } from 'preact/hooks';
import { useArcade } from '../ui/context';

const NOTICE_MS = 4000;
/** A trouble that lasts is told in full for this long, and then in two words. */
const FULL_TEXT_MS = 6000;

/** What must be seen on any screen, at any size. */
export function Signs() {
  const { saves, sound, settings, layers, notice, words } = useArcade();
  const status = saves.status.value;
  const atTitle = layers.screen.value === 'title';
  const [brief, setBrief] = useState(false);
  useEffect(() => {
    setBrief(false);
    const timer = setTimeout(() => setBrief(true), FULL_TEXT_MS);
    return () => clearTimeout(timer);
  }, [status, atTitle]);
  useEffect(() => {
    const timer = setTimeout(() => {
      notice.value = '';
    }, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice.value]);

  // The title has room to tell a trouble itself.
  const unsaved = !atTitle && (status === 'failed' || status === 'conflict' || status === 'memory');
  const { sound: wanted = true, volume = 100 } = settings.values.value;
  return (
    <>
      <div class="signs" role="status">
        {notice.value && <p class="sign">{notice.value}</p>}
        {unsaved && !brief && <p class="sign">{words.saves.status[status]}</p>}
        {wanted && volume > 0 && sound.output.blocked.value && <p class="sign">{words.soundBlocked}</p>}
      </div>
      {unsaved && brief && (
        <p class="sign unsaved" role="status">
          {words.saves.unsaved}
        </p>
      )}
    </>
  );
}
