import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, type Language } from "@codemirror/language";
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../server/payloads";
import { theme } from "./theme";

/** Mistakes, with the text in which they were found. */
export interface Marks {
  text: string;
  diagnostics: readonly Diagnostic[];
}

export interface EditorHandle {
  reveal(place: Pick<Diagnostic, "line" | "column">): void;
}

interface EditorProps {
  label: string;
  language: Language;
  text: string;
  marks: Marks | undefined;
  readOnly?: boolean;
  handle?: Ref<EditorHandle>;
  onChange(text: string): void;
  /** For Ctrl+Enter. */
  onRun?(text: string): void;
}

/** As the editor has it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** CodeMirror. Tab is left to move the focus. */
export function Editor(props: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    // In a shadow root it adopts its style sheets, which the content security policy allows; a <style> it would not.
    const root = host.current?.attachShadow({ mode: "open" });
    const view = new EditorView({ parent: root, root, state: createState(latest) });
    editor.current = view;
    return () => view.destroy();
  }, []);
  const { text, marks } = props;
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    }
  }, [text]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && marks?.text === text) {
      const placed = marks.diagnostics.filter(({ line }) => line !== undefined);
      view.dispatch(
        setDiagnostics(
          view.state,
          placed.map((each) => mark(each, view.state.doc)),
        ),
      );
    }
  }, [marks, text]);
  useImperativeHandle(props.handle ?? null, () => ({
    reveal: (place) => {
      const view = editor.current;
      if (view) {
        const anchor = offsetOf(place, view.state.doc);
        view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
        view.focus();
      }
    },
  }));
  return <div class="editor" ref={host} />;
}

function createState(latest: { current: EditorProps }): EditorState {
  const { text, language, label, readOnly = false } = latest.current;
  const run = (view: EditorView) => {
    latest.current.onRun?.(view.state.doc.toString());
    return true;
  };
  return EditorState.create({
    doc: text,
    extensions: [
      language,
      theme,
      lintGutter(),
      lineNumbers(),
      history(),
      bracketMatching(),
      highlightSpecialChars(),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.lineWrapping,
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ "aria-label": label }),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) {
          latest.current.onChange(state.doc.toString());
        }
      }),
    ],
  });
}

/** Left to itself, the browser would keep the selection's colour in an inline style, which the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== "insertText" || data === null || state.selection.main.empty || state.readOnly) {
    return false;
  }
  view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

function offsetOf({ line = 1, column = 1 }: Pick<Diagnostic, "line" | "column">, doc: Text): number {
  const within = doc.line(Math.min(line, doc.lines));
  return Math.min(within.from + column - 1, within.to);
}

/** The server gives a place, and the mark covers the word that begins there. */
function mark({ severity, message, hint, ...place }: Diagnostic, doc: Text): Mark {
  const from = offsetOf(place, doc);
  const within = doc.lineAt(from);
  const word = /^(?:[\p{L}\p{N}_$?:]+|.)/u.exec(within.text.slice(from - within.from))?.[0] ?? "";
  return { from, to: from + word.length, severity, message: hint ? `${message}\n${hint}` : message };
}
