import { useMemo, useRef, useState } from "preact/hooks";
import type { Box, NodeMap, Point } from "../../model/node-map";
import type { Size } from "../hooks";
import { Camera } from "./camera";

const KEY_PIXELS = 60;
const ZOOM_STEP = 1.6;
const CLICK_SLACK = 4;

/** The camera, and how pointer and keyboard move it. Until they do, it shows the whole map at any size. */
export function useSteering(map: NodeMap, margin: number, size: Size, onClick: (pixel: Point) => void) {
  const whole = useMemo(() => Camera.fit(map.box, margin, size), [map, margin, size]);
  const [moved, setMoved] = useState<Camera>();
  const camera = moved ? new Camera(moved.centre, moved.scale, size) : whole;
  const pointers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const move = (change: (from: Camera) => Camera) =>
    setMoved((last) => change(last ? new Camera(last.centre, last.scale, size) : whole));
  const zoom = (factor: number, pixel = { x: size.width / 2, y: size.height / 2 }) =>
    move((from) => from.zoomed(factor, pixel, whole.scale / 3, Math.max(whole.scale * 8, 2000 / map.spacing.near)));
  const actions = { zoomIn: () => zoom(ZOOM_STEP), zoomOut: () => zoom(1 / ZOOM_STEP), fit: () => setMoved(undefined) };
  const pan = (right: number, down: number) => move((from) => from.panned(right, down));
  const keys: Record<string, () => void> = {
    ArrowLeft: () => pan(KEY_PIXELS, 0),
    ArrowRight: () => pan(-KEY_PIXELS, 0),
    ArrowUp: () => pan(0, KEY_PIXELS),
    ArrowDown: () => pan(0, -KEY_PIXELS),
    "+": actions.zoomIn,
    "=": actions.zoomIn,
    "-": actions.zoomOut,
    "0": actions.fit,
  };

  const handlers = {
    onKeyDown(event: KeyboardEvent) {
      const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key];
      if (action) {
        event.preventDefault();
        action();
      }
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.05)), pixelOf(event));
    },
    onPointerDown(event: PointerEvent) {
      (event.target as Element).setPointerCapture(event.pointerId);
      travelled.current = pointers.current.size > 0 ? Infinity : 0;
      pointers.current.set(event.pointerId, pixelOf(event));
    },
    onPointerMove(event: PointerEvent) {
      const last = pointers.current.get(event.pointerId);
      const now = pixelOf(event);
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (!last) {
        return;
      }
      pointers.current.set(event.pointerId, now);
      travelled.current += distance(last, now);
      if (other) {
        zoom(distance(now, other) / (distance(last, other) || 1), other);
      } else if (travelled.current > CLICK_SLACK) {
        pan(now.x - last.x, now.y - last.y);
      }
    },
    onPointerUp(event: PointerEvent) {
      if (pointers.current.delete(event.pointerId) && travelled.current <= CLICK_SLACK && event.button === 0) {
        onClick(pixelOf(event));
      }
    },
    onPointerCancel: (event: PointerEvent) => pointers.current.delete(event.pointerId),
  };

  /** Goes to a box that is out of sight, or too small to make out. */
  const reveal = (box: Box) => {
    const inSight =
      camera.sees(camera.x(box.left), camera.y(box.top), 2) &&
      camera.sees(camera.x(box.right), camera.y(box.bottom), 2);
    const close = Camera.fit(box, 10 * map.spacing.far, size);
    if (!inSight || (map.spacing.near * camera.scale < 6 && close.scale > 2 * camera.scale)) {
      setMoved(close.scale > whole.scale ? close : undefined);
    }
  };
  return { camera, handlers, reveal, ...actions };
}

export function pixelOf(event: MouseEvent): Point {
  return { x: event.offsetX, y: event.offsetY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
