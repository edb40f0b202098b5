let profiling = false;

export function setProfiling(on: boolean): void {
  profiling = on;
}

/**
 * Ends a phase of the frame that began at `startMs`, and returns the time for the next phase to begin at.
 * While profiling is on, the phase shows as a User Timing measure in DevTools.
 */
export function endPhase(name: string, startMs: number): number {
  const end = performance.now();
  if (profiling) {
    performance.measure(name, { start: startMs, end });
    // A trace keeps the measure; the timeline's own buffer would only grow.
    performance.clearMeasures(name);
  }
  return end;
}
