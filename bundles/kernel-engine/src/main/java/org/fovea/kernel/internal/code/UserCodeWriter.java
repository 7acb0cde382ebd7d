package org.fovea.kernel.internal.code;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.functions.Functions;
import org.fovea.kernel.internal.plan.Plan;
import org.fovea.kernel.internal.plan.Plan.UserCode;
import org.fovea.kernel.internal.plan.Plan.Variable;

/** Writes the class that holds the user's Java. It stands apart, so that the user's names never meet the engine's. */
final class UserCodeWriter {
    static final String PACKAGE = "org.fovea.rules";
    static final String CLASS_NAME = PACKAGE + ".FoveaRule";
    static final String CONSEQUENCE = "foveaThen";

    /** The same as on Drools, or a rule that is faulty there would run here. */
    private static final String COLLECTIONS = "ArrayDeque ArrayList Arrays Collection Collections Comparator Deque"
            + " HashMap HashSet Iterator LinkedHashMap LinkedHashSet LinkedList List Map Objects Queue Set SortedMap"
            + " SortedSet TreeMap TreeSet";

    private final Plan plan;
    private final StringBuilder text = new StringBuilder("package " + PACKAGE + ";\n");
    private final int consequenceLine;
    private int evals;

    UserCodeWriter(Plan plan, Functions functions) {
        this.plan = plan;
        Set<String> imports = new LinkedHashSet<>(plan.imports());
        functions.types().values().forEach(type -> imports.add(type.getCanonicalName()));
        Pattern.compile(" ").splitAsStream(COLLECTIONS).forEach(name -> imports.add("java.util." + name));
        imports.forEach(name -> text.append("import ").append(name).append(";\n"));
        text.append("final class FoveaRule {\n");
        openMethod("void", CONSEQUENCE, plan.consequence(), RuleContext.class.getName() + " CONTEXT");
        consequenceLine = (int) text.toString().lines().count() + 1;
        text.append(plan.consequence().text()).append("\n}\n");
    }

    /** The line of this class on which the consequence begins. */
    int consequenceLine() {
        return consequenceLine;
    }

    /** The call to the consequence, which takes bound variables from the array of a match. */
    String consequence() {
        List<Variable> bound = plan.variables();
        Stream<String> values = plan.consequence().uses().stream()
                .map(variable -> bound.contains(variable)
                        ? "(" + variable.type().getCanonicalName() + ") variables[" + bound.indexOf(variable) + "]"
                        : variable.term().java());
        return call(CONSEQUENCE, Stream.concat(values, Stream.of("context")));
    }

    /** Adds an eval and returns the call to it. As on Drools, null counts as false. */
    String eval(UserCode code) {
        String name = "foveaEval" + evals++;
        openMethod("boolean", name, code);
        text.append("java.lang.Boolean $eval$result$ = (").append(code.text()).append("\n);\n");
        text.append("return $eval$result$ != null && $eval$result$.booleanValue();\n}\n");
        return call(name, code.uses().stream().map(variable -> variable.term().java()));
    }

    String source() {
        return text + "}\n";
    }

    private void openMethod(String result, String name, UserCode code, String... more) {
        String parameters = Stream.concat(
                        code.uses().stream()
                                .map(variable -> variable.type().getCanonicalName() + " " + variable.name()),
                        Stream.of(more))
                .collect(Collectors.joining(", "));
        text.append("static %s %s(%s) throws java.lang.Exception {\n".formatted(result, name, parameters));
    }

    private static String call(String method, Stream<String> values) {
        return values.collect(Collectors.joining(", ", "FoveaRule." + method + "(", ")"));
    }
}
