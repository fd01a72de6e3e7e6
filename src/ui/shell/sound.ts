import type { Cue } from "../../core/scene/beats";

/** Times are in seconds, and pitches in hertz. */
interface Tone {
  readonly at: number;
  readonly length: number;
  readonly pitch: number;
  readonly slidesTo?: number;
  readonly wave: OscillatorType;
}

function tune(pitches: number[], gap: number, length: number, wave: OscillatorType): Tone[] {
  return pitches.map((pitch, index) => ({ at: index * gap, length, pitch, wave }));
}

const SOUNDS: Record<Cue, readonly Tone[]> = {
  die: tune([310, 220, 370, 190, 280, 170], 0.085, 0.035, "square"),
  step: [{ at: 0, length: 0.09, pitch: 420, slidesTo: 640, wave: "sine" }],
  ladder: tune([392, 494, 587, 698, 784, 988], 0.11, 0.16, "triangle"),
  snake: [
    { at: 0, length: 0.9, pitch: 880, slidesTo: 130, wave: "triangle" },
    { at: 0.85, length: 0.18, pitch: 110, slidesTo: 70, wave: "sine" },
  ],
  hit: [
    { at: 0, length: 0.12, pitch: 180, slidesTo: 60, wave: "square" },
    { at: 0.1, length: 0.3, pitch: 200, slidesTo: 520, wave: "sine" },
  ],
  right: tune([784, 1175], 0.1, 0.22, "sine"),
  wrong: tune([330, 262], 0.16, 0.24, "sine"),
  miss: tune([392, 370, 349, 294], 0.2, 0.26, "triangle"),
  bonus: tune([659, 880, 659, 880, 1319], 0.07, 0.12, "sine"),
  win: [
    ...tune([523, 659, 784, 1047, 784], 0.14, 0.18, "triangle"),
    ...tune([659, 784, 1047], 0, 1, "triangle").map((tone) => ({ ...tone, at: 0.72 })),
  ],
};

const VOLUME: Partial<Record<OscillatorType, number>> = { square: 0.05 };
// At instant speed BOTs would pile sound upon sound.
const LEAST_GAP_SECONDS = 0.08;

let audio: AudioContext | undefined;
let quietUntil = 0;

/** The context is made at the first sound, since browsers allow none before a click or a key. */
export function playSound(cue: Cue): void {
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  if (audio.currentTime < quietUntil && cue !== "win") return;
  quietUntil = audio.currentTime + LEAST_GAP_SECONDS;
  for (const tone of SOUNDS[cue]) playTone(audio, tone);
}

function playTone(context: AudioContext, { at, length, pitch, slidesTo, wave }: Tone): void {
  const start = context.currentTime + at;
  const oscillator = new OscillatorNode(context, { type: wave });
  oscillator.frequency.setValueAtTime(pitch, start);
  oscillator.frequency.exponentialRampToValueAtTime(slidesTo ?? pitch, start + length);
  // Fading in and out keeps a tone from clicking.
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(VOLUME[wave] ?? 0.16, start + 0.008);
  volume.gain.linearRampToValueAtTime(0, start + length);
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
