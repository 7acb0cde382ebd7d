import { at, countWhile, extent } from "./collections";
import type { Ending, IndicationLine, RegistrationLine, ResultLine } from "./data";

export interface Iteration {
  number: number;
  start: number;
  end: number;
  /** The one that was granted. */
  registration: RegistrationLine | undefined;
  results: ResultLine[];
}

/** A situation that gets its identity back lives in several stretches. */
export interface Stretch {
  start: number;
  end: number;
  /** The number of the situation that it split from. */
  splitFrom: number | undefined;
  ending: ResultLine | undefined;
  iterations: Iteration[];
}

export type Status = Ending | "live";

const FEW = 6;

function hasValues(result: ResultLine): boolean {
  return Object.keys(result.values).length > 0;
}

export function situationKey(template: string, number: number): string {
  return `${template}/${number}`;
}

/** All that the logs say of one situation. The logs may arrive in any order, and a line twice. */
export class Situation {
  readonly key: string;
  /** Ascending. A thinned report lacks some. */
  readonly iterations: Iteration[] = [];
  readonly indications: IndicationLine[] = [];
  private knownStretches: Stretch[] | undefined;
  private knownNodes: Set<string> | undefined;

  constructor(
    readonly template: string,
    readonly number: number,
  ) {
    this.key = situationKey(template, number);
  }

  addResult(line: ResultLine): void {
    const { results } = this.iteration(line);
    if (!results.some((other) => other.id === line.id)) {
      results.push(line);
    }
  }

  addRegistration(line: RegistrationLine): void {
    if (line.granted) {
      this.iteration(line).registration = line;
    }
  }

  /** Keeps the newest iteration. */
  forgetBefore(time: number): void {
    const first = this.iterations.findIndex((iteration) => iteration.end >= time);
    this.iterations.splice(0, first < 0 ? this.iterations.length - 1 : first);
    this.knownStretches = undefined;
  }

  get results(): ResultLine[] {
    return this.iterations.flatMap((iteration) => iteration.results);
  }

  get stretches(): Stretch[] {
    this.knownStretches ??= this.findStretches();
    return this.knownStretches;
  }

  get start(): number {
    return this.stretches[0]?.start ?? this.indications[0]?.time ?? 0;
  }

  get end(): number {
    return this.stretches.at(-1)?.end ?? this.start;
  }

  get ending(): ResultLine | undefined {
    return this.stretches.at(-1)?.ending;
  }

  get status(): Status {
    return (this.ending?.type as Ending | undefined) ?? "live";
  }

  /** How many iterations have run. */
  get iterationCount(): number {
    const last = this.iterations.at(-1);
    return !last ? 0 : last.results.length > 0 ? last.number : last.number - 1;
  }

  /** Those that it has locked at some time. */
  get nodes(): ReadonlySet<string> {
    this.knownNodes ??= new Set(this.iterations.flatMap((iteration) => iteration.registration?.locked ?? []));
    return this.knownNodes;
  }

  /** The last iteration that has begun at a time, if the situation is alive then. */
  iterationAt(time: number): Iteration | undefined {
    const stretch = this.stretches.findLast((each) => each.start <= time && (time <= each.end || !each.ending));
    return stretch?.iterations.findLast((iteration) => iteration.start <= time);
  }

  /** The newest result with values, up to an iteration. */
  resultUpTo(iteration: Iteration): ResultLine | undefined {
    const stretch = this.stretches.find((each) => each.iterations.includes(iteration));
    return stretch?.iterations
      .findLast((each) => each.number <= iteration.number && each.results.some(hasValues))
      ?.results.findLast(hasValues);
  }

  /** Whether it has published anything. */
  get hasValues(): boolean {
    return this.iterations.some((iteration) => iteration.results.some(hasValues));
  }

  /** A time at which there is much to see: at the last of a few results, or two thirds through many. */
  get tellingTime(): number {
    const telling = this.iterations.filter((each) => each.results.some(hasValues));
    const pool = telling.length > 0 ? telling : this.iterations;
    const chosen = pool.length <= FEW ? pool.at(-1) : pool[Math.floor((pool.length * 2) / 3)];
    return chosen ? lateIn(chosen) : this.start;
  }

  private iteration(line: ResultLine | RegistrationLine): Iteration {
    this.knownStretches = undefined;
    this.knownNodes = undefined;
    const place = countWhile(this.iterations, (other) => other.number < line.iteration);
    if (this.iterations[place]?.number !== line.iteration) {
      const { iteration: number, start, end } = line;
      this.iterations.splice(place, 0, { number, start, end, registration: undefined, results: [] });
    }
    return at(this.iterations, place);
  }

  private findStretches(): Stretch[] {
    const stretches: Stretch[] = [];
    for (const iteration of this.iterations) {
      let stretch = stretches.at(-1);
      const origin = iteration.results.find((result) => result.since !== undefined);
      // The frame that was granted to a situation just before its end never ran.
      if (stretch?.ending && !this.goesOn(iteration)) {
        break;
      }
      if (!stretch || stretch.ending) {
        stretch = {
          start: iteration.start,
          end: iteration.end,
          splitFrom: undefined,
          ending: undefined,
          iterations: [],
        };
        stretches.push(stretch);
      }
      if (origin?.since !== undefined) {
        stretch.iterations = stretch.iterations.filter((earlier) => earlier.start >= (origin.since ?? 0));
        stretch.start = origin.since;
        stretch.splitFrom = origin.splitFrom;
      }
      stretch.iterations.push(iteration);
      [stretch.start, stretch.end] = extent([stretch.start, stretch.end, iteration.start, iteration.end]);
      stretch.ending = iteration.results.findLast((result) => result.type !== "interim");
    }
    return stretches;
  }

  private goesOn(iteration: Iteration): boolean {
    return iteration.results.length > 0 || iteration !== this.iterations.at(-1);
  }
}

/** A time near the end of an iteration's frame, when the readings behind its results are in. */
export function lateIn(iteration: Iteration): number {
  return Math.max(iteration.start, iteration.end - (iteration.end - iteration.start > 2 ? 1 : 0.001));
}
