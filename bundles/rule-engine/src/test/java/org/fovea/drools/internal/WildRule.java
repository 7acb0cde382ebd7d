package org.fovea.drools.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes a random rule from all that DRL offers. Phase 1 refuses many of them. */
final class WildRule {
    private final Random random;
    private final List<String> events = new ArrayList<>();
    private final List<String> shown = new ArrayList<>(List.of("0"));
    private final boolean temporal;
    private int names;

    private WildRule(Random random) {
        this.random = random;
        this.temporal = random.nextBoolean();
    }

    static String next(Random random) {
        return new WildRule(random).text();
    }

    private String text() {
        String attribute = random.nextBoolean()
                ? pick("", "", "", "no-loop", "lock-on-active", "salience(1 + 1)", "activation-group \"one\"")
                : pick(
                        "duration(300)",
                        "duration(1200)",
                        "timer(int: 400ms)",
                        "timer(int: 0 700ms)",
                        "timer(int: 200ms 300ms; repeat-limit=3)",
                        "timer(cron: * * * * * ?)");
        StringBuilder conditions = new StringBuilder(temporal ? plain() : "");
        for (int count = 1 + random.nextInt(temporal ? 2 : 3); count > 0; count--) {
            conditions.append('\n').append(condition());
        }
        return attribute + " "
                + Rules.publishing(conditions.toString(), "Arrays.asList(" + String.join(", ", shown) + ").toString()");
    }

    private String condition() {
        String name = "$r" + names++;
        return switch (random.nextInt(14)) {
            case 0, 1, 2 -> plain();
            case 3, 4, 5 -> "not " + pattern("");
            case 6, 7 -> "exists " + pattern("");
            case 8, 9 ->
                "accumulate(%s; %s : %s; %s %s)"
                        .formatted(
                                pattern(name + "v : value, "),
                                show(name),
                                pick("sum", "max", "count", "drop") + "(" + name + "v)",
                                name,
                                pick("> 1", "< 6", ">= 0"));
            case 10 -> "List(%s : size < 3) from collect(%s)".formatted(show(name), pattern(""));
            case 11 -> "(not %s or exists %s)".formatted(pattern(""), pattern(""));
            case 12 ->
                "groupby(%s; %s : %sv > 4; %s : count())"
                        .formatted(pattern(name + "v : value, "), show(name + "k"), name, show(name));
            default -> pick("eval(CONTEXT.getTime() % 2 < 1)", "eval(CONTEXT.noEarlyFiring(3))");
        };
    }

    private String plain() {
        String name = "$e" + names++;
        String pattern = name + " : " + pattern("");
        events.add(show(name));
        return pattern;
    }

    private String pattern(String bindings) {
        StringBuilder constraints = new StringBuilder(bindings + pick("value >= 0", "value > 3", "value > 6"));
        if (!events.isEmpty() && random.nextInt(4) == 0) {
            constraints.append(", value < ").append(events.get(0)).append(".value");
        }
        if (temporal && !events.isEmpty()) {
            constraints
                    .append(", this ")
                    .append(pick(
                            "after[0s,500ms] ",
                            "after[200ms,600ms] ",
                            "before[0s,400ms] ",
                            "before[100ms,700ms] ",
                            "after[-300ms,300ms] "))
                    .append(events.get(random.nextInt(events.size())));
        }
        String window = temporal && random.nextInt(3) > 0
                ? ""
                : "over window:" + pick("length(1)", "length(1)", "length(3)", "time(300ms)", "time(1s)");
        return "MeasurementEvent(%s) %s @%d".formatted(constraints, window, random.nextInt(2));
    }

    private String show(String name) {
        shown.add(name);
        return name;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
