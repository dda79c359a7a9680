// Sounds, all made here from noise and tones.
"use strict";

(() => {
  const audio = new AudioContext();
  const hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  hiss.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));

  /** Start a source after a delay, and let it die away. */
  function strike(source, last, delay, seconds, loudness) {
    const at = audio.currentTime + delay;
    const gain = new GainNode(audio, { gain: 0 });
    gain.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + seconds);
    last.connect(gain).connect(audio.destination);
    source.start(at);
    source.stop(at + seconds);
  }

  function noise(type, frequency, ...when) {
    const source = new AudioBufferSourceNode(audio, { buffer: hiss });
    strike(source, source.connect(new BiquadFilterNode(audio, { type, frequency })), ...when);
  }

  function tone(frequency, ...when) {
    const source = new OscillatorNode(audio, { type: "triangle", frequency });
    strike(source, source, ...when);
  }

  const SOUNDS = {
    dice: () => [0, 0.07, 0.16, 0.22, 0.33].forEach((at) => noise("bandpass", 1500 + Math.random() * 1500, at, 0.05, 0.6)),
    shot: () => [noise("lowpass", 1800, 0, 0.5, 0.6), tone(70, 0, 0.25, 0.5)],
    talk: () => tone(660, 0, 0.12, 0.12),
    turn: () => [tone(784, 0, 0.5, 0.25), tone(1175, 0.14, 0.8, 0.25)],
    paper: () => noise("highpass", 3000, 0, 0.3, 0.15),
  };

  // A browser keeps a page silent until its first tap. What was missed is not played late.
  addEventListener("pointerup", () => audio.resume());
  document.addEventListener("sound", ({ detail }) => audio.state === "running" && SOUNDS[detail]());
})();
