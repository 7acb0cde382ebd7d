import { StreamLanguage, type StringStream } from "@codemirror/language";

/** The language that a place in a template is written in. `sparql` and `string` both lie within quotes. */
type Mode = "sptl" | "code" | "sparql" | "string" | "comment";

interface State {
  /** The innermost is last. */
  modes: Mode[];
  /** Whether a string that begins now is a query. */
  query: boolean;
}

function anyOf(words: string, flags = ""): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`, flags);
}

const BLOCKS = anyOf(
  `PossibleSituationIndication Focused(Situation)?ProcessingInitialization FocusedSituationProcessing
  (Indication|Iteration)StreamProcessingBuilder`,
  "i",
);
const CODE_KEYWORDS = anyOf(`when then end from over window accumulate collect eval exists not forall and or in
  import function declare if else for foreach while do return new def var instanceof contains matches true false null`);
const SPARQL_KEYWORDS = anyOf(
  `prefix base select distinct reduced as where filter optional union minus values bind not exists in
  order by asc desc group having limit offset a true false`,
  "i",
);
const VARIABLE = /^\$\$\{\{[^}]*\}\}|^\$\$?[\p{L}_][\p{L}\p{N}_]*/u;
const NUMBER = /^(?:\d+(?:\.\d+)?(?:e[-+]?\d+|ms|[smhd%])?)+/i;
const WORD = /^[\p{L}_][\p{L}\p{N}_]*/u;

function next(stream: StringStream, state: State): string | null {
  const mode = state.modes.at(-1);
  if (mode === "comment") {
    if (stream.match(/^.*?\*\//)) {
      state.modes.pop();
    } else {
      stream.skipToEnd();
    }
    return "comment";
  }
  if (stream.match(/^\[\/(?:MVEL|DROOLS_TEMPLATE)]/i)) {
    // A quote that was left open ends with its block.
    state.modes = ["sptl"];
    return "meta";
  }
  if (stream.match(VARIABLE)) {
    return "variableName";
  }
  if (mode !== "string" && mode !== "sparql") {
    return unquoted(stream, state);
  }
  if (stream.match(/^["”]/)) {
    state.modes.pop();
    return "string";
  }
  if (mode === "sparql") {
    return sparqlToken(stream) ?? "string";
  }
  stream.match(/^\\?./s);
  return "string";
}

function unquoted(stream: StringStream, state: State): string | null {
  if (stream.eatSpace()) {
    return null;
  }
  if (stream.match(/^\/\/.*?(?=\[\/(?:MVEL|DROOLS_TEMPLATE)]|$)/i)) {
    return "comment";
  }
  for (const [opening, mode, token] of [
    [/^\/\*/, "comment", "comment"],
    [/^\[(?:MVEL|DROOLS_TEMPLATE)]/i, "code", "meta"],
    [/^["“]/, state.query ? "sparql" : "string", "string"],
  ] as const) {
    if (stream.match(opening)) {
      state.modes.push(mode);
      state.query = false;
      return token;
    }
  }
  if (stream.match(/^'(?:\\.|[^'\\])*'/)) {
    return "string";
  }
  if (stream.match(NUMBER)) {
    return "number";
  }
  if (stream.match(/^entry-point\b/)) {
    return "keyword";
  }
  if (stream.match(WORD)) {
    return word(stream.current(), state);
  }
  stream.next();
  return null;
}

/** Outside code, all of a template's own names begin with `$$`, so a bare word is the language's. */
function word(text: string, state: State): string | null {
  if (state.modes.at(-1) === "code") {
    return CODE_KEYWORDS.test(text) ? "keyword" : /^\p{Lu}/u.test(text) ? "typeName" : null;
  }
  state.query = /^sparql$/i.test(text) || (state.query && /^prefix$/i.test(text));
  return BLOCKS.test(text) ? "heading" : "keyword";
}

function sparqlToken(stream: StringStream): string | null {
  if (stream.match(/^\?[\p{L}\p{N}_]+/u)) {
    return "variableName";
  }
  if (stream.match(/^<[^<>"\s]*>|^(?:\p{L}[\p{L}\p{N}_-]*)?:[\p{L}\p{N}_-]*/u)) {
    return "typeName";
  }
  if (stream.match(NUMBER)) {
    return "number";
  }
  if (stream.match(WORD)) {
    return SPARQL_KEYWORDS.test(stream.current()) ? "keyword" : null;
  }
  stream.match(/^\\?./s);
  return null;
}

/** Templates, with the MVEL, rules and queries in them. */
export const sptl = StreamLanguage.define<State>({
  name: "sptl",
  startState: () => ({ modes: ["sptl"], query: false }),
  token: next,
  languageData: { commentTokens: { line: "//", block: { open: "/*", close: "*/" } } },
});

export const sparql = StreamLanguage.define<null>({
  name: "sparql",
  startState: () => null,
  token: (stream) => {
    if (stream.match(/^#.*/)) {
      return "comment";
    }
    return stream.match(/^"(?:\\.|[^"\\])*"|^'(?:\\.|[^'\\])*'/) ? "string" : sparqlToken(stream);
  },
  languageData: { commentTokens: { line: "#" } },
});

/** Applications. Only what helps the eye: keys, comments, quotes, numbers and the names in expressions. */
export const yaml = StreamLanguage.define<null>({
  name: "yaml",
  startState: () => null,
  token: (stream) => {
    const before = stream.string.slice(0, stream.pos);
    if (/(?:^|\s)$/.test(before) && stream.match(/^#.*/)) {
      return "comment";
    }
    if (/(?:^|[-{,])\s*$/.test(before) && stream.match(/^[\p{L}\p{N}_][\p{L}\p{N}_-]*(?=:(?:\s|$))/u)) {
      return before === "" ? "heading" : "keyword";
    }
    if (stream.match(/^"(?:\\.|[^"\\])*"/)) {
      return "string";
    }
    if (stream.match(VARIABLE)) {
      return "variableName";
    }
    if (stream.match(NUMBER)) {
      return "number";
    }
    stream.match(/^[\p{L}_][\p{L}\p{N}_-]*|^./su);
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
});
