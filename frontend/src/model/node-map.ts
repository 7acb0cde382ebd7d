import { append, at, clamp, extent, quantile, remembered, sample } from "./collections";
import type { MapData } from "./data";

/** A place on the map: metres east and south if it is geographic. */
export interface Point {
  x: number;
  y: number;
}

export interface Position {
  lat: number;
  lon: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Link {
  from: number;
  to: number;
  /** The node that stands for the link, or -1. */
  node: number;
  ports: number[];
  /** Parallel links are drawn side by side, this many places from the middle. */
  lane: number;
}

export interface Port {
  owner: number;
  link: Link | undefined;
  /** For a port without a link: the direction of its stub. */
  angle: number;
}

const METRES_PER_DEGREE = 111_195.08;
const GOLDEN_ANGLE = 2.399963;
const MOST_WIDENING = 1.7;

/** The nodes of the knowledge, each with a place. A node is a point, a link between points, or a point's port. */
export class NodeMap {
  static readonly EMPTY = new NodeMap({
    layout: "grid",
    names: [],
    x: [],
    y: [],
    unplaced: [],
    types: [],
    typeOf: [],
    links: [],
    ports: [],
    aliases: [],
    omitted: 0,
  });

  readonly names: readonly string[];
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly points: number[] = [];
  readonly links: Link[] = [];
  readonly ports = new Map<number, Port>();
  readonly portsOf = new Map<number, number[]>();
  readonly neighbours = new Map<number, number[]>();
  /** By the node that stands for the link. */
  readonly linkOf = new Map<number, Link>();
  readonly box: Box;
  /** The usual distances from a point to its nearest neighbour, and to its fourth nearest. */
  readonly spacing: { near: number; far: number };
  private readonly numbers = new Map<string, number>();
  private readonly unplaced: ReadonlySet<number>;
  private readonly origin: Position;
  private readonly widening: number;

  constructor(readonly data: MapData) {
    this.names = data.names;
    // A layout by links is round and claims no distances, so it may fill a wide window.
    this.widening = data.layout === "graph" ? clamp(innerWidth / innerHeight || 1, 1, MOST_WIDENING) : 1;
    this.unplaced = new Set(data.unplaced);
    this.x = new Float64Array(data.names.length);
    this.y = new Float64Array(data.names.length);
    const [south, north] = extent(data.y.filter((lat) => lat !== null));
    this.origin = { lat: (south + north) / 2, lon: data.x.find((lon) => lon !== null) ?? 0 };
    for (const [name, node] of data.aliases) {
      this.numbers.set(name, node);
    }
    data.names.forEach((name, node) => {
      this.numbers.set(name, node);
      this.placePoint(node);
    });
    this.spacing = this.measureSpacing();
    this.separateTwins();
    this.readLinks();
    this.readPorts();
    this.box = this.boxOf(this.points) ?? { left: 0, top: 0, right: 0, bottom: 0 };
  }

  get geographic(): boolean {
    return this.data.layout === "geographic";
  }

  /** A network is drawn as dots and lines, anything else as tiles. */
  get network(): boolean {
    return this.links.length > 0 || this.ports.size > 0;
  }

  find(name: string): number | undefined {
    return this.numbers.get(name);
  }

  readonly findAll = remembered((names: readonly string[]) => names.flatMap((name) => this.numbers.get(name) ?? []));

  type(node: number): string {
    return this.data.types[at(this.data.typeOf, node)] ?? "";
  }

  point(node: number): Point {
    return { x: this.x[node] ?? 0, y: this.y[node] ?? 0 };
  }

  /** Where the knowledge says that a node is. A port is where its owner is. */
  position(node: number): Position | undefined {
    const point = this.ports.get(node)?.owner ?? node;
    const lon = this.data.x[point];
    const lat = this.data.y[point];
    return this.geographic && lon != null && lat != null && !this.unplaced.has(point) ? { lat, lon } : undefined;
  }

  project({ lat, lon }: Position): Point {
    const east = lon - this.origin.lon;
    const narrowing = Math.max(0.01, Math.cos((this.origin.lat * Math.PI) / 180));
    return {
      x: (east - 360 * Math.round(east / 360)) * narrowing * METRES_PER_DEGREE,
      y: (this.origin.lat - lat) * METRES_PER_DEGREE,
    };
  }

  readonly boxOf = remembered((nodes: readonly number[]): Box | undefined => {
    const [left, right] = extent(nodes.map((node) => this.x[node] ?? 0));
    const [top, bottom] = extent(nodes.map((node) => this.y[node] ?? 0));
    return nodes.length > 0 ? { left, top, right, bottom } : undefined;
  });

  centre(nodes: readonly number[]): Point | undefined {
    const mean = (axis: Float64Array) => nodes.reduce((sum, node) => sum + at(axis, node), 0) / nodes.length;
    return nodes.length > 0 ? { x: mean(this.x), y: mean(this.y) } : undefined;
  }

  private placePoint(node: number): void {
    const x = this.data.x[node];
    const y = this.data.y[node];
    if (x != null && y != null) {
      this.place(node, this.geographic ? this.project({ lat: y, lon: x }) : { x: x * this.widening, y: -y });
      this.points.push(node);
    }
  }

  private place(node: number, point: Point): void {
    this.x[node] = point.x;
    this.y[node] = point.y;
  }

  private placeBetween(node: number, from: number, to: number, share: number): void {
    const along = (axis: Float64Array) => at(axis, from) + (at(axis, to) - at(axis, from)) * share;
    this.place(node, { x: along(this.x), y: along(this.y) });
  }

  private measureSpacing(): { near: number; far: number } {
    const nearest = sample(this.points, this.points.length > 2000 ? 41 : 200)
      .map((node) => this.nearestDistances(node))
      .filter((distances) => distances.length > 0);
    const usual = (rank: number, share: number) =>
      quantile(Float64Array.from(nearest, (distances) => distances.at(rank) ?? 0).sort(), share);
    return nearest.length > 0 ? { near: usual(0, 0.5), far: usual(-1, 0.6) } : { near: 100, far: 100 };
  }

  private nearestDistances(node: number): number[] {
    const { x, y } = this.point(node);
    let squares: number[] = [];
    for (const other of this.points) {
      const square = ((this.x[other] ?? 0) - x) ** 2 + ((this.y[other] ?? 0) - y) ** 2;
      if (square > 0 && square < (squares[3] ?? Infinity)) {
        squares = [...squares, square].sort((a, b) => a - b).slice(0, 4);
      }
    }
    return squares.map(Math.sqrt);
  }

  /** Points at one place would hide each other, so they are set in a spiral around it. */
  private separateTwins(): void {
    const { x, y } = this;
    const order = this.points.toSorted((a, b) => (x[a] ?? 0) - (x[b] ?? 0) || (y[a] ?? 0) - (y[b] ?? 0));
    let first: Point | undefined;
    let twins = 0;
    for (const node of order) {
      const point = this.point(node);
      if (point.x === first?.x && point.y === first.y) {
        const radius = this.spacing.near * 0.25 * Math.sqrt(++twins);
        const angle = twins * GOLDEN_ANGLE;
        this.place(node, { x: point.x + radius * Math.cos(angle), y: point.y + radius * Math.sin(angle) });
      } else {
        first = point;
        twins = 0;
      }
    }
  }

  private readLinks(): void {
    const { links } = this.data;
    const parallel = new Map<number, Link[]>();
    for (let index = 0; index < links.length; index += 3) {
      const [from, to] = extent(links.slice(index, index + 2));
      const link: Link = { from, to, node: at(links, index + 2), ports: [], lane: 0 };
      this.links.push(link);
      append(this.neighbours, from, to);
      append(this.neighbours, to, from);
      append(parallel, from * this.names.length + to, link);
      if (link.node >= 0) {
        this.linkOf.set(link.node, link);
        this.placeBetween(link.node, from, to, 0.5);
      }
    }
    for (const group of parallel.values()) {
      group.forEach((link, index) => {
        link.lane = index - (group.length - 1) / 2;
      });
    }
  }

  private readPorts(): void {
    const { ports } = this.data;
    for (let index = 0; index < ports.length; index += 3) {
      const node = at(ports, index);
      const owner = at(ports, index + 1);
      const link = this.links[at(ports, index + 2)];
      link?.ports.push(node);
      append(this.portsOf, owner, node);
      this.ports.set(node, { owner, link, angle: (this.portsOf.get(owner)?.length ?? 0) * GOLDEN_ANGLE });
      this.placeBetween(node, owner, link ? link.from + link.to - owner : owner, 0.25);
    }
  }
}
