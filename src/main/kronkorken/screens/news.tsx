import { useEffect, useState } from 'preact/hooks';
import { arcade } from '../arcade';

/** Announces what was just won. It fades by itself, whatever the player does next. */
export function News() {
  const [shown, setShown] = useState({ serial: 0, lines: [] as string[] });
  useEffect(
    () =>
      arcade.view.subscribe((view) => {
        if (!view || view.news.length > 0) setShown(({ serial }) => ({ serial: serial + 1, lines: view?.news ?? [] }));
      }),
    [],
  );
  return (
    <div class="news" role="status">
      {shown.lines.map((line, index) => (
        <p key={shown.serial + line} style={{ animationDelay: `${index * 0.15}s` }}>
          {line}
        </p>
      ))}
    </div>
  );
}
