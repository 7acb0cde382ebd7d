import { formatMoment } from "../../model/format";
import { Observable } from "../../model/observable";
import { Scene } from "../../model/scene";
import type { Situation } from "../../model/situation";
import type { ViewState } from "../../model/view-state";
import type { LiveFunnel, Readings, Statistics } from "../server/payloads";
import { get, Refusal, request } from "../server/request";
import { LogReader } from "./log-reader";
import { addRows } from "./readings";
import { type Span, spanHolding } from "./span";

const ROWS = 600;
/** Counting reads the whole span, so it rests this many times as long as it took. */
const COUNTING_RESTRAINT = 20;
const LEAST_REST = 2000;

/** Keeps a scene up to date with the server. A step that fails is simply taken again. */
export class Feed extends Observable {
  scene = new Scene();
  loaded = false;
  failure: Refusal | undefined;
  /** The event time that the server has reached. */
  processed: number | undefined;
  private logs: LogReader | undefined;
  private mapTag = "";
  private readTo: number | undefined;
  private readingsFrom: number | undefined;
  private counted: { to: number; next: number } | undefined;
  private complete = false;

  constructor(
    public span: Span,
    private readonly view: ViewState,
  ) {
    super();
  }

  async step(): Promise<void> {
    try {
      if (!this.loaded && !this.logs) {
        this.span = await spanHolding(this.view.choices, this.span);
      }
      await this.catchUp();
      this.finishLoading();
      this.failure = undefined;
    } catch (thrown) {
      this.failure = Refusal.of(thrown);
    }
    this.changed();
  }

  /** A link to a situation that has ended opens at a time when it was alive. */
  private finishLoading(): void {
    if (!this.loaded && this.view.choices.time === undefined) {
      const { chosen } = this;
      this.view.set({ time: chosen?.ending ? chosen.tellingTime : undefined });
    }
    this.loaded = true;
  }

  private get chosen(): Situation | undefined {
    return this.scene.situationByKey(this.view.choices.situation ?? "");
  }

  private async catchUp(): Promise<void> {
    const { processed, problems } = await get<Statistics>("api/statistics");
    this.processed = processed;
    if (this.complete) {
      return;
    }
    const end = Math.min(this.span.until ?? Infinity, processed ?? -Infinity);
    const from = end - this.span.length;
    if (this.readTo !== undefined && processed !== undefined && (this.readTo < from || this.readTo > end)) {
      this.beginAnew();
    }
    await this.readMap();
    if (processed === undefined) {
      return;
    }
    const past = this.span.until === end;
    this.logs ??= await LogReader.open(this.scene, from, !past);
    await this.logs.read(end, past ? end : undefined);
    await this.readReadings(this.readTo ?? from, end);
    // What someone is looking at is kept, even once the span has moved past it.
    const watched = this.view.choices.time ?? this.chosen?.end ?? Infinity;
    const start = this.logs.forgetBefore(Math.min(from, watched - this.span.length / 10));
    this.scene.forgetBefore(start);
    this.scene.problems = problems.map(({ message }) => message);
    await this.count(start, end, this.logs);
    if (past) {
      this.cutOff();
      this.complete = true;
    }
  }

  /** For a server that has moved on by more than the span, or has been put back to a backup. */
  private beginAnew(): void {
    const map = this.scene.map.data;
    this.scene = new Scene();
    this.scene.setMap(map);
    this.logs = this.readTo = this.readingsFrom = this.counted = undefined;
    this.loaded = false;
  }

  private async readMap(): Promise<void> {
    const answer = await request("GET", "api/map", { headers: { "If-None-Match": this.mapTag } });
    if (answer.status === 200) {
      this.scene.setMap(JSON.parse(answer.text));
      this.mapTag = answer.headers.get("ETag") ?? "";
    }
  }

  private async readReadings(from: number, to: number): Promise<void> {
    if (from < to) {
      const points = Math.min(ROWS, Math.ceil((ROWS * (to - from)) / this.span.length));
      const readings = await get<Readings>("api/readings", { from, to, points });
      addRows(this.scene, readings.series, points);
      this.readingsFrom = readings.shortened ? readings.from : this.readingsFrom;
      this.scene.reach(to);
    }
    this.readTo = to;
  }

  private async count(from: number, to: number, logs: LogReader): Promise<void> {
    const began = performance.now();
    if (this.counted && (this.counted.to === to || began < this.counted.next)) {
      return;
    }
    const funnel = await get<LiveFunnel>("api/funnel", { from, to, after: logs.start });
    const now = performance.now();
    this.counted = { to, next: now + Math.max(LEAST_REST, COUNTING_RESTRAINT * (now - began)) };
    const readingsFrom = this.readingsFrom ?? from;
    this.scene.complete = !logs.thinned;
    this.scene.setFunnel(funnel);
    this.scene.setNotes(
      [
        logs.thinned && "This span has more output than a page can hold, so only a part of it is shown.",
        readingsFrom > from && `The map has no readings before ${formatMoment(readingsFrom)}, as there are too many.`,
        funnel.shortened && `The funnel counts from ${formatMoment(funnel.from)}.`,
      ].filter((note) => note !== false),
    );
  }

  /** As at the end of a replay, what is still alive at the end of a past span is unfinished. */
  private cutOff(): void {
    this.scene.addResults(
      this.scene.situations
        .filter(({ ending }) => !ending)
        .flatMap(({ template, number, key, iterations }) =>
          iterations.slice(-1).map((last) => ({
            id: `${key}/cut`,
            template,
            situation: number,
            type: "unfinished" as const,
            iteration: last.number,
            start: last.start,
            end: last.end,
            values: {},
            reason: "It was still alive at the end of the span that is shown.",
          })),
        ),
    );
  }
}
