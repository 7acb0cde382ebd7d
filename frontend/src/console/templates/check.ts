import { useEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../editor/Editor";
import { connection } from "../server/connection";
import type { Diagnostic } from "../server/payloads";
import { Refusal, send } from "../server/request";
import { assignments, type Draft } from "./draft";

const PAUSE_MILLIS = 400;
const RETRY_MILLIS = 2000;

export interface Check extends Marks {
  overrides: string;
  /** Its own name, if it compiles. */
  template?: string;
  /** Why there is no verdict. */
  failure?: Refusal;
}

/** Has the server compile a draft whenever the typing pauses, one request at a time. Gives the last verdict. */
export function useCheck(draft: Draft): Check | undefined {
  const [check, setCheck] = useState<Check>();
  const queue = useRef(Promise.resolve());
  const { text, overrides } = draft;
  useEffect(() => {
    let wanted = connection.administrator;
    const ask = async () => {
      if (!wanted) {
        return;
      }
      try {
        const options = { body: text, query: { set: assignments(draft) } };
        const verdict = await send<{ template?: string; diagnostics: Diagnostic[] }>("POST", "api/check", options);
        setCheck({ text, overrides, ...verdict });
      } catch (thrown) {
        const failure = Refusal.of(thrown);
        setCheck({ text, overrides, diagnostics: [], failure });
        if ([0, 429, 503].includes(failure.status)) {
          setTimeout(enqueue, RETRY_MILLIS);
        }
      }
    };
    const enqueue = () => {
      queue.current = queue.current.then(ask);
    };
    setTimeout(enqueue, PAUSE_MILLIS);
    return () => {
      wanted = false;
    };
  }, [text, overrides]);
  return check;
}
