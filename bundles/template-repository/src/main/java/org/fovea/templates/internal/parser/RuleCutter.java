package org.fovea.templates.internal.parser;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.model.Times;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Placeholder;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/** Cuts a rule's DRL at its placeholders, and tells from its place what each one is. */
final class RuleCutter {
    private static final Set<String> PUBLISHERS = Set.of("publish", "publishIndication");

    private final Code code;
    private final Diagnostics diagnostics;
    private final List<RuleText.Part> parts = new ArrayList<>();
    /** The placeholders of the query that is being read. */
    private final Map<String, Placeholder> bindings = new LinkedHashMap<>();
    /** The offset up to which the text is in the parts. */
    private int done;

    private RuleCutter(Code code, Diagnostics diagnostics) {
        this.code = code;
        this.diagnostics = diagnostics;
    }

    static RuleText cut(Code code, Diagnostics diagnostics) {
        if (!code.isWellFormed()) {
            return new RuleText(code, List.of(), false);
        }
        int errors = diagnostics.errors();
        List<RuleText.Part> parts = new RuleCutter(code, diagnostics).cut();
        return new RuleText(code, parts, diagnostics.errors() == errors);
    }

    private List<RuleText.Part> cut() {
        int first = afterHeader();
        done = first == 0 ? 0 : code.get(first - 1).end();
        boolean then = false;
        JavaIdioms idioms = new JavaIdioms(code);
        for (int i = first; i < code.size(); i++) {
            Token token = code.get(i);
            then |= token.is("then");
            insert(token.start(), idioms.before(i));
            String reworded = idioms.instead(i);
            if (reworded != null) {
                replace(token.start(), token.end(), new RuleText.Reworded(code.at(i), reworded));
            } else if (code.has(i - 3, "entry", "-", "point")) {
                input(i);
            } else if (token.type() == Token.Type.PLACEHOLDER) {
                bare(i);
            } else if (token.isString()) {
                string(i);
            } else if (!bindings.isEmpty() && (token.is(")") || token.is(",")) && Surroundings.endsQuery(code, i)) {
                bind(token);
            } else if (isBareCallOnContext(i)) {
                replace(token.start(), token.start(), new RuleText.Generated("CONTEXT."));
            } else if (then && code.has(i, "end", "rule") && code.enclosing(i) < 0) {
                String hint = "give each rule a statement of its own";
                diagnostics.error(code.at(i + 1), "syntax", "a rule statement holds one rule", hint);
            }
            insert(token.end(), idioms.after(i));
        }
        if (!then) {
            diagnostics.error(code.at(first), "syntax", "this rule has no 'then'", "write when ... then ... end");
        }
        int last = code.size() - 1;
        int end = code.has(last - 1, "end", ";") ? last - 1 : last;
        if (code.get(end).is("end") && !code.isMember(end)) {
            keepUpTo(Math.max(done, code.get(end).end()));
        } else {
            keepUpTo(code.source().text().length());
            parts.add(new RuleText.Verbatim(
                    code.at(code.size()).rewrite().append("\nend").build()));
        }
        return List.copyOf(parts);
    }

    private boolean isBareCallOnContext(int index) {
        return (code.get(index).isIn(PUBLISHERS) && code.has(index + 1, "(") && !code.isMember(index))
                || code.isBareModelCall(index);
    }

    private int afterHeader() {
        if (!code.get(0).is("rule")) {
            return 0;
        }
        return code.get(1).is("when") || code.size() == 1 ? 1 : 2;
    }

    private void input(int index) {
        Token token = code.get(index);
        Snippet name = token.isString() ? code.contentAt(index) : code.at(index);
        int errors = diagnostics.errors();
        List<Placeholder> found = Placeholder.in(name, diagnostics);
        RuleText.Input input;
        if (found.size() == 1 && found.get(0).source().text().equals(name.text().strip())) {
            input = input(found.get(0));
        } else if (name.text().matches("[\\p{L}_][\\p{L}\\p{N}_]*+")) {
            input = new RuleText.Input(name, null, name.text(), false);
        } else {
            if (diagnostics.errors() == errors) {
                String hint = "write \"$${{node?Measurement}}\", \"$${{node.stream}}\" or \"$${{stream}}\"";
                diagnostics.error(
                        code.at(index), "bad-placeholder", "an entry point must be one stream placeholder", hint);
            }
            return;
        }
        replace(token.start(), token.end(), input);
    }

    private static RuleText.Input input(Placeholder placeholder) {
        String measurement = placeholder.measurement();
        String stream = placeholder.stream();
        if (measurement != null) {
            return new RuleText.Input(placeholder.source(), placeholder.variable(), measurement, true);
        }
        return stream == null
                ? new RuleText.Input(placeholder.source(), null, placeholder.name(), false)
                : new RuleText.Input(placeholder.source(), placeholder.variable(), stream, false);
    }

    private void bare(int index) {
        Token token = code.get(index);
        Token next = code.get(index + 1);
        RuleText.Shape shape = Surroundings.shape(code, index);
        for (Placeholder placeholder : values(code.at(index))) {
            if (shape == null) {
                RuleText.Use use = Surroundings.use(code, index);
                replace(
                        token.start(),
                        token.end(),
                        new RuleText.Argument(placeholder.source(), placeholder.variable(), use));
            } else {
                boolean hasUnit = next.start() == token.end()
                        && next.isWord()
                        && Times.duration("1" + next.text()).isPresent();
                String unit = hasUnit ? next.text() : "";
                replace(
                        token.start(),
                        token.end() + unit.length(),
                        new RuleText.Structural(placeholder.source(), placeholder.variable(), shape, unit));
            }
        }
    }

    /** Turns {@code "a $${{x}} b"} into {@code ("a " + x + " b")}. */
    private void string(int index) {
        Token token = code.get(index);
        Snippet content = code.contentAt(index);
        List<Placeholder> found = values(content);
        if (Surroundings.isQuery(code, index)) {
            found.forEach(placeholder -> bindings.putIfAbsent(placeholder.name(), placeholder));
            return;
        }
        if (found.isEmpty()) {
            return;
        }
        Placeholder first = found.get(0);
        if (first.source().text().equals(content.text())) {
            RuleText.Use use = Surroundings.useOfString(code, index);
            replace(token.start(), token.end(), new RuleText.Argument(first.source(), first.variable(), use));
            return;
        }
        String quote = token.text().substring(0, 1);
        replace(token.start(), token.start(), new RuleText.Generated("("));
        for (Placeholder placeholder : found) {
            int start = token.start() + 1;
            replace(start + placeholder.start(), start + placeholder.end(), new RuleText.Generated(quote + " + "));
            parts.add(new RuleText.Argument(placeholder.source(), placeholder.variable(), RuleText.Use.IN_STRING));
            parts.add(new RuleText.Generated(" + " + quote));
        }
        replace(token.end(), token.end(), new RuleText.Generated(")"));
    }

    /** Hands a query its placeholders as bindings, unless the rule brings its own. */
    private void bind(Token afterQuery) {
        if (afterQuery.is(")")) {
            String before = ", java.util.Map.of(";
            for (Placeholder placeholder : bindings.values()) {
                replace(
                        afterQuery.start(),
                        afterQuery.start(),
                        new RuleText.Generated(before + '"' + placeholder.name() + "\", "));
                parts.add(new RuleText.Argument(placeholder.source(), placeholder.variable(), RuleText.Use.BINDING));
                before = ", ";
            }
            parts.add(new RuleText.Generated(")"));
        }
        bindings.clear();
    }

    private List<Placeholder> values(Snippet text) {
        List<Placeholder> found = Placeholder.in(text, diagnostics);
        for (Placeholder placeholder : found) {
            if (!placeholder.isPlain()) {
                diagnostics.error(
                        placeholder.source(),
                        "bad-placeholder",
                        "a stream can stand only after 'from entry-point'",
                        "for the variable's value, write $${{" + placeholder.name() + "}}");
            }
        }
        return found;
    }

    private void insert(int offset, @Nullable String text) {
        if (text != null && offset >= done) {
            replace(offset, offset, new RuleText.Generated(text));
        }
    }

    private void replace(int from, int to, RuleText.Part part) {
        keepUpTo(from);
        parts.add(part);
        done = to;
    }

    private void keepUpTo(int offset) {
        parts.add(new RuleText.Verbatim(code.source().slice(done, offset)));
        done = offset;
    }
}
