/** The part of an audio context that tells the time. */
export type AudioClock = Pick<AudioContext, 'state' | 'currentTime' | 'outputLatency'>;

const CLOCK = {
  /** Audio clocks move in coarse steps, so a small error is corrected by this share at each look. */
  easing: 0.1,
  snapSeconds: 0.08,
  /** Resuming takes a moment. Only after this long without audio does the song go on in silence. */
  patienceSeconds: 0.6,
  longestStepSeconds: 0.25,
};

/** Where in a song the listener is. It follows the audio clock, and the page's own while there is none. */
export class SongClock {
  /** The audio time at which the song began, for `Song.startsAt`. Pauses leave it as it is. */
  startsAt: number | undefined;
  private followed: AudioClock | undefined;
  private silentSeconds = 0;
  private moving = false;

  constructor(
    private seconds: number,
    private lookedAtMs: number,
  ) {}

  /** Call this often, paused or not. */
  look(nowMs: number, audio: AudioClock | undefined, paused: boolean): void {
    const passed = Math.min((nowMs - this.lookedAtMs) / 1000, CLOCK.longestStepSeconds);
    this.lookedAtMs = nowMs;
    this.moving = !paused;
    if (paused) return;
    if (audio?.state === 'running') this.follow(audio, passed);
    else this.goOnInSilence(passed);
  }

  /** The song's seconds at a time of the page's clock, such as an event's `timeStamp`. */
  secondsAt(pageMs: number): number {
    return this.seconds + (this.moving ? (pageMs - this.lookedAtMs) / 1000 : 0);
  }

  private follow(audio: AudioClock, passed: number): void {
    const heard = audio.currentTime - (audio.outputLatency || 0);
    const expected = this.seconds + passed;
    if (audio !== this.followed || this.startsAt === undefined) this.startsAt = heard - expected;
    this.followed = audio;
    this.silentSeconds = 0;
    const error = heard - this.startsAt - expected;
    this.seconds = expected + (Math.abs(error) > CLOCK.snapSeconds ? error : error * CLOCK.easing);
  }

  private goOnInSilence(passed: number): void {
    this.silentSeconds += passed;
    this.moving = this.silentSeconds > CLOCK.patienceSeconds;
    if (!this.moving) return;
    this.startsAt = undefined;
    this.seconds += passed;
  }
}
