import { QUALITY_TIERS, type SpeedTestResult } from '../../../shared/runtime/protocol';

/** A few lines for a bug report. They are in English in every game, for whoever collects them. */
export function speedReport(title: string, placement: string, { frameMs, tier, width, height }: SpeedTestResult) {
  const sorted = [...frameMs].sort((one, other) => one - other);
  const percentile = (share: number) => (sorted[Math.ceil(sorted.length * share) - 1] ?? 0).toFixed(1);
  const seconds = frameMs.reduce((sum, ms) => sum + ms, 0) / 1000;
  return [
    `${title}, speed test`,
    `Device: ${navigator.userAgent}`,
    `Screen: ${innerWidth}x${innerHeight} at ${devicePixelRatio}x, ${navigator.hardwareConcurrency} cores`,
    `Placement: ${placement}`,
    `Tier: ${QUALITY_TIERS[tier]}, ${width}x${height}`,
    `Frames: ${(frameMs.length / (seconds || 1)).toFixed(1)} a second over ${seconds.toFixed(0)} s`,
    `Frame times: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms, longest ${percentile(1)} ms`,
  ].join('\n');
}
