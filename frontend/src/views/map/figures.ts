import type { NodeMap, Point } from "../../model/node-map";
import type { Scene } from "../../model/scene";
import { allNodes, type Shapes, shapesOf } from "../../model/shapes";
import type { Iteration, Situation } from "../../model/situation";
import type { ViewState } from "../../model/view-state";

/** A situation as it stands at the time that is shown. */
export interface Figure {
  situation: Situation;
  locked: number[];
  focus: number[];
  shapes: Shapes | undefined;
  /** Where it has been, up to now. */
  track: Point[];
  /** Where its number stands. */
  anchor: Point | undefined;
}

/** Those that are alive, the chosen one last. */
export function figuresOf(scene: Scene, view: ViewState): Figure[] {
  const figures = scene.situations.flatMap((situation) => {
    const iteration = view.iterationOf(situation, scene);
    return iteration ? [figureOf(situation, iteration, scene.map)] : [];
  });
  const chosen = (figure: Figure) => Number(figure.situation.key === view.choices.situation);
  return figures.sort((a, b) => chosen(a) - chosen(b));
}

/** The places that its results name; failing that, on tiles, the centres of the nodes that they name. */
export function trackOf(iterations: readonly Iteration[], map: NodeMap): Point[] {
  return iterations.flatMap((iteration) => {
    const result = iteration.results.at(-1);
    return (result && placeOf(shapesOf(result.values, map), map)) ?? [];
  });
}

const places = new WeakMap<Shapes, Point | undefined>();

function placeOf(shapes: Shapes, map: NodeMap): Point | undefined {
  if (!places.has(shapes)) {
    const centre = () => (map.geographic && !map.network ? map.centre(shapes.groups[0]?.nodes ?? []) : undefined);
    places.set(shapes, shapes.position && map.geographic ? map.project(shapes.position) : centre());
  }
  return places.get(shapes);
}

function figureOf(situation: Situation, iteration: Iteration, map: NodeMap): Figure {
  const result = situation.resultUpTo(iteration);
  const shapes = result && shapesOf(result.values, map);
  const locked = map.findAll(iteration.registration?.locked ?? []);
  const stretch = situation.stretches.find((each) => each.iterations.includes(iteration));
  const track = trackOf(stretch?.iterations.filter((each) => each.number <= iteration.number) ?? [], map);
  const nodes = locked.length > 0 || !shapes ? locked : allNodes(shapes);
  const indicated = map.findAll(situation.indications[0]?.nodes ?? []);
  const anchor = () => map.centre(map.network ? [...indicated, ...nodes].slice(0, 1) : nodes);
  return {
    situation,
    locked,
    focus: map.findAll(iteration.registration?.focus ?? []),
    shapes,
    track,
    anchor: (shapes && placeOf(shapes, map)) ?? anchor(),
  };
}
