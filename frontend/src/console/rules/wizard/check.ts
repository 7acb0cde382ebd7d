import { useMemo } from "preact/hooks";
import { useRepeated, useSettled } from "../../parts/polling";
import { Refusal, sendJson } from "../../server/request";
import { applicationRoute } from "../desk";
import type { Clause, RuleDraft, RuleProblem } from "../payloads";

interface RuleCheck {
  problems: RuleProblem[];
  clauses: Clause[];
}

/** Checks what the rule says. Its name and schedule, which may be half typed, are checked when it is saved. */
export async function checkSentence(application: string, draft: RuleDraft): Promise<RuleCheck> {
  try {
    return await sendJson("POST", `${applicationRoute(application)}/rule-check`, sentenceOf(draft));
  } catch (thrown) {
    // What cannot even be read as a rule is refused, with its problems.
    const { problems } = Refusal.of(thrown).problem;
    if (!problems) {
      throw thrown;
    }
    return { problems, clauses: [] };
  }
}

/** The server's verdict on the sentence as it stands now, once there is one. */
export function useSentenceCheck(application: string, draft: RuleDraft): RuleCheck | undefined {
  const subject = JSON.stringify(sentenceOf(draft));
  const settled = useSettled(subject, 0.05);
  const checked = useMemo(() => draft, [settled]);
  const load = async () => ({ subject: settled, check: await checkSentence(application, checked) });
  const { value } = useRepeated(settled, load, 5);
  return value?.subject === subject ? value.check : undefined;
}

function sentenceOf({ space, owner, template, pattern, inputs, bindings }: RuleDraft) {
  return { space, owner, template, pattern, inputs, bindings };
}
