import { useEffect, useState } from 'preact/hooks';

/** What a promise resolves with, or `waiting` until it has. It is asked for again whenever `key` changes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: unknown): Answer | 'waiting' {
  const [settled, setSettled] = useState<{ key: unknown; answer: Answer }>();
  useEffect(() => {
    let wanted = true;
    // An engine that fails says so on a screen of its own.
    ask().then(
      (answer) => wanted && setSettled({ key, answer }),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return settled && settled.key === key ? settled.answer : 'waiting';
}
