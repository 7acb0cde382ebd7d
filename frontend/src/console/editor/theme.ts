import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const highlights = HighlightStyle.define([
  { tag: tags.heading, color: "var(--ink)", fontWeight: "700" },
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.variableName, color: "var(--code-variable)" },
  { tag: tags.typeName, color: "var(--warning)" },
  { tag: [tags.string, tags.number], color: "var(--good)" },
  { tag: tags.meta, color: "var(--muted)", fontWeight: "700" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const RAISED = { backgroundColor: "var(--surface)", color: "var(--ink)", borderColor: "var(--line)" };

const frame = EditorView.theme({
  "&": { height: "100%", backgroundColor: "var(--surface)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)", padding: "8px 0" },
  ".cm-gutters": { ...RAISED, color: "var(--muted)" },
  ".cm-panels, .cm-tooltip": RAISED,
  ".cm-textfield, .cm-button": { ...RAISED, backgroundImage: "none", fontSize: "inherit" },
  ".cm-diagnostic": { maxWidth: "70ch" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-soft)" },
  ".cm-lintRange-warning": { backgroundColor: "var(--warning-soft)" },
});

export const theme = [frame, syntaxHighlighting(highlights)];
