import { useEffect, useRef, useState } from 'preact/hooks';
import { shellPolicy, withPolicy } from '../../../shared/runtime/shell-policy';
import { serveFrame } from './broker';
import { domains, game, release, size, workers } from './switches';
import { DOMAINS, type Injection } from './wire';

declare const SHELL_BOOTSTRAP: string;

/** The game, loaded as a shell loads it. A switch that changes what is injected loads it afresh. */
export function Frame({ loads }: { loads: number }) {
  const modeOf = (name: (typeof DOMAINS)[number]) => domains[name].choice.value;
  const injection: Injection = {
    present: DOMAINS.filter((name) => modeOf(name) !== 'missing' && modeOf(name) !== 'empty'),
    empty: DOMAINS.filter((name) => modeOf(name) === 'empty'),
  };
  const key = JSON.stringify([injection, game.choice.value, workers.choice.value, release.choice.value, loads]);
  return <Sandbox key={key} injection={injection} />;
}

function Sandbox({ injection }: { injection: Injection }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [html, setHtml] = useState<string>();

  useEffect(() => {
    let hangUp: (() => void) | undefined;
    const onMessage = ({ source, ports: [port] }: MessageEvent) => {
      const element = frame.current;
      if (!element || source !== element.contentWindow) return;
      // Newer shells remove a frame that posts to its parent after the hello.
      if (hangUp || !port) element.replaceWith('The napplet posted to its parent, and was removed.');
      else hangUp = serveFrame(port, element);
    };
    addEventListener('message', onMessage);
    void fetch(`../napplets/${game.choice.value}/index.html`).then(async (response) => {
      const first = `<script>(injection => {${SHELL_BOOTSTRAP}})(${JSON.stringify(injection)})</script>`;
      setHtml(withPolicy(await response.text(), shellPolicy(workers.choice.value === 'allowed'), first));
    });
    return () => {
      removeEventListener('message', onMessage);
      hangUp?.();
    };
  }, []);

  const [width = '100%', height = '100%'] = size.choice.value.match(/\d+/g) ?? [];
  if (!html) return null;
  return (
    <iframe
      ref={frame}
      title="Napplet"
      sandbox="allow-scripts"
      allow="gamepad 'none'"
      srcdoc={html}
      width={width}
      height={height}
    />
  );
}
