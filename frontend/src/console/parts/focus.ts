import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes the keyboard to an element when it appears, and whenever the subject changes. */
export function useFocus<E extends HTMLElement>(subject?: unknown): RefObject<E> {
  const element = useRef<E>(null);
  useLayoutEffect(() => element.current?.focus(), [subject]);
  return element;
}
