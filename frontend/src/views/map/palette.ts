import { at, clamp } from "../../model/collections";
import type { Scale } from "../../model/measurement";

export const LEVELS = 48;

export const DARK_SCHEME = matchMedia("(prefers-color-scheme: dark)");

const tokens = new Map<string, string>();
DARK_SCHEME.addEventListener("change", () => tokens.clear());

/** A style token's present value. */
export function token(name: string): string {
  if (!tokens.get(name)) {
    tokens.set(name, getComputedStyle(document.documentElement).getPropertyValue(name).trim());
  }
  return tokens.get(name) ?? "";
}

/** The colours of readings, in levels. The level after the last stands for no reading. */
export class Ramp {
  readonly colours: string[];
  /** As a canvas stores them. */
  readonly pixels: Uint32Array;

  constructor(
    private readonly scale: Scale,
    lines: boolean,
  ) {
    const stops = token(lines ? "--ramp-lines" : `--ramp-usual-${scale.usual}`)
      .split(",")
      .map(channels);
    if (lines && scale.usual === "high") {
      stops.reverse();
    }
    const levels = Array.from({ length: LEVELS }, (_, level) => {
      const along = (level / (LEVELS - 1)) * (stops.length - 1);
      const stop = Math.min(Math.floor(along), stops.length - 2);
      return at(stops, stop).map((from, channel) =>
        Math.round(from + (at(at(stops, stop + 1), channel) - from) * (along - stop)),
      );
    });
    levels.push(channels(token("--no-reading")));
    this.colours = levels.map((rgb) => `rgb(${rgb.join(" ")})`);
    this.pixels = new Uint32Array(Uint8Array.from(levels.flatMap((rgb) => [...rgb, 255])).buffer);
  }

  get usual(): number {
    return this.scale[this.scale.usual];
  }

  level(value: number): number {
    const { low, high } = this.scale;
    return Number.isNaN(value) ? LEVELS : Math.round(clamp((value - low) / (high - low || 1), 0, 1) * (LEVELS - 1));
  }

  /** From 0 at the usual end to 1 at the other; 0 for no reading. */
  strength(value: number): number {
    const share = this.level(value) / (LEVELS - 1);
    return Number.isNaN(value) ? 0 : this.scale.usual === "low" ? share : 1 - share;
  }

  isUnusual(value: number): boolean {
    const middle = (this.scale.low + this.scale.high) / 2;
    return this.scale.usual === "low" ? value > middle : value < middle;
  }

  colour(value: number): string {
    return at(this.colours, this.level(value));
  }
}

/** The bundler shortens hex colours where it can. */
function channels(colour: string): number[] {
  const digits = colour.trim().slice(1);
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((offset) => Number.parseInt(full.slice(offset, offset + 2), 16));
}
