import type { DOMWindow } from "jsdom";
import { getOrInsert } from "../../../support/maps.js";
import type { Clock } from "../../shared/clock.js";
import { define, wrapSetter } from "../../shared/define.js";
import { showBytes, showNumber } from "../../shared/hash.js";
import { fire } from "../internals.js";
import type { Observer } from "../observer.js";
import type { Resources } from "../resources.js";
import { type Sounds, showSeconds, type Voice, whenOver } from "./sounds.js";

/** How the other formats that browsers play begin. */
const COMPRESSED = /^(OggS|ID3|fLaC|\xff[\xe0-\xff]|....ftyp|.E\xdf\xa3)/s;

/** A sound file's length in seconds: infinite if only decoding it would tell, and undefined if it is not a sound. */
function durationOf(bytes: Uint8Array): number | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = file.toString("latin1", 0, 16);
  if (!/^RIFF....WAVE/s.test(head)) return COMPRESSED.test(head) ? Infinity : undefined;
  const [format, data] = [file.indexOf("fmt "), file.indexOf("data", 28)];
  if (format < 0 || data < format + 24 || data + 8 > file.length) return undefined;
  const bytesPerSecond =
    (file.readUInt16LE(format + 10) * file.readUInt32LE(format + 12) * file.readUInt16LE(format + 22)) / 8;
  // Entries put anything in the size, and browsers then play to the end of the file.
  const size = Math.min(file.readUInt32LE(data + 4) || Infinity, file.length - data - 8);
  return bytesPerSecond > 0 ? size / bytesPerSecond : undefined;
}

interface File {
  address: string;
  text: string;
  duration: number | undefined;
}

/** One stretch of playing, from `play` or a seek. */
interface Run extends Voice {
  start: number;
  offset: number;
  stop?: number;
}

interface Playback {
  file?: File;
  run?: Run;
  /** Where it is while it is not playing. */
  position: number;
}

/** `<audio>` and `new Audio`, compared by the file's bytes and by when and how it is played. Gives the hook for `src`. */
export function installAudioElements(
  window: DOMWindow,
  clock: Clock,
  sounds: Sounds,
  resources: Resources,
  observer: Observer,
): (audio: HTMLAudioElement, attribute: string) => void {
  const playbacks = new WeakMap<HTMLAudioElement, Playback>();
  const now = (): number => clock.now / 1000;

  function playbackOf(audio: HTMLAudioElement): Playback {
    const playback = getOrInsert(playbacks, audio, (): Playback => ({ position: 0 }));
    const address = audio.getAttribute("src") ?? audio.querySelector("source")?.getAttribute("src");
    if (address && address !== playback.file?.address) {
      const bytes = resources.read(address)?.bytes ?? new Uint8Array();
      playback.file = { address, text: showBytes(bytes), duration: durationOf(bytes) };
    }
    return playback;
  }

  function positionOf(audio: HTMLAudioElement): number {
    const { run, file, position } = playbackOf(audio);
    if (!run) return position;
    const played = run.offset + (now() - run.start) * audio.playbackRate;
    return audio.loop ? played % (file?.duration ?? 1) : Math.min(played, file?.duration ?? 0);
  }

  function pause(audio: HTMLAudioElement): void {
    const playback = playbackOf(audio);
    const { run } = playback;
    if (!run) return;
    Object.assign(playback, { position: positionOf(audio), run: undefined });
    run.stop = now();
    sounds.touch(run);
    sounds.finish(run);
  }

  /** Whether there is something to play. */
  function play(audio: HTMLAudioElement): boolean {
    const playback = playbackOf(audio);
    const { text, duration } = playback.file ?? {};
    if (!duration || playback.run) return Boolean(duration);
    const run: Run = {
      start: now(),
      offset: playback.position < duration ? playback.position : 0,
      describe(parts) {
        parts.add(audio);
        if (audio.muted || audio.volume === 0 || run.stop === run.start) return "";
        const when = `from ${showSeconds(run.start)}${run.stop ? ` until ${showSeconds(run.stop)}` : ""}`;
        const how = `volume ${showNumber(audio.volume)}; rate ${showNumber(audio.playbackRate)}${audio.loop ? "; loop" : ""}`;
        return `Audio(${when}; ${text}; offset ${showSeconds(run.offset)}; ${how})`;
      },
    };
    playback.run = run;
    sounds.start(run);
    const left = (): number =>
      playback.run !== run || audio.loop ? Infinity : (duration - positionOf(audio)) / audio.playbackRate;
    clock.after(0, () => {
      for (const type of ["play", "playing"]) fire(audio, type);
      whenOver(clock, left, () => {
        pause(audio);
        fire(audio, "ended");
      });
    });
    return true;
  }

  define(window.HTMLAudioElement.prototype, {
    play() {
      const failure = play(this)
        ? undefined
        : new window.DOMException("There is nothing to play.", "NotSupportedError");
      return new window.Promise<void>((resolve, reject) =>
        clock.after(0, () => (failure ? reject(failure) : resolve())),
      );
    },
    pause() {
      pause(this);
    },
    load() {},
    get paused() {
      return !playbackOf(this).run;
    },
    get ended() {
      return this.paused && positionOf(this) >= this.duration;
    },
    get duration() {
      const duration = playbackOf(this).file?.duration ?? Number.NaN;
      if (duration === Infinity) observer.unmodelled("the length of compressed sound");
      return duration;
    },
    get currentTime() {
      return positionOf(this);
    },
    set currentTime(time: number) {
      const { paused } = this;
      pause(this);
      playbackOf(this).position = Math.max(0, Number(time));
      if (!paused) play(this);
    },
  });
  for (const name of ["volume", "muted", "playbackRate"]) {
    wrapSetter(window.HTMLMediaElement.prototype, name, (media, value, write) => {
      write(value);
      sounds.touch(media);
    });
  }

  return (audio, attribute) => {
    sounds.touch(audio);
    if (attribute !== "src") return;
    pause(audio);
    const playback = Object.assign(playbackOf(audio), { position: 0 });
    const { file } = playback;
    clock.after(0, () => {
      if (playback.file !== file) return;
      for (const type of file?.duration ? ["loadedmetadata", "loadeddata", "canplay", "canplaythrough"] : ["error"])
        fire(audio, type);
      if (audio.autoplay) play(audio);
    });
  };
}
