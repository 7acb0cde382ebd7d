package org.fovea.templates.internal.check;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.jspecify.annotations.Nullable;

/**
 * Finds reads of variables that nothing sets, and writes to those that the runtime sets. It does not follow the flow:
 * a variable that any part of a phase sets counts as set in all of it.
 */
final class VariableCheck {
    private final CheckedTemplate template;
    private final Diagnostics diagnostics;
    private final Set<String> parameters = new TreeSet<>();
    private final Map<Scope, Set<String>> assigned = new EnumMap<>(Scope.class);
    /** Where variables are set under names that only running tells. */
    private final Set<Scope> open = new HashSet<>();
    /** An unknown name is reported where it first occurs. */
    private final Set<String> reported = new HashSet<>();

    private final Set<String> builderVariables = new HashSet<>();

    VariableCheck(CheckedTemplate template, Diagnostics diagnostics) {
        this.template = template;
        this.diagnostics = diagnostics;
    }

    void check() {
        List<Statement> statements = template.syntax().statements();
        statements.forEach(this::collect);
        for (Statement statement : statements) {
            Scope scope = Scope.of(statement.kind());
            boolean fixed = statement instanceof Statement.Collision
                    || statement.kind() == Kind.DUPLICATION_THRESHOLD
                    || statement.kind() == Kind.LOOK_BACK
                    || statement.kind() == Kind.WATCH;
            if (statement instanceof Statement.Split split) {
                check(split.members(), scope, Set.of());
                write(split.member().at(), split.member().name(), scope);
                check(split.function(), scope, Set.of(split.member().name()));
                continue;
            }
            for (Value value : statement.values()) {
                if (!fixed && !(statement instanceof Statement.Reidentify rule && value.equals(rule.within()))) {
                    check(value, scope, Set.of());
                } else if (value instanceof Value.Variable variable && !Scope.isReservedAnywhere(variable.name())) {
                    parameter(variable);
                }
            }
            if (statement instanceof Statement.Builder builder) {
                check(builder.operations(), scope, assignedIn(builder));
            }
        }
    }

    private void collect(Statement statement) {
        if (statement instanceof Statement.Parameter parameter) {
            parameters.add(parameter.variable().name());
        }
        Scope scope = Scope.of(statement.kind());
        for (Value value : statement.values()) {
            if (value instanceof Value.Script script) {
                collect(script.code(), Access.inScript(script.code()), scope);
            }
        }
        for (Operation.Rule rule : Walk.rules(statement)) {
            collect(rule.text().code(), Access.inRule(rule.text().code()), scope);
        }
        for (Operation operation : Walk.operations(statement)) {
            if (operation instanceof Operation.ForEach loop) {
                builderVariables.add(loop.element().name());
            }
        }
        builderVariables.addAll(assignedIn(statement));
    }

    private void collect(Code code, List<Access> accesses, Scope scope) {
        for (Access access : accesses) {
            if (access.mode() == Access.Mode.WRITE || access.mode() == Access.Mode.GUARD) {
                assigned(access.via() == Access.Via.OWN ? scope : Scope.ITERATION)
                        .add(dollars(access.name()));
            }
        }
        if (Access.writesUnnamed(code)) {
            open.add(scope);
            open.add(scope == Scope.MERGE ? Scope.ITERATION : scope);
        }
    }

    private static Set<String> assignedIn(Statement builder) {
        Set<String> names = new HashSet<>();
        for (Operation operation : Walk.operations(builder)) {
            if (operation instanceof Operation.Lookup lookup) {
                names.add(lookup.target().name());
            } else if (operation instanceof Operation.SetOperation set) {
                names.add(set.target().name());
            } else if (operation instanceof Operation.Conditional conditional) {
                conditional.branches().stream()
                        .flatMap(branch -> accesses(branch.condition()).stream())
                        .filter(access -> access.mode() == Access.Mode.WRITE || access.mode() == Access.Mode.GUARD)
                        .forEach(access -> names.add(access.name()));
            }
        }
        return names;
    }

    private void check(List<Operation> operations, Scope scope, Set<String> locals) {
        for (Operation operation : operations) {
            if (operation instanceof Operation.Lookup lookup) {
                write(lookup.target().at(), lookup.target().name(), scope);
                check(lookup.query(), scope, locals);
            } else if (operation instanceof Operation.SetOperation set) {
                write(set.target().at(), set.target().name(), scope);
                check(set.left(), scope, locals);
                check(set.right(), scope, locals);
            } else if (operation instanceof Operation.ForEach loop) {
                check(loop.source(), scope, locals);
                write(loop.element().at(), loop.element().name(), scope);
                Set<String> inner = new HashSet<>(locals);
                inner.add(loop.element().name());
                check(loop.body(), scope, inner);
            } else if (operation instanceof Operation.Conditional conditional) {
                for (Operation.Branch branch : conditional.branches()) {
                    check(branch.condition(), scope, locals);
                    check(branch.body(), scope, locals);
                }
                check(conditional.otherwise(), scope, locals);
            } else {
                check((Operation.Rule) operation, scope, locals);
            }
        }
    }

    private void check(Operation.Rule rule, Scope scope, Set<String> locals) {
        for (RuleText.Part part : rule.text().parts()) {
            if (part instanceof RuleText.Input input && input.owner() != null) {
                read(input.at(), input.owner(), scope, locals);
            } else if (part instanceof RuleText.Argument argument) {
                read(argument.at(), argument.variable(), scope, locals);
            } else if (part instanceof RuleText.Structural structural) {
                read(structural.at(), structural.variable(), scope, locals);
            }
        }
        if (rule.output() != null && rule.output().owner() != null) {
            check(rule.output().owner(), scope, locals);
        }
        if (scope == Scope.ITERATION) {
            Access.inRule(rule.text().code()).forEach(access -> check(access, scope, Set.of()));
        }
    }

    private void check(Value value, Scope scope, Set<String> locals) {
        accesses(value).forEach(access -> check(access, scope, locals));
    }

    private static List<Access> accesses(Value value) {
        if (value instanceof Value.Script script) {
            return Access.inScript(script.code());
        }
        if (value instanceof Value.Query query) {
            return Access.inQuery(query.content());
        }
        return value instanceof Value.Variable variable
                ? List.of(Access.read(variable.at(), variable.name()))
                : List.of();
    }

    private void check(Access access, Scope place, Set<String> locals) {
        Scope scope = access.via() == Access.Via.OWN ? place : Scope.ITERATION;
        String name = access.name();
        if (!name.startsWith("$$")) {
            diagnostics.error(
                    access.at(),
                    "unknown-variable",
                    "a variable's name starts with $$",
                    "did you mean " + dollars(name) + "?");
        } else if (access.writes() && access.via() != Access.Via.OWN && place == Scope.SURVIVOR) {
            diagnostics.error(
                    access.at(),
                    "read-only-variable",
                    "mergeSurvivor only chooses, and can change neither situation",
                    "change the survivor in mergeFunction");
        } else if (access.writes() && access.via() == Access.Via.CONTEXT_A) {
            diagnostics.error(
                    access.at(),
                    "read-only-variable",
                    "CONTEXT_A is read-only",
                    "the situation that goes on is CONTEXT_B");
        } else if (access.writes()
                && (scope == Scope.SURVIVOR || scope == Scope.REIDENTIFICATION)
                && assigned(Scope.ITERATION).contains(name)) {
            diagnostics.warning(access.at(), "lost-assignment", "this does not reach any situation", null);
        } else if (access.writes()
                && scope == Scope.MERGE
                && assigned(Scope.ITERATION).contains(name)) {
            diagnostics.warning(
                    access.at(),
                    "lost-assignment",
                    "this does not reach either situation",
                    "write CONTEXT_B.put(\"" + name + "\", ...)");
        } else if (access.writes()) {
            write(access.at(), name, scope);
        }
        if (access.reads() && name.startsWith("$$")) {
            read(access.at(), name, scope, locals);
        }
    }

    private void write(Snippet at, String name, Scope scope) {
        if (parameters.contains(name) || scope.reserved().contains(name)) {
            String what = parameters.contains(name) ? " is a parameter" : " is set by the runtime";
            diagnostics.error(
                    at, "read-only-variable", name + what + " and cannot be changed", "use a variable of your own");
        }
    }

    private void read(Snippet at, String name, Scope scope, Set<String> locals) {
        List<Set<String>> sources = List.of(
                parameters,
                scope.reserved(),
                locals,
                assigned(scope),
                scope == Scope.COLLISION ? assigned(Scope.INITIALIZATION) : Set.of());
        if (sources.stream().anyMatch(names -> names.contains(name))
                || diagnostics.isFull()
                || template.syntax().mayHaveLost(name)
                || !reported.add(scope + name)) {
            return;
        }
        String hint = hint(name, scope, sources.stream().flatMap(Set::stream).toList());
        if (open.contains(scope)) {
            diagnostics.warning(at, "unknown-variable", "nothing seems to set " + name, hint);
        } else {
            boolean elsewhere = Scope.isReservedAnywhere(name)
                    || builderVariables.contains(name)
                    || assigned(Scope.ITERATION).contains(name);
            diagnostics.error(
                    at, "unknown-variable", elsewhere ? name + " is not set here" : "nothing sets " + name, hint);
        }
    }

    private @Nullable String hint(String name, Scope scope, List<String> known) {
        boolean ofSituation = Scope.ITERATION.reserved().contains(name)
                || assigned(Scope.ITERATION).contains(name);
        if (scope == Scope.REIDENTIFICATION && ofSituation) {
            return "say whose it is: a member of $$lostSituations or $$splitContext, with [\"" + name + "\"]";
        }
        if ((scope == Scope.MERGE || scope == Scope.SURVIVOR) && ofSituation) {
            return "say whose it is: CONTEXT_A.get(\"" + name + "\") or CONTEXT_B.get(\"" + name + "\")";
        }
        if (builderVariables.contains(name)) {
            return "it belongs to a builder or one of its loops; a rule there reads it as $${{" + name.substring(2)
                    + "}}";
        }
        String near = diagnostics.didYouMean(name, known);
        if (near == null && Scope.isReservedAnywhere(name) && !scope.reserved().isEmpty()) {
            return "here the runtime sets " + String.join(", ", new TreeSet<>(scope.reserved()));
        }
        return near;
    }

    private void parameter(Value.Variable variable) {
        String name = variable.name();
        if (!parameters.contains(name) && !template.syntax().mayHaveLost(name)) {
            String near = diagnostics.didYouMean(name, parameters);
            diagnostics.error(
                    variable.at(),
                    "unknown-variable",
                    "there is no parameter " + name,
                    near == null ? "add parameter " + name + " = ...;" : near);
        }
    }

    private Set<String> assigned(Scope scope) {
        return assigned.computeIfAbsent(scope, unset -> new HashSet<>());
    }

    private static String dollars(String name) {
        return "$$" + Diagnostics.brief(name).replaceFirst("^\\$+", "");
    }
}
