import { useEffect, useState } from 'preact/hooks';

/** The value, once it has stopped changing for so long. For what is too dear to follow every key or finger. */
export function useSettled<Value>(value: Value, ms: number, initial = value): Value {
  const [settled, setSettled] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
