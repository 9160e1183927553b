// A small synthesizer, and the vibrator. Both obey the one switch.

import { settings } from "../shell/settings.svelte";

/** A note that is struck and dies away. Its times are in seconds. */
export interface Note {
  /** In semitones above middle C. */
  pitch: number;
  /** The pitch to which it glides. */
  to?: number;
  /** `noise` is a hiss of which only what is below the pitch is heard. */
  wave?: "sine" | "triangle" | "noise";
  delay?: number;
  length?: number;
  volume?: number;
}

const SILENCE = 0.0001;
const ATTACK = 0.006;

const hertz = (pitch: number) => 261.63 * 2 ** (pitch / 12);

class Synthesizer {
  context = new AudioContext();
  /** It keeps many notes at once from being too loud. */
  #output = this.#newOutput();
  #noise = new AudioBuffer({ length: 16_000, sampleRate: 22_050 });

  constructor() {
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  }

  strike({ pitch, to = pitch, wave = "sine", delay = 0, length = 0.18, volume = 0.2 }: Note) {
    const start = this.context.currentTime + delay;
    const end = start + length;
    const [source, voice] = this.#voice(wave);
    voice.frequency.setValueAtTime(hertz(pitch), start);
    voice.frequency.exponentialRampToValueAtTime(hertz(to), end);
    const envelope = new GainNode(this.context, { gain: SILENCE });
    envelope.gain.setValueAtTime(SILENCE, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    voice.connect(envelope).connect(this.#output);
    source.start(start);
    source.stop(end);
  }

  /** Stops all sound. The notes that were left are dropped, or the next press would play them. */
  rest() {
    this.#output.disconnect();
    this.#output = this.#newOutput();
    this.context.suspend();
  }

  #newOutput() {
    const output = new DynamicsCompressorNode(this.context);
    output.connect(this.context.destination);
    return output;
  }

  /** What makes the sound, and what gives it its pitch. */
  #voice(wave: NonNullable<Note["wave"]>) {
    if (wave !== "noise") {
      const oscillator = new OscillatorNode(this.context, { type: wave });
      return [oscillator, oscillator] as const;
    }
    const hiss = new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
    const filter = new BiquadFilterNode(this.context);
    hiss.connect(filter);
    return [hiss, filter] as const;
  }
}

let synthesizer: Synthesizer | undefined;

/** Starts the synthesizer, which takes too long to do during a move. Returns what stops it. */
export function prepareSound() {
  const { context } = (synthesizer ??= new Synthesizer());
  // A browser lets sound begin only within a press.
  const wake = () => void context.resume();
  const presses = ["pointerup", "click", "keydown"];
  for (const press of presses) addEventListener(press, wake);
  return () => {
    for (const press of presses) removeEventListener(press, wake);
    synthesizer?.rest();
  };
}

/** `vibration` is in milliseconds, on and off in turn. iPhones and most computers cannot vibrate. */
export function sound(notes: Note[], vibration?: number[]) {
  if (!settings.hasSound) return;
  for (const note of notes) synthesizer?.strike(note);
  if (vibration) navigator.vibrate?.(vibration);
}
