import { useEffect, useRef, useState } from "preact/hooks";
import { get, type Query, Refusal } from "../server/request";

/** A slow request is followed by a pause this many times as long, so that watching never burdens a server much. */
const RESTRAINT = 3;
const LONGEST_PAUSE = 10_000;

export interface Polled<T> {
  /** The last answer, which a later failure leaves in place. */
  value: T | undefined;
  failure: Refusal | undefined;
  refresh(): void;
}

/** Repeats some work, which must not throw, while the page can be seen. Returns the function that ends it. */
export function repeat(work: () => Promise<void>, seconds: number): () => void {
  let timer = 0;
  let ended = false;
  const turn = async (first = false) => {
    const began = performance.now();
    if (first || !document.hidden) {
      await work();
    }
    const restraint = first ? 0 : Math.min(LONGEST_PAUSE, RESTRAINT * (performance.now() - began));
    if (!ended) {
      timer = window.setTimeout(turn, Math.max(1000 * seconds, restraint));
    }
  };
  turn(true);
  return () => {
    ended = true;
    clearTimeout(timer);
  };
}

/** Loads something again and again, and at once when its key changes. */
export function useRepeated<T>(key: string, load: () => Promise<T>, seconds: number): Polled<T> {
  const [state, setState] = useState<{ value?: T; failure?: Refusal }>({});
  const [round, setRound] = useState(0);
  const loader = useRef(load);
  loader.current = load;
  const wanted = `${round} ${key}`;
  const newest = useRef(wanted);
  newest.current = wanted;
  useEffect(
    () =>
      repeat(async () => {
        const outcome = await loader.current().then(
          (value) => ({ value, failure: undefined }),
          (thrown) => ({ failure: Refusal.of(thrown) }),
        );
        if (newest.current === wanted) {
          setState((before) => ({ ...before, ...outcome }));
        }
      }, seconds),
    [wanted, seconds],
  );
  return { value: state.value, failure: state.failure, refresh: () => setRound((count) => count + 1) };
}

export function usePolled<T>(route: string, query: Query = {}, seconds = 2): Polled<T> {
  return useRepeated(JSON.stringify([route, query]), () => get<T>(route, query), seconds);
}

/** A value, once it has stopped changing. */
export function useSettled<T>(value: T, seconds: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 1000 * seconds);
    return () => clearTimeout(timer);
  }, [value, seconds]);
  return settled;
}
