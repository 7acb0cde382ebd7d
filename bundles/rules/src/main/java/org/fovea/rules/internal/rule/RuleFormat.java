package org.fovea.rules.internal.rule;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.rules.model.Binding;
import org.fovea.rules.model.Comparison;
import org.fovea.rules.model.Condition;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.Schedule;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** The one form of a rule, in a file and as plain data. */
public final class RuleFormat {
    private static final int MOST_CLAUSES = 100;
    private static final Map<String, Comparison> COMPARISONS =
            Stream.of(Comparison.values()).collect(Collectors.toMap(Comparison::word, comparison -> comparison));
    private static final Map<String, Rule.State> STATES =
            Map.of("active", Rule.State.ACTIVE, "paused", Rule.State.PAUSED, "scheduled", Rule.State.SCHEDULED);

    private RuleFormat() {}

    /** Without a usual space, the rule must name its own. */
    public static Rule read(String id, YamlNode node, @Nullable String usualSpace) {
        node.only("name", "description", "space", "owner", "if", "with", "then", "state", "pause", "zone", "template");
        Schedule schedule = ScheduleFormat.read(node);
        Rule.State state = node.find("state")
                .map(word -> word.<Rule.State>among("state", STATES))
                .orElse(schedule.isEmpty() ? Rule.State.ACTIVE : Rule.State.SCHEDULED);
        if (state == Rule.State.SCHEDULED && schedule.isEmpty()) {
            throw node.get("state").error("missing-key", "a scheduled rule needs a pause");
        }
        String pattern = node.require("if").text();
        List<Binding> bindings = clauses(node.require("then"), RuleFormat::binding);
        if (bindings.isEmpty()) {
            throw node.get("then").error("missing-key", "a rule needs at least one action");
        }
        return new Rule(
                id,
                node.find("name").map(YamlNode::text).orElse(id),
                node.find("description").map(YamlNode::text).orElse(""),
                usualSpace == null || node.has("space") ? node.require("space").text() : usualSpace,
                node.find("owner").map(RuleFormat::owner).orElse(null),
                pattern,
                ArgumentFormat.readAll(node.get("with")),
                bindings,
                state,
                schedule,
                node.find("template").map(YamlNode::text).orElse(null));
    }

    private static Rule.Owner owner(YamlNode node) {
        return node.isMapping()
                ? new Rule.Owner(
                        node.only("name", "id").require("name").text(),
                        node.find("id").map(YamlNode::text).orElse(null))
                : new Rule.Owner(node.text(), null);
    }

    private static <T> List<T> clauses(YamlNode list, Function<YamlNode, T> reader) {
        if (list.items().size() > MOST_CLAUSES) {
            throw list.error("too-large", "a rule may list " + MOST_CLAUSES + " clauses here");
        }
        return list.items().stream().map(reader).toList();
    }

    private static Binding binding(YamlNode node) {
        if (!node.isMapping()) {
            return new Binding(node.text(), Map.of(), List.of(), List.of());
        }
        node.only("do", "with", "when", "unless");
        return new Binding(
                node.require("do").text(),
                ArgumentFormat.readAll(node.get("with")),
                clauses(node.get("when"), RuleFormat::condition),
                clauses(node.get("unless"), RuleFormat::condition));
    }

    private static Condition condition(YamlNode node) {
        if (!node.isMapping()) {
            return new Condition.Expression(node.text());
        }
        if (node.has("expression")) {
            return new Condition.Expression(
                    node.only("expression").require("expression").text());
        }
        node.only("output", "is", "value");
        return new Condition.Comparing(
                node.require("output").text(),
                node.find("is")
                        .map(word -> word.<Comparison>among("comparison", COMPARISONS))
                        .orElse(Comparison.EQUAL),
                node.find("value").map(ArgumentFormat::read).orElse(null));
    }

    public static Map<String, @Nullable Object> write(Rule rule) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        data.put("name", rule.name());
        data.put("description", rule.description());
        data.put("space", rule.space());
        data.put("owner", rule.owner() == null ? null : write(rule.owner()));
        data.put("if", rule.pattern());
        data.put("with", ArgumentFormat.writeAll(rule.inputs()));
        data.put("then", rule.bindings().stream().map(RuleFormat::write).toList());
        data.put("state", rule.state().name().toLowerCase(Locale.ROOT));
        data.put("pause", ScheduleFormat.pauses(rule.schedule()));
        data.put("zone", rule.schedule().zone().getId());
        data.put("template", rule.template());
        return data;
    }

    private static Map<String, @Nullable Object> write(Rule.Owner owner) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        data.put("name", owner.name());
        data.put("id", owner.id());
        return data;
    }

    private static Map<String, Object> write(Binding binding) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("do", binding.action());
        data.put("with", ArgumentFormat.writeAll(binding.inputs()));
        data.put("when", binding.conditions().stream().map(RuleFormat::write).toList());
        data.put("unless", binding.exceptions().stream().map(RuleFormat::write).toList());
        return data;
    }

    private static Map<String, @Nullable Object> write(Condition condition) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        if (condition instanceof Condition.Comparing comparing) {
            data.put("output", comparing.output());
            data.put("is", comparing.comparison().word());
            data.put("value", comparing.value() == null ? null : ArgumentFormat.write(comparing.value()));
        } else {
            data.put("expression", ((Condition.Expression) condition).source());
        }
        return data;
    }
}
