import { clamp } from "./collections";
import { Observable } from "./observable";
import type { Scene } from "./scene";
import { type Iteration, lateIn, type Situation } from "./situation";

export type Layer = "areas" | "tracks" | "truth";

export interface Choices {
  /** Of a report that has several. Undefined is the first. */
  section: string | undefined;
  /** Undefined follows the newest. */
  time: number | undefined;
  /** The key of the chosen situation: TEMPLATE/NUMBER. */
  situation: string | undefined;
  /** Time alone cannot tell iterations apart that repeat a frame. */
  iteration: number | undefined;
  /** The name of the chosen node. Its details take the place of the situation's. */
  node: string | undefined;
  measurement: string | undefined;
  query: string;
  /** The only status that is listed. */
  status: string | undefined;
  hidden: readonly Layer[];
  playing: boolean;
}

const DEFAULTS: Choices = {
  section: undefined,
  time: undefined,
  situation: undefined,
  iteration: undefined,
  node: undefined,
  measurement: undefined,
  query: "",
  status: undefined,
  hidden: [],
  playing: false,
};
const SHARED = ["section", "time", "situation", "iteration", "node", "measurement", "query", "status"] as const;

/** What the person has chosen to look at. */
export class ViewState extends Observable {
  choices: Readonly<Choices> = DEFAULTS;

  set(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    this.changed();
  }

  /** The time that is shown. */
  timeIn(scene: Scene): number {
    const { start, end } = scene.span ?? { start: 0, end: 0 };
    return clamp(this.choices.time ?? end, start, end);
  }

  moveTo(time: number | undefined): void {
    this.set({ time, iteration: undefined });
  }

  /** Moves to a time at which the situation is alive, unless it is already. */
  chooseSituation(situation: Situation, scene: Scene): void {
    const time = situation.iterationAt(this.timeIn(scene)) ? this.choices.time : situation.tellingTime;
    this.set({ situation: situation.key, iteration: undefined, node: undefined, time });
  }

  chooseIteration(situation: Situation, iteration: Iteration): void {
    this.set({ situation: situation.key, iteration: iteration.number, time: lateIn(iteration), playing: false });
  }

  /** The iteration of a situation that is shown, if any. */
  iterationOf(situation: Situation, scene: Scene): Iteration | undefined {
    const { situation: key, iteration: number } = this.choices;
    const chosen = key === situation.key && situation.iterations.find((each) => each.number === number);
    return chosen || situation.iterationAt(this.timeIn(scene));
  }

  /** For a link. */
  toParameters(): URLSearchParams {
    const parameters = new URLSearchParams();
    for (const name of SHARED) {
      const value = this.choices[name];
      if (value !== undefined && value !== "") {
        parameters.set(name, String(typeof value === "number" ? Number(value.toFixed(3)) : value));
      }
    }
    return parameters;
  }

  fromParameters(parameters: URLSearchParams): void {
    const text = (name: string) => parameters.get(name) || undefined;
    const number = (name: string) => (Number.isFinite(Number(text(name))) ? Number(text(name)) : undefined);
    this.set({
      section: text("section"),
      time: number("time"),
      situation: text("situation"),
      iteration: number("iteration"),
      node: text("node"),
      measurement: text("measurement"),
      query: text("query") ?? "",
      status: text("status"),
      playing: false,
    });
  }
}
