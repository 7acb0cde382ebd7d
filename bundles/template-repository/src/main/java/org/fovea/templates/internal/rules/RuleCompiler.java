package org.fovea.templates.internal.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RuleTemplate;
import org.fovea.templates.internal.parser.InterruptChecks;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.BareCalls;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/** Compiles a template's rules at deployment, each in the form that its instances will most likely need. */
public final class RuleCompiler {
    /** How often one rule is compiled in search of its arguments' types. */
    private static final int ATTEMPTS = 40;

    private static final Set<String> MISSING = Set.of("unknown-class", "unknown-function");

    private final Snippet prefix;
    private final Set<String> prefixWords;
    private final boolean prefixIsSound;
    private final Map<String, Object> parameters;
    private final Functions functions;
    private final Engines engines;
    private final Diagnostics diagnostics;
    private final List<RuleTemplate> compiled = new ArrayList<>();

    private record Attempt(Form form, Engines.@Nullable Compilation compilation, List<Diagnostic> mistakes) {
        /** What a function library could supply. The rule's other mistakes may only follow from it. */
        List<Diagnostic> missing() {
            return mistakes.stream()
                    .filter(mistake -> MISSING.contains(mistake.code()))
                    .toList();
        }
    }

    public RuleCompiler(
            TemplateSyntax syntax,
            Map<String, Object> parameters,
            Functions functions,
            Engines engines,
            Diagnostics diagnostics) {
        Code code = Code.scan(syntax.text(Kind.DROOLS_PREFIX), diagnostics);
        this.prefix = InterruptChecks.added(code);
        this.prefixWords = IntStream.range(0, code.size())
                .mapToObj(i -> code.get(i).text())
                .collect(Collectors.toSet());
        this.prefixIsSound = code.isWellFormed()
                && !syntax.mayHaveLost("drools")
                && IntStream.range(0, code.size()).noneMatch(i -> code.get(i).type() == Token.Type.PLACEHOLDER);
        this.parameters = parameters;
        this.functions = functions;
        this.engines = engines;
        this.diagnostics = diagnostics;
    }

    /** In the order in which they were compiled. */
    public List<RuleTemplate> compiled() {
        return List.copyOf(compiled);
    }

    private Snippet qualified(Snippet body) {
        return BareCalls.qualified(Code.scan(body, new Diagnostics()), functions, prefixWords::contains)
                .source();
    }

    /** Null if the rule is faulty, which has then been reported. */
    public @Nullable SptlRule compile(Operation.Rule rule, int phase, Map<String, Holds> known) {
        if (!rule.text().sound() || !prefixIsSound || diagnostics.isFull()) {
            return null;
        }
        RuleOutline outline = new RuleOutline(rule.text());
        Function<Form, RuleSource> source = form -> new RuleSource(
                prefix,
                qualified(outline.body(form.literals())),
                outline.inputs().size(),
                form.types(),
                phase == 1,
                functions);
        Function<Form, Engines.Compilation> compiler = source.andThen(engines::compile);
        List<Class<?>> types = new ArrayList<>();
        List<Integer> guessed = new ArrayList<>();
        for (RuleText.Argument argument : outline.arguments()) {
            Holds holds = known.getOrDefault(argument.variable(), Holds.ANYTHING);
            Class<?> type = ArgumentTypes.known(argument.use(), holds, parameters.get(argument.variable()));
            if (type == null) {
                guessed.add(types.size());
            }
            types.add(type == null ? ArgumentTypes.guess(argument.use(), holds) : type);
        }
        Form first = new Form(
                List.copyOf(types),
                outline.structurals().stream().map(this::literal).toList());
        Attempt guess = attempt(first, compiler);
        guessed.sort(Comparator.comparingLong(
                index -> distance(outline.arguments().get(index).at().position(), guess.mistakes())));
        Attempt best = search(guess, guessed, compiler);
        if (best.compilation() == null) {
            List<Diagnostic> missing = best.missing().isEmpty()
                    ? attempt(best.form(), source.andThen(engines.others()::compile))
                            .missing()
                    : best.missing();
            (missing.isEmpty() ? best.mistakes() : missing)
                    .forEach(mistake -> diagnostics.add(inUsersWords(mistake, outline)));
            return null;
        }
        SptlRule template = new SptlRule(rule, phase, outline, new Variants(best.form(), best.compilation(), compiler));
        compiled.add(template);
        return template;
    }

    /** Tries other types for all guesses at once, then for one at a time, keeping what leaves fewer mistakes. */
    private static Attempt search(Attempt first, List<Integer> guessed, Function<Form, Engines.Compilation> compiler) {
        List<List<Integer>> changes = new ArrayList<>(List.of(guessed));
        guessed.forEach(index -> changes.add(List.of(index)));
        Set<Form> tried = new HashSet<>(Set.of(first.form()));
        Attempt best = first;
        for (List<Integer> change : changes) {
            for (Class<?> type : ArgumentTypes.ALTERNATIVES) {
                if (best.compilation() != null || tried.size() == ATTEMPTS) {
                    return best;
                }
                List<Class<?>> types = new ArrayList<>(best.form().types());
                change.forEach(index -> types.set(index, type));
                Form form = new Form(List.copyOf(types), first.form().literals());
                Attempt next = tried.add(form) ? attempt(form, compiler) : best;
                if (next.mistakes().size() < best.mistakes().size()) {
                    best = next;
                    break;
                }
            }
        }
        return best;
    }

    /** To the nearest mistake, by line and then by column. The guess to blame is most likely the one beside it. */
    private static long distance(SourcePosition argument, List<Diagnostic> mistakes) {
        return mistakes.stream()
                .map(Diagnostic::position)
                .mapToLong(mistake -> ((long) Math.abs(mistake.line() - argument.line()) << Integer.SIZE)
                        + Math.abs(mistake.column() - argument.column()))
                .min()
                .orElse(0);
    }

    private static Attempt attempt(Form form, Function<Form, Engines.Compilation> compiler) {
        try {
            return new Attempt(form, compiler.apply(form), List.of());
        } catch (InputException e) {
            return new Attempt(form, null, e.diagnostics());
        }
    }

    private String literal(RuleText.Structural placeholder) {
        Object value = parameters.get(placeholder.variable());
        try {
            return value == null ? StructuralLiterals.sample(placeholder) : StructuralLiterals.of(placeholder, value);
        } catch (TemplateException e) {
            diagnostics.error(placeholder.at(), "bad-value", e.problem());
            return StructuralLiterals.sample(placeholder);
        }
    }

    static Diagnostic inUsersWords(Diagnostic mistake, RuleOutline outline) {
        String message = mistake.message();
        for (int i = outline.arguments().size() - 1; i >= 0; i--) {
            message = message.replace(
                    RuleSource.argument(i), outline.arguments().get(i).at().text());
        }
        return new Diagnostic(mistake.severity(), mistake.position(), mistake.code(), message, mistake.suggestion());
    }
}
