// Sounds, made in the browser. A tune is a wave, the seconds that a note lasts, and its notes in hertz.
const TUNES = {
  open: ["sine", 0.07, 620],
  flag: ["triangle", 0.08, 330, 494],
  flood: ["sine", 0.1, 523, 659, 784],
  won: ["triangle", 0.26, 523, 659, 784, 1047, 784, 1047],
  lost: ["sawtooth", 0.3, 110, 73, 49],
};
let audio;

// A browser lets sound start only from a press.
for (const name of ["pointerup", "keydown"]) addEventListener(name, () => (audio ??= new AudioContext()).resume(), true);

addEventListener("effect", ({ detail }) => {
  const [type, length, ...notes] = TUNES[detail];
  if (audio) notes.forEach((frequency, n) => {
    const start = audio.currentTime + (n * length) / 2.5;
    const tone = new OscillatorNode(audio, { type, frequency }), volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  });
}, true);
