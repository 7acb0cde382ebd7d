import { append, at, clamp, extent } from "../../model/collections";
import type { NodeMap, Point } from "../../model/node-map";

/** A cell's corner, and the node that lies across the edge to the next corner, or -1. */
export interface Corner extends Point {
  across: number;
}

/** The corners of a square, in turn. */
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Each point's Voronoi cell, cut off by a square of a usual size. A cell is worked out when it is first needed. */
export class Cells {
  /** How far a cell reaches from its point at most, along either axis. */
  readonly reach: number;
  private readonly known = new Map<number, Corner[]>();
  private buckets: Map<number, number[]> | undefined;

  constructor(private readonly map: NodeMap) {
    this.reach = Math.min(map.spacing.far * 0.82, map.spacing.near * 2);
  }

  of(node: number): Corner[] {
    let corners = this.known.get(node);
    if (!corners) {
      corners = this.cut(node);
      this.known.set(node, corners);
    }
    return corners;
  }

  /** The lines that part some nodes' cells from the rest of the ground. */
  outline(nodes: readonly number[]): [Point, Point][] {
    const members = new Set(nodes);
    return nodes
      .flatMap((node) =>
        this.of(node).flatMap((corner, index, corners): [Point, Point][] => {
          const next = at(corners, (index + 1) % corners.length);
          return members.has(corner.across) ? this.uncovered(corner, next) : [[corner, next]];
        }),
      )
      .filter(([from, to]) => Math.hypot(to.x - from.x, to.y - from.y) > this.reach / 50);
  }

  /** The ends of an edge that stick out past the square of the cell across it. */
  private uncovered(from: Corner, to: Point): [Point, Point][] {
    const other = this.map.point(from.across);
    const within = (axis: "x" | "y") =>
      extent([-this.reach, this.reach].map((side) => (other[axis] + side - from[axis]) / (to[axis] - from[axis])));
    const along = (share: number) => {
      const part = clamp(share, 0, 1);
      return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    };
    return [
      [from, along(Math.max(within("x")[0], within("y")[0]))],
      [along(Math.min(within("x")[1], within("y")[1])), to],
    ];
  }

  /** The points that may lie within twice the reach of a place. */
  around({ x, y }: Point): number[] {
    const buckets = this.index();
    const side = 2 * this.reach;
    return [-side, 0, side].flatMap((east) =>
      [-side, 0, side].flatMap((south) => buckets.get(this.bucket(x + east, y + south)) ?? []),
    );
  }

  private index(): Map<number, number[]> {
    if (!this.buckets) {
      this.buckets = new Map();
      for (const node of this.map.points) {
        append(this.buckets, this.bucket(at(this.map.x, node), at(this.map.y, node)), node);
      }
    }
    return this.buckets;
  }

  private bucket(x: number, y: number): number {
    return Math.floor(x / (2 * this.reach)) * 40_009 + Math.floor(y / (2 * this.reach));
  }

  private cut(node: number): Corner[] {
    const centre = this.map.point(node);
    // A grid's cells are all alike. They overlap by a hair, so that each is cut by its neighbours and knows them.
    const half = this.map.geographic ? this.reach : this.map.spacing.near * 0.501;
    let corners: Corner[] = SQUARE.map(([east, south]) => ({
      x: centre.x + east * half,
      y: centre.y + south * half,
      across: -1,
    }));
    for (const other of this.around(centre).filter((each) => each !== node)) {
      corners = halve(corners, centre, this.map.point(other), other);
    }
    // Straight edges at the rim of the field, as if it went on.
    const { left, top, right, bottom } = this.map.box;
    const rim = this.map.geographic ? this.reach * 1.07 : 2 * half;
    const beyond = [
      { x: 2 * left - centre.x - rim, y: centre.y },
      { x: 2 * right - centre.x + rim, y: centre.y },
      { x: centre.x, y: 2 * top - centre.y - rim },
      { x: centre.x, y: 2 * bottom - centre.y + rim },
    ];
    return beyond.reduce((rest, mirrored) => halve(rest, centre, mirrored, -1), corners);
  }
}

/** Keeps the part of a polygon that is nearer to its own point than to another. */
function halve(corners: Corner[], own: Point, other: Point, across: number): Corner[] {
  const beyond = ({ x, y }: Point) =>
    (x - (own.x + other.x) / 2) * (other.x - own.x) + (y - (own.y + other.y) / 2) * (other.y - own.y);
  if (corners.every((corner) => beyond(corner) <= 0)) {
    return corners;
  }
  return corners.flatMap((corner, index) => {
    const next = at(corners, (index + 1) % corners.length);
    const inside = beyond(corner) <= 0;
    if (inside === beyond(next) <= 0) {
      return inside ? [corner] : [];
    }
    const share = beyond(corner) / (beyond(corner) - beyond(next));
    const crossing = { x: corner.x + (next.x - corner.x) * share, y: corner.y + (next.y - corner.y) * share };
    return inside ? [corner, { ...crossing, across }] : [{ ...crossing, across: corner.across }];
  });
}
