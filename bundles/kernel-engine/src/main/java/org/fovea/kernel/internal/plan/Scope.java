package org.fovea.kernel.internal.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.kernel.internal.plan.Plan.UserCode;
import org.fovea.kernel.internal.plan.Plan.Variable;
import org.fovea.kernel.internal.plan.Term.Kind;
import org.jspecify.annotations.Nullable;

/** The arguments, and the variables that are bound at some point of a rule. */
final class Scope {
    private static final Pattern IDENTIFIER = Pattern.compile("\\p{javaJavaIdentifierPart}+");
    /** Names that mean something else in a constraint, where Drools and MVEL disagree on which meaning wins. */
    private static final Pattern TAKEN = Pattern.compile(
            "value|time|timestamp|node|text|fields|(double|float|long|int|short|byte)Value|empty|nil|drools|kcontext"
                    + "|\\p{Lu}.*");

    private final Map<String, Variable> arguments;
    private final Map<String, Variable> variables;

    Scope(List<Class<?>> argumentTypes) {
        arguments = new LinkedHashMap<>();
        variables = new LinkedHashMap<>();
        for (int index = 0; index < argumentTypes.size(); index++) {
            String name = RuleSource.argument(index);
            Class<?> type = argumentTypes.get(index);
            arguments.put(name, new Variable(name, type, argument(index, type)));
        }
    }

    /** A scope whose further variables stay inside it, like those of an accumulate's pattern. */
    Scope(Scope outer) {
        arguments = outer.arguments;
        variables = new LinkedHashMap<>(outer.variables);
    }

    void bind(String name, Class<?> type, Term term) throws UnsupportedRuleException {
        if (find(name) != null) {
            throw new UnsupportedRuleException("it binds " + name + " twice");
        }
        if (TAKEN.matcher(name).matches()) {
            throw new UnsupportedRuleException("the variable " + name + " is named like a field or a type");
        }
        variables.put(name, new Variable(name, type, term));
    }

    @Nullable
    Variable find(String name) {
        return variables.getOrDefault(name, arguments.get(name));
    }

    List<Variable> variables() {
        return List.copyOf(variables.values());
    }

    UserCode userCode(String text) {
        Set<String> words =
                IDENTIFIER.matcher(text).results().map(word -> word.group()).collect(Collectors.toSet());
        return new UserCode(
                text,
                Stream.concat(variables.values().stream(), arguments.values().stream())
                        .filter(variable -> words.contains(variable.name()))
                        .toList());
    }

    private static Term argument(int index, Class<?> type) {
        String object = "((" + type.getCanonicalName() + ") argument(instance, " + index + "))";
        return switch (type.getName()) {
            case "java.lang.Double" -> Term.boxed(object + ".doubleValue()", Kind.DOUBLE, Term.ARGUMENT);
            case "java.lang.Long" -> Term.boxed(object + ".longValue()", Kind.LONG, Term.ARGUMENT);
            case "java.lang.Integer" -> Term.boxed(object + ".intValue()", Kind.INT, Term.ARGUMENT);
            case "java.lang.Boolean" -> new Term(object + ".booleanValue()", Kind.BOOLEAN, Term.ARGUMENT);
            case "java.lang.String" -> new Term(object, Kind.TEXT, Term.ARGUMENT);
            default -> new Term(object, Kind.OTHER, Term.ARGUMENT);
        };
    }
}
