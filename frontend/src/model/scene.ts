import { append, clamp, sample } from "./collections";
import type { Cause, Funnel, IndicationLine, MapData, RegistrationLine, ResultLine, RunData } from "./data";
import { Measurement, type Scale } from "./measurement";
import { NodeMap } from "./node-map";
import { Observable } from "./observable";
import { Situation, situationKey } from "./situation";
import { readTruth, type Truth } from "./truth";

export interface Reading {
  node: string;
  measurement: string;
  value: number | string;
}

/** All that the views show. A report fills it once; the console keeps adding to it. */
export class Scene extends Observable {
  map = NodeMap.EMPTY;
  readonly measurements: Measurement[] = [];
  indications: IndicationLine[] = [];
  truth: Truth[] = [];
  funnel: Funnel | undefined;
  /** What was thinned out. */
  notes: readonly string[] = [];
  /** Errors in templates and programs. */
  problems: readonly string[] = [];
  /** Whether it has every result. */
  complete = true;
  private readonly byKey = new Map<string, Situation>();
  private readonly causes = new Map<string, Cause>();
  private readonly templateOrder: string[] = [];
  private sorted: Situation[] | undefined;
  private scale: { version: number; measurement: Measurement; value: Scale } | undefined;
  private first = Infinity;
  private last = -Infinity;

  static of(run: RunData): Scene {
    const scene = new Scene();
    scene.setMap(run.map);
    scene.templateOrder.push(...run.templates);
    scene.measurements.push(...run.readings.map((data) => Measurement.of(data, scene.map)));
    scene.addRegistrations(run.registrations);
    scene.addResults(run.results);
    scene.addIndications(run.indications);
    scene.addCauses(run.causes);
    scene.first = Math.min(scene.first, run.span[0] ?? Infinity);
    scene.last = run.span[1] ?? scene.last;
    scene.truth = readTruth(run.truth);
    scene.funnel = run.funnel;
    scene.notes = run.notes;
    scene.problems = run.problems;
    scene.complete = run.complete;
    return scene;
  }

  setMap(data: MapData): void {
    this.map = new NodeMap(data);
    this.changed();
  }

  addResults(lines: readonly ResultLine[]): void {
    for (const line of lines) {
      this.situationFor(line.template, line.situation).addResult(line);
      this.include(line.start);
      this.include(line.partial || line.iteration === 0 ? line.start : line.end);
    }
    this.changed();
  }

  addRegistrations(lines: readonly RegistrationLine[]): void {
    for (const line of lines.filter((each) => each.granted)) {
      this.situationFor(line.template, line.situation).addRegistration(line);
      this.include(line.start);
    }
    this.changed();
  }

  /** Unlike the other logs, this one must not give a line twice. */
  addIndications(lines: readonly IndicationLine[]): void {
    for (const line of lines) {
      this.indications.push(line);
      this.include(line.time);
      if (line.situation !== undefined) {
        this.situationFor(line.template, line.situation).indications.push(line);
      }
    }
    this.changed();
  }

  addCauses(causes: readonly Cause[]): void {
    for (const cause of causes) {
      this.causes.set(cause.id, cause);
    }
    this.changed();
  }

  /** A stream that is not named keeps its last reading. Very old readings are dropped to bound memory. */
  addReadings(time: number, readings: readonly Reading[]): void {
    const kinds = new Map<string, Reading[]>();
    for (const reading of readings) {
      append(kinds, reading.measurement, reading);
    }
    for (const [name, ofKind] of kinds) {
      if (!this.measurements.some((measurement) => measurement.name === name)) {
        this.measurements.push(new Measurement(name));
      }
      this.measurement(name)?.add(time, ofKind);
    }
    this.reach(time);
  }

  setFunnel(funnel: Funnel): void {
    this.funnel = funnel;
    this.changed();
  }

  setNotes(notes: readonly string[]): void {
    this.notes = notes;
    this.changed();
  }

  /** Widens the span to hold a time. */
  reach(time: number): void {
    this.include(time);
    this.changed();
  }

  /** Drops older readings, indications and iterations, and the situations that had ended by then. */
  forgetBefore(time: number): void {
    for (const situation of this.situations) {
      if (situation.ending && situation.end < time) {
        this.byKey.delete(situation.key);
      } else {
        situation.forgetBefore(time);
      }
    }
    for (const measurement of this.measurements) {
      measurement.forgetBefore(time);
    }
    this.sorted = undefined;
    this.indications = this.indications.filter((indication) => indication.time >= time);
    this.first = clamp(time, this.first, Math.max(this.first, this.last));
    this.changed();
  }

  /** Undefined while nothing has happened. */
  get span(): { start: number; end: number } | undefined {
    return this.first <= this.last ? { start: this.first, end: this.last } : undefined;
  }

  get templates(): readonly string[] {
    return this.templateOrder;
  }

  /** By template and number. */
  get situations(): readonly Situation[] {
    const rank = (situation: Situation) => this.templateOrder.indexOf(situation.template);
    this.sorted ??= [...this.byKey.values()].sort((a, b) => rank(a) - rank(b) || a.number - b.number);
    return this.sorted;
  }

  situation(template: string, number: number): Situation | undefined {
    return this.byKey.get(situationKey(template, number));
  }

  situationByKey(key: string): Situation | undefined {
    return this.byKey.get(key);
  }

  cause(ending: ResultLine): Cause | undefined {
    return this.causes.get(ending.id) ?? (ending.reason ? { id: ending.id, reason: ending.reason } : undefined);
  }

  /** The one with that name, or else the first. */
  measurement(name: string | undefined): Measurement | undefined {
    return this.measurements.find((measurement) => measurement.name === name) ?? this.measurements[0];
  }

  /** The unusual end is the one that readings moved toward when they were indicated, if they agree on one. */
  scaleOf(measurement: Measurement): Scale {
    if (this.scale?.version !== this.version || this.scale.measurement !== measurement) {
      this.scale = { version: this.version, measurement, value: this.orient(measurement) };
    }
    return this.scale.value;
  }

  private orient(measurement: Measurement): Scale {
    const trends = sample(this.indications, 200).flatMap(({ nodes, time }) =>
      this.map.findAll(nodes.slice(0, 1)).map((node) => measurement.trend(node, time, this.map)),
    );
    const sum = trends.reduce((total, trend) => total + trend, 0);
    const agreed = Math.abs(sum) > trends.filter(Boolean).length / 3;
    return agreed ? { ...measurement.scale, usual: sum < 0 ? "high" : "low" } : measurement.scale;
  }

  /** A good time to open at: when the most situations have results to show. */
  get tellingTime(): number | undefined {
    const telling = this.situations.filter((situation) => situation.hasValues);
    const pool = sample(telling.length > 0 ? telling : this.situations, 300);
    const weight = (time: number) =>
      pool.reduce((sum, each) => sum + (each.iterationAt(time) ? Math.log(2 + each.iterationCount) : 0), 0);
    const times = sample(pool, 50).map(({ tellingTime: time }) => ({ time, weight: weight(time) }));
    return times.sort((a, b) => b.weight - a.weight)[0]?.time;
  }

  private include(time: number): void {
    this.first = Math.min(this.first, time);
    this.last = Math.max(this.last, time);
  }

  private situationFor(template: string, number: number): Situation {
    let situation = this.situation(template, number);
    if (!situation) {
      situation = new Situation(template, number);
      this.byKey.set(situation.key, situation);
      this.sorted = undefined;
      if (!this.templateOrder.includes(template)) {
        this.templateOrder.push(template);
      }
    }
    return situation;
  }
}
