package org.fovea.templates.internal.mvel;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.template.Variables;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Token;
import org.jspecify.annotations.Nullable;

/** Finds variables, functions and classes that do not exist. MVEL would notice only when it got there. */
final class NameCheck {
    static final int LONGEST_NAME = 300;
    static final String WHERE_CLASSES_COME_FROM =
            "classes come from Java, or from a bundle that offers a FunctionLibrary";

    private static final Set<String> GIVEN = Set.of("CONTEXT", Variables.CONTEXT_A, Variables.CONTEXT_B, "$");
    private static final Set<String> UNREPEATABLE =
            Set.of("currentTimeMillis", "nanoTime", "random", "randomUUID", "now");

    private final Code code;
    private final Imports imports;
    private final Locals locals;
    private final Diagnostics diagnostics;
    /** Names whose fault has been reported. The checker reports this one, as it knows the phase. */
    private final Set<String> trusted = new HashSet<>(Set.of("publishIndication"));

    /**
     * A class that the code names.
     *
     * @param end the index after its name
     */
    record Type(Class<?> type, int end) {}

    NameCheck(Code code, Imports imports, Locals locals, Diagnostics diagnostics) {
        this.code = code;
        this.imports = imports;
        this.locals = locals;
        this.diagnostics = diagnostics;
    }

    void trust(String name) {
        trusted.add(name);
    }

    Set<String> functions() {
        return locals.functions();
    }

    boolean isLocal(String name) {
        return locals.all().contains(name);
    }

    boolean isCollisionAction(String name) {
        return !isLocal(name)
                && Arrays.stream(CollisionAction.values())
                        .anyMatch(action -> action.name().equals(name));
    }

    @Nullable
    Class<?> resolveType(String name) {
        return imports.type(name);
    }

    int arity(int open) {
        int close = code.partner(open);
        return close == open + 1
                ? 0
                : 1
                        + (int) IntStream.range(open, close)
                                .filter(i -> code.has(i, ",") && code.enclosing(i) == open)
                                .count();
    }

    /** Checks a name that is not a member of something, and gives the class if it is one. */
    @Nullable
    Type check(int at) {
        Token token = code.get(at);
        String name = token.text();
        if (token.isVariable()
                || token.isIn(GIVEN)
                || token.isIn(Words.LITERALS)
                || isLocal(name)
                || trusted.contains(name)
                || imports.isFunction(name)) {
            return null;
        }
        Type type = type(at);
        if (type != null) {
            member(type, at);
        } else if (!namesProperties(at)) {
            unknown(at);
        }
        return type;
    }

    private @Nullable Type type(int at) {
        Class<?> simple = imports.type(code.get(at).text());
        if (simple != null) {
            return new Type(simple, at + 1);
        }
        for (int end = at + 3; end <= endOfPath(at); end += 2) {
            Class<?> qualified = imports.load(path(at, end));
            if (qualified != null) {
                return new Type(qualified, end);
            }
        }
        return null;
    }

    private void member(Type found, int at) {
        Class<?> type = found.type();
        int end = found.end();
        if (code.has(at - 1, "new")
                && code.has(end, "(")
                && !takes(Arrays.asList(type.getConstructors()), arity(end))) {
            diagnostics.error(
                    code.at(at),
                    "unknown-function",
                    type.getSimpleName() + " has no constructor with " + arguments(arity(end)));
        }
        if (!code.has(end, ".") || !code.get(end + 1).isWord() || code.has(end + 1, "class")) {
            return;
        }
        String name = code.get(end + 1).text();
        boolean call = code.has(end + 2, "(");
        List<Method> methods = Stream.concat(
                        Arrays.stream(type.getMethods()).filter(method -> Modifier.isStatic(method.getModifiers())),
                        Arrays.stream(Class.class.getMethods()))
                .toList();
        Stream<String> others = Stream.concat(
                Arrays.stream(type.getFields()).map(Field::getName),
                Arrays.stream(type.getClasses()).map(Class::getSimpleName));
        List<String> known = Stream.concat(methods.stream().map(Method::getName), call ? Stream.empty() : others)
                .toList();
        String getter = "get" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
        if (!known.contains(name) && (call || !known.contains(getter))) {
            diagnostics.error(
                    code.at(end + 1),
                    "unknown-function",
                    type.getSimpleName() + " has no " + (call ? "function " : "member ") + name,
                    diagnostics.didYouMean(name, known));
        } else if (call
                && !takes(
                        methods.stream()
                                .filter(method -> method.getName().equals(name))
                                .toList(),
                        arity(end + 2))) {
            diagnostics.error(
                    code.at(end + 1),
                    "unknown-function",
                    type.getSimpleName() + "." + name + " does not take " + arguments(arity(end + 2)));
        } else if (UNREPEATABLE.contains(name) && type.getName().startsWith("java.")) {
            diagnostics.warning(
                    code.at(end + 1),
                    "unrepeatable",
                    type.getSimpleName() + "." + name + " makes results differ from run to run",
                    "event time is in $$startTime and $$endTime");
        }
    }

    private void unknown(int at) {
        String name = code.get(at).text();
        int end = at + 1;
        while (end < endOfPath(at)
                && !Character.isUpperCase(code.get(end - 1).text().charAt(0))) {
            end += 2;
        }
        String last = code.get(end - 1).text();
        if (!trusted.add(path(at, end))) {
            return;
        }
        if (Character.isUpperCase(last.charAt(0)) || code.has(at - 1, "new")) {
            List<String> known = Stream.concat(imports.suggestions().stream(), GIVEN.stream())
                    .toList();
            String hint = diagnostics.didYouMean(last, known);
            diagnostics.error(
                    code.at(at),
                    "unknown-class",
                    "there is no class " + path(at, end),
                    hint == null ? WHERE_CLASSES_COME_FROM : hint);
        } else if (code.has(at + 1, "(")) {
            boolean inMath = Arrays.stream(Math.class.getMethods())
                    .anyMatch(method -> method.getName().equals(name));
            diagnostics.error(
                    code.at(at),
                    "unknown-function",
                    "there is no function " + name,
                    inMath ? "did you mean Math." + name + "?" : diagnostics.didYouMean(name, locals.all()));
        } else {
            String near = diagnostics.didYouMean(
                    name,
                    Stream.concat(Stream.concat(locals.all().stream(), locals.shared().stream()), Stream.of("CONTEXT"))
                            .toList());
            diagnostics.error(
                    code.at(at),
                    "unknown-variable",
                    "nothing in this block sets " + name,
                    near == null ? "a variable that outlives its block starts with $$" : near);
        }
    }

    private boolean namesProperties(int at) {
        return IntStream.iterate(code.enclosing(at), open -> open >= 0, code::enclosing)
                .anyMatch(open -> Words.opensPropertyScope(code, open));
    }

    private int endOfPath(int at) {
        int end = at + 1;
        while (code.has(end, ".")
                && code.get(end + 1).isWord()
                && code.get(end + 1).end() - code.get(at).start() < LONGEST_NAME) {
            end += 2;
        }
        return end;
    }

    private String path(int from, int to) {
        return IntStream.range(from, to).mapToObj(i -> code.get(i).text()).collect(Collectors.joining());
    }

    private static boolean takes(List<? extends Executable> candidates, int arity) {
        return candidates.stream()
                .anyMatch(candidate -> candidate.getParameterCount() == arity
                        || (candidate.isVarArgs() && arity >= candidate.getParameterCount() - 1));
    }

    private static String arguments(int count) {
        return count == 1 ? "1 argument" : count + " arguments";
    }
}
