// What match-3 sounds and feels like.

import { sound, type Note } from "../../play/sound";
import type { MatchView, Step } from "../../wasm/games";

/** The pitch that is `step` notes up a pentatonic scale, in which any notes go well together. */
const scale = (step: number) => 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];

const tune = (pitches: number[], gap: number, note: Partial<Note> = {}) =>
  pitches.map((pitch, index): Note => ({ wave: "triangle", ...note, pitch, delay: index * gap }));

/** A run sounds higher at each `stage` of a cascade, from 0. */
function run(stage: number) {
  const pitch = scale(5 + Math.min(stage, 9));
  const pop: Note = { pitch: pitch - 12, to: pitch + 7, length: 0.07 };
  sound([pop, { pitch, length: 0.35, volume: 0.25 }, { pitch: pitch + 12, volume: 0.08 }], [10]);
}

function blast(cells: number) {
  const length = Math.min(0.3 + cells / 50, 0.8);
  const thud: Note = { pitch: -7, to: -31, length, volume: 0.45 };
  sound([thud, { wave: "noise", pitch: 48, to: 0, length, volume: 0.35 }], [20 + cells]);
}

function step({ effect, isFinale, figures }: Step, stage: number) {
  switch (effect.kind) {
    case "vanished":
      return run(stage);
    case "blasted":
      return blast(effect.cells.length);
    case "changed":
      // The notes of a finale climb as its moves run out.
      if (isFinale && !stage) return sound([{ pitch: scale(15 - (figures.movesLeft % 10)) }], [8]);
      return sound([{ wave: "noise", pitch: 40, to: 24, length: 0.09, volume: 0.25 }]);
    case "appeared":
      return sound(tune([19, 24, 28], 0.04, { volume: 0.1 }));
    case "exited":
      return sound(tune([16, 24], 0.09, { length: 0.3 }), [25]);
    case "flew":
      return sound([{ wave: "triangle", pitch: 0, to: 24, length: 0.5, volume: 0.15 }]);
    case "shuffled":
      return sound(tune([36, 30, 36, 30, 36], 0.09, { wave: "noise", length: 0.1 }));
    case "moved":
      return effect.falling || sound([{ pitch: 0, to: 7, length: 0.1, volume: 0.12 }]);
    default:
      return effect satisfies never;
  }
}

/** A win has a fanfare and then a bell for each star. */
function ending({ stars }: MatchView) {
  if (!stars) return sound(tune([7, 4, 0, -5], 0.17, { length: 0.4 }), [120]);
  const bells = [24, 28, 31]
    .slice(0, stars)
    .map((pitch, star): Note => ({ pitch, delay: 0.5 + 0.3 * star, length: 0.8 }));
  sound([...tune([0, 4, 7, 12], 0.09, { length: 0.45 }), ...bells], [30, 60, 30, 60, 90]);
}

export const sounds = {
  step,
  ending,
  star: () => sound(tune([24, 31], 0.07, { wave: "sine", length: 0.5 })),
  refusal: () => sound(tune([-10, -13], 0.09, { length: 0.12 }), [15, 40, 15]),
};
