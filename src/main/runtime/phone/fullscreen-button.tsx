import { useEffect, useState } from 'preact/hooks';
import { useArcade } from '../ui/context';
import { Button } from '../ui/screen';

/** Shows only where the browser and the shell allow it, which iPhones do not. */
export function FullscreenButton() {
  const { settings } = useArcade().words;
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  if (!document.fullscreenEnabled) return null;
  const toggle = () => (full ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return (
    <Button data-action="fullscreen" onClick={() => toggle().catch(() => {})}>
      {full ? settings.leaveFullscreen : settings.fullscreen}
    </Button>
  );
}
