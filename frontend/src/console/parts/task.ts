import { useRef, useState } from "preact/hooks";
import { Refusal } from "../server/request";

export interface Task {
  busy: boolean;
  failure: Refusal | undefined;
  /** Does nothing while it is busy. So its button can stay enabled, and keep the focus. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Something that a person starts, and that may be refused. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; failure?: Refusal }>({ busy: false });
  const running = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (running.current) {
      return;
    }
    running.current = true;
    setState({ busy: true });
    const failure = await work().then(() => undefined, Refusal.of);
    running.current = false;
    setState({ busy: false, failure });
  };
  return { busy: state.busy, failure: state.failure, run };
}
