import { preference } from "@/lib/storage";

export const sound = preference("sound", ["on", "off"], "on");

const CHIME_HZ = [659, 880];
const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.6;

let audio: AudioContext | undefined;

/** Two soft bell notes. */
export function chime() {
  // Before the first click the browser would hold the notes back, and play them at a wrong moment.
  if (sound.get() === "off" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0.09, start)
      .exponentialRampToValueAtTime(1e-4, start + RING_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  }
}
