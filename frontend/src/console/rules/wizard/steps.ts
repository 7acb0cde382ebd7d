import type { Application, Catalog, RuleDraft } from "../payloads";

export type Step = "Space" | "Pattern" | "Template" | "Sentence" | "Activation";

export const QUESTIONS: Record<Step, string> = {
  Space: "Where does the rule belong?",
  Pattern: "What should the rule watch for?",
  Template: "Which template fits?",
  Sentence: "What should happen?",
  Activation: "Name it, try it and save it",
};

export interface StepProps {
  application: Application;
  catalog: Catalog;
  draft: RuleDraft;
  onChange(draft: RuleDraft): void;
}
