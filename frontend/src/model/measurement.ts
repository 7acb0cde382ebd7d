import { at, countWhile, decodeBase64, extent, quantile, sample } from "./collections";
import type { ReadingsData } from "./data";
import { formatNumber } from "./format";
import type { NodeMap } from "./node-map";

/** One stream's readings, in order of time. */
export interface Series {
  measurement: string;
  times: number[];
  values: number[];
  /** If the readings are texts, a value is a place in this list. */
  labels?: readonly string[];
}

/** The range of the colours. The end at which readings usually lie is drawn quietly, so that the unusual stands out. */
export interface Scale {
  low: number;
  high: number;
  usual: "low" | "high";
}

const MOST_LABELS = 64;
const TREND_ROWS = 6;
const MOST_LIVE_CELLS = 4_000_000;
/** A reading this many typical sizes beyond the rest is taken for a glitch, and does not stretch the scale. */
const GLITCH = 20;
/** How many readings at either end may be glitches. */
const RAREST_SHARE = 0.002;
const FEWEST_RARE = 3;
const GREATEST_RARE_SHARE = 0.1;

/** The readings of one kind, as a row for each time. */
export class Measurement {
  times: number[] = [];
  labels: string[] = [];
  private rows: Float32Array[] = [];
  private nodes: string[] = [];
  private columns: { map: NodeMap; ofNode: Int32Array } | undefined;
  private held: { row: number; values: Float32Array } | undefined;
  private knownScale: Scale | undefined;

  constructor(readonly name: string) {}

  static of(data: ReadingsData, map: NodeMap): Measurement {
    const measurement = new Measurement(data.measurement);
    const cells = decodeCells(data);
    const width = data.nodes.length;
    measurement.times = data.times;
    measurement.labels = data.labels;
    measurement.nodes = data.nodes.map((node) => at(map.names, node));
    measurement.rows = data.times.map((_, row) => cells.subarray(row * width, (row + 1) * width));
    return measurement;
  }

  /** Adds a row, or fills in the one for that time. */
  add(time: number, readings: readonly { node: string; value: number | string }[]): void {
    const columns = new Map(this.nodes.map((node, column) => [node, column]));
    for (const { node } of readings) {
      if (!columns.has(node)) {
        columns.set(node, this.nodes.push(node) - 1);
        this.columns = undefined;
      }
    }
    const place = countWhile(this.times, (other) => other < time);
    const replaced = this.times[place] === time ? 1 : 0;
    const row = new Float32Array(this.nodes.length).fill(Number.NaN);
    row.set(replaced ? at(this.rows, place) : []);
    for (const { node, value } of readings) {
      row[columns.get(node) ?? 0] = typeof value === "number" ? value : this.code(value);
    }
    this.times.splice(place, replaced, time);
    this.rows.splice(place, replaced, row);
    this.dropRows(this.rows.length - Math.max(2, Math.floor(MOST_LIVE_CELLS / row.length)));
  }

  forgetBefore(time: number): void {
    this.dropRows(this.rowAt(time));
  }

  /** The last row up to a time, or -1. */
  rowAt(time: number): number {
    return countWhile(this.times, (other) => other <= time) - 1;
  }

  /** Gives each node's newest reading at a time, or NaN. */
  at(time: number, map: NodeMap): (node: number) => number {
    const values = this.heldAt(this.rowAt(time));
    const columns = this.columnsIn(map);
    return (node) => values[columns[node] ?? -1] ?? Number.NaN;
  }

  has(node: number, map: NodeMap): boolean {
    return at(this.columnsIn(map), node) >= 0;
  }

  series(node: number, map: NodeMap): Series {
    const column = at(this.columnsIn(map), node);
    const series: Series = { measurement: this.name, times: [], values: [], labels: this.labels };
    this.rows.forEach((row, index) => {
      const value = row[column] ?? Number.NaN;
      if (Number.isFinite(value)) {
        series.times.push(at(this.times, index));
        series.values.push(value);
      }
    });
    return series;
  }

  /** Whether a node's reading rose (1) or fell (-1) around a time; 0 if neither. */
  trend(node: number, time: number, map: NodeMap): number {
    const column = at(this.columnsIn(map), node);
    const row = countWhile(this.times, (other) => other < time);
    const known = (rows: Float32Array[]) => rows.map((cells) => cells[column] ?? Number.NaN).filter(Number.isFinite);
    const before = known(this.rows.slice(Math.max(0, row - TREND_ROWS), row));
    const after = known(this.rows.slice(row, row + TREND_ROWS));
    const change = (after.at(-1) ?? Number.NaN) + (after[0] ?? Number.NaN) - 2 * (before[0] ?? Number.NaN);
    return Math.abs(change) > (this.scale.high - this.scale.low) / 20 ? Math.sign(change) : 0;
  }

  get scale(): Scale {
    this.knownScale ??= this.measureScale();
    return this.knownScale;
  }

  private code(label: string): number {
    if (!this.labels.includes(label) && this.labels.length < MOST_LABELS) {
      this.labels.push(label);
    }
    return this.labels.includes(label) ? this.labels.indexOf(label) : Number.NaN;
  }

  /** The oldest row that stays takes over the readings that still hold. */
  private dropRows(count: number): void {
    this.held = undefined;
    if (count > 0) {
      this.rows.splice(0, count + 1, this.heldAt(count));
      this.times.splice(0, count);
      this.held = undefined;
    }
    this.knownScale = undefined;
  }

  /** Going back in time starts afresh, and looks only as far back as some stream has been silent. */
  private heldAt(row: number): Float32Array {
    const earlier = this.held && this.held.row <= row ? this.held : undefined;
    if (earlier?.row === row) {
      return earlier.values;
    }
    const values = new Float32Array(this.nodes.length).fill(Number.NaN);
    const sources = [...(earlier ? [earlier.values] : []), ...this.rows.slice((earlier?.row ?? -1) + 1, row + 1)];
    for (const cells of sources.reverse()) {
      if (fillGaps(values, cells) === 0) {
        break;
      }
    }
    this.held = { row, values };
    return values;
  }

  private columnsIn(map: NodeMap): Int32Array {
    if (this.columns?.map !== map) {
      const ofNode = new Int32Array(map.names.length).fill(-1);
      this.nodes.forEach((name, column) => {
        const node = map.find(name);
        if (node !== undefined) {
          ofNode[node] = column;
        }
      });
      this.columns = { map, ofNode };
    }
    return this.columns.ofNode;
  }

  private measureScale(): Scale {
    const stride = Math.ceil(this.nodes.length / 500);
    const typical = Float32Array.from(
      sample(this.rows, 200).flatMap((row) => [
        ...row.filter((v, column) => column % stride === 0 && Number.isFinite(v)),
      ]),
    ).sort();
    const [least, most] = extent(this.rows.flatMap(extentOfRow).filter(Number.isFinite));
    if (typical.length === 0) {
      return least <= most ? { low: least, high: most, usual: "low" } : { low: 0, high: 1, usual: "low" };
    }
    const median = quantile(typical, 0.5);
    // Of few readings, a share would set none aside.
    const rare = Math.min(Math.max(RAREST_SHARE, FEWEST_RARE / typical.length), GREATEST_RARE_SHARE);
    const lower = quantile(typical, rare);
    const upper = quantile(typical, 1 - rare);
    const reach = GLITCH * Math.max(upper - lower, Math.abs(median)) || Infinity;
    const [sampledLow, sampledHigh] = extent([...typical].filter((v) => v >= lower - reach && v <= upper + reach));
    const low = least < lower - reach ? sampledLow : least;
    const high = most > upper + reach ? sampledHigh : most;
    return { low, high, usual: median - low > high - median ? "high" : "low" };
  }
}

export function formatReading(value: number, labels: readonly string[] = []): string {
  return Number.isNaN(value) ? "no reading" : (labels[value] ?? formatNumber(value));
}

/** Gives the number of gaps that are left. */
function fillGaps(values: Float32Array, from: Float32Array): number {
  let gaps = 0;
  for (let column = 0; column < values.length; column++) {
    if (Number.isNaN(values[column])) {
      values[column] = from[column] ?? Number.NaN;
      gaps += Number.isNaN(values[column]) ? 1 : 0;
    }
  }
  return gaps;
}

function extentOfRow(row: Float32Array): number[] {
  let least = Infinity;
  let most = -Infinity;
  for (let column = 0; column < row.length; column++) {
    const value = row[column] ?? Number.NaN;
    if (!Number.isNaN(value)) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  return [least, most];
}

function decodeCells(data: ReadingsData): Float32Array {
  const bytes = decodeBase64(data.cells);
  if (data.ranges === undefined) {
    return new Float32Array(bytes.buffer);
  }
  const ranges = new Float32Array(decodeBase64(data.ranges).buffer);
  const cells = new Float32Array(bytes.length);
  for (let index = 0; index < cells.length; index++) {
    const column = index % data.nodes.length;
    const least = ranges[2 * column] ?? 0;
    const level = bytes[index] ?? 0;
    cells[index] = level === 0 ? Number.NaN : least + (((ranges[2 * column + 1] ?? 0) - least) * (level - 1)) / 254;
  }
  return cells;
}
