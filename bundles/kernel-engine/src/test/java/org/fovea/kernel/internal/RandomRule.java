package org.fovea.kernel.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.engine.RuleSource;

/** Writes a random rule of the shapes that the kernel must take. */
final class RandomRule {
    private final Random random;
    private final boolean endless;
    /** Expressions for the decimal numbers that are bound so far. */
    private final List<String> decimals = new ArrayList<>();

    private final List<String> variables = new ArrayList<>();
    private boolean hasOpenPattern;
    private boolean hasEventVariable;
    private int names;

    private RandomRule(Random random, boolean endless) {
        this.random = random;
        this.endless = endless;
    }

    static RuleSource next(Random random) {
        boolean endless = random.nextBoolean();
        return Rules.source("", new RandomRule(random, endless).text(), endless);
    }

    private String text() {
        StringBuilder text = new StringBuilder("when\n");
        int conditions = pick(1, 1, 2, 2, 3);
        for (int i = 0; i < conditions; i++) {
            text.append(
                            switch (random.nextInt(3)) {
                                case 0 -> events(conditions == 1);
                                case 1 -> oneFunction();
                                default -> severalFunctions();
                            })
                    .append('\n');
            if (!decimals.isEmpty() && random.nextInt(4) == 0) {
                text.append(
                        "eval(%s %s %s)\n".formatted(pick(decimals), pick("<", ">", "<=", ">="), decimal(decimals, 1)));
            }
        }
        return text + "then\nCONTEXT.publish(Arrays.asList(\"fired\", #3"
                + variables.stream().map(name -> ", " + name).collect(Collectors.joining()) + "));\nend";
    }

    private String events(boolean alone) {
        boolean single = hasOpenPattern || random.nextInt(alone ? 6 : 2) == 0;
        hasOpenPattern |= !single;
        String event = "$x" + names++;
        if (!hasEventVariable) {
            variables.add(event);
            hasEventVariable = true;
        }
        String value = variable();
        List<String> parts = new ArrayList<>(List.of(value + " : value" + pick("", "", "", " > 1")));
        if (random.nextBoolean()) {
            parts.add(variable() + " : " + pick("node", "text", "time", "timestamp"));
        }
        List<String> numbers = new ArrayList<>(List.of("value", "value", value, "this.value", "getValue()"));
        numbers.addAll(decimals);
        parts.addAll(tests(numbers, true));
        decimals.addAll(List.of(value, variables.contains(event) ? event + ".getValue()" : value));
        String window = single ? "over window:length(1)" : window(alone || !endless);
        return "%s : MeasurementEvent(%s) %s @%s".formatted(event, String.join(", ", parts), window, slot());
    }

    private String oneFunction() {
        String suffix = String.valueOf(names++);
        String result = variable();
        String value = variable();
        boolean count = random.nextInt(4) == 0;
        List<String> parts = new ArrayList<>(List.of(value + " : doubleValue"));
        List<String> numbers = new ArrayList<>(List.of("doubleValue", "doubleValue()", value));
        numbers.addAll(decimals);
        parts.addAll(tests(numbers, false));
        if (random.nextInt(3) == 0) {
            parts.add(pick("intValue", "longValue", "this") + " " + comparison() + " "
                    + pick("1", "2", "3", "#1", "2.5", "#0"));
        }
        decimals.addAll(List.of(value, result + ".doubleValue()"));
        return "%s : %s(%s) from accumulate(%s, %s)"
                .formatted(
                        result,
                        pick("Number", count ? "Long" : "Double"),
                        String.join(", ", parts),
                        source(suffix),
                        count ? count(suffix) : function(suffix));
    }

    private String severalFunctions() {
        String suffix = String.valueOf(names++);
        List<String> functions = new ArrayList<>();
        List<String> tests = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            String result = variable();
            boolean count = random.nextInt(4) == 0;
            functions.add(result + " : " + (count ? count(suffix) : function(suffix)));
            decimals.add(result + ".doubleValue()");
            if (random.nextInt(3) == 0) {
                tests.add(result + " " + comparison() + " " + decimal(decimals, 1));
            }
        }
        return "accumulate(%s; %s%s)"
                .formatted(
                        source(suffix),
                        String.join(", ", functions),
                        tests.isEmpty() ? "" : "; " + String.join(", ", tests));
    }

    private String source(String suffix) {
        List<String> parts = new ArrayList<>(List.of("$v" + suffix + " : value"));
        parts.addAll(tests(List.of("value", "value", "$v" + suffix), true));
        return "$e%s : MeasurementEvent(%s) %s @%s"
                .formatted(suffix, String.join(", ", parts), window(!endless), slot());
    }

    private String count(String suffix) {
        return "count(" + pick("", "1", "$e" + suffix, "$v" + suffix) + ")";
    }

    private String function(String suffix) {
        String value = "$v" + suffix;
        String argument = pick(
                value,
                value,
                value,
                "$e" + suffix + ".getValue()",
                value + " * 0.1 - #0",
                "2 * " + value,
                "Math.abs(" + value + ")");
        if (random.nextInt(3) > 0) {
            return pick("sum", "average", "min", "max") + "(" + argument + ")";
        }
        List<String> contributed = Rules.FUNCTIONS.windowFunctions().keySet().stream()
                .filter(name -> !name.equals("brittle"))
                .toList();
        return pick(contributed) + "(" + pick(argument, "$e" + suffix) + ")";
    }

    private String window(boolean optional) {
        return switch (random.nextInt(optional ? 5 : 4)) {
            case 0, 1 -> "over window:length(" + pick(2, 2, 3, 6, 20) + ")";
            case 2, 3 -> "over window:time(" + pick("1s", "2s", "3s", "1500ms", "2s500ms", "5000", "1m") + ")";
            default -> "";
        };
    }

    private List<String> tests(List<String> numbers, boolean event) {
        return IntStream.range(0, pick(0, 0, 1, 1, 1, 2))
                .mapToObj(i -> test(numbers, event, 2))
                .toList();
    }

    private String test(List<String> numbers, boolean event, int depth) {
        String number = pick(numbers);
        return switch (random.nextInt(depth == 0 ? 7 : 12)) {
            case 0 -> event ? fieldTest() : number + " " + comparison() + " #0";
            case 1 -> literal() + " " + comparison() + " " + number;
            case 2 -> arithmetic(numbers, 1) + " " + comparison() + " " + decimal(numbers, 2);
            case 3 -> number + pick(" > 1 && < 6", " < 2 || > 3", " in (1, 2, 3.5, 4)", " not in (2, 3)");
            case 4, 5, 6 -> number + " " + comparison() + " " + decimal(numbers, 2);
            case 7 -> test(numbers, event, depth - 1) + " && " + test(numbers, event, depth - 1);
            case 8, 9 -> test(numbers, event, depth - 1) + " || " + test(numbers, event, depth - 1);
            case 10 -> "(" + test(numbers, event, depth - 1) + ")";
            default -> "!(" + number + " " + comparison() + " " + decimal(numbers, 1) + ")";
        };
    }

    private String fieldTest() {
        return pick(
                "time " + comparison() + " " + pick("3", "10.5", "#0"),
                "timestamp " + comparison() + " " + pick("3000", "10000L", "#2"),
                "time % 2 == 0",
                "text " + pick("==", "!=") + " " + pick("null", "\"up\"", "'down'"),
                "node " + pick("==", "!=") + " " + pick("#3", "\"t:n1\""),
                "#4 == true");
    }

    private String decimal(List<String> numbers, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 5)) {
            case 0, 1 -> literal();
            case 2 -> pick(numbers);
            case 3 -> pick("#0", "#1", "#2");
            default -> arithmetic(numbers, depth - 1);
        };
    }

    private String arithmetic(List<String> numbers, int depth) {
        String first = pick(numbers);
        String operator = pick(" + ", " - ", " * ", " / ", " % ");
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> first + operator + decimal(numbers, 0);
            case 1 -> pick("0.1", "2.5", "#0") + operator + first;
            case 2 -> "(" + arithmetic(numbers, depth - 1) + ")" + operator + literal();
            case 3 -> first + operator + pick(numbers) + pick(" + ", " - ", " * ", " / ") + literal();
            case 4 -> "Math.abs(" + arithmetic(numbers, depth - 1).replace('%', '-') + ")";
            default -> "Math." + pick("min", "max", "pow") + "(" + first + ", 2.0)";
        };
    }

    private String literal() {
        return pick("0", "1", "2", "3", "5", "-1", "2.5", "0.1", "4.0", "1.0e3", "3L");
    }

    private String comparison() {
        return pick("<", "<=", ">", ">", ">=", ">=", "!=", "!=", "==");
    }

    private int slot() {
        return random.nextInt(Rules.SLOTS);
    }

    private String variable() {
        variables.add("$x" + names++);
        return variables.get(variables.size() - 1);
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
