import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Observable } from "../model/observable";

/** Draws the component again whenever the source changes. Gives the source's version. */
export function useChanges(source: Observable): number {
  const [, setVersion] = useState(source.version);
  useLayoutEffect(() => {
    setVersion(source.version);
    return source.subscribe(() => setVersion(source.version));
  }, [source]);
  return source.version;
}

export interface Size {
  width: number;
  height: number;
}

/** The size of the element that gets the reference; zero before it is laid out. */
export function useSize<E extends Element>(): [RefObject<E>, Size] {
  const element = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    const measure = () => setSize({ width: target?.clientWidth ?? 0, height: target?.clientHeight ?? 0 });
    const observer = new ResizeObserver(measure);
    if (target) {
      observer.observe(target);
      measure();
    }
    return () => observer.disconnect();
  }, []);
  return [element, size];
}
