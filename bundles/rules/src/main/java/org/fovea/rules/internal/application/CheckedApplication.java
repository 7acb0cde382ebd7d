package org.fovea.rules.internal.application;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.program.Input;
import org.fovea.api.program.Outlet;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Diagnostic;
import org.fovea.rules.internal.engine.Engine;
import org.fovea.rules.internal.engine.Plan;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.rule.Mistakes;
import org.fovea.rules.internal.rule.Space;
import org.fovea.rules.internal.rule.SpaceReader;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Graph;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleSpace;
import org.fovea.rules.model.RunningApplication;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** An application that has been read without an error. */
public final class CheckedApplication implements Application {
    private final Plan plan;
    private final String description;
    private final SpaceReader spaceReader;
    private final Supplier<List<Graph>> graphs;
    private final List<Rule> rules;
    private final List<Diagnostic> warnings;
    private volatile @Nullable Map<String, RuleSpace> spaces;

    CheckedApplication(
            Plan plan,
            String description,
            SpaceReader spaceReader,
            Supplier<List<Graph>> graphs,
            List<Rule> rules,
            List<Diagnostic> warnings) {
        this.plan = plan;
        this.description = description;
        this.spaceReader = spaceReader;
        this.graphs = graphs;
        this.rules = List.copyOf(rules);
        this.warnings = warnings;
    }

    public List<Input> inputs() {
        return plan.input().inputs();
    }

    public List<Outlet> outlets() {
        return plan.outlets().all();
    }

    /** As they could be typed. */
    public Map<String, Object> resources() {
        Map<String, Object> values = new LinkedHashMap<>();
        spaceReader
                .vocabulary()
                .resources()
                .forEach((name, resource) ->
                        values.put(name, Objects.requireNonNull(Values.constant(resource.value()))));
        return values;
    }

    @Override
    public String name() {
        return plan.name();
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public List<Diagnostic> warnings() {
        return warnings;
    }

    @Override
    public Map<String, RuleSpace> spaces() {
        Map<String, RuleSpace> known = spaces;
        if (known == null) {
            Map<String, RuleSpace> shown = new LinkedHashMap<>();
            plan.spaces().forEach((id, space) -> shown.put(id, space.shown()));
            known = Collections.unmodifiableMap(shown);
            spaces = known;
        }
        return known;
    }

    @Override
    public List<Rule> rules() {
        return rules;
    }

    @Override
    public List<Graph> graphs() {
        return graphs.get();
    }

    @Override
    public List<Inconsistency> check(Rule rule) {
        return CompiledRule.of(rule, plan.spaces()).inconsistencies();
    }

    @Override
    public String sentence(Rule rule) {
        return CompiledRule.of(rule, plan.spaces()).sentence();
    }

    @Override
    public Map<String, @Nullable Object> blocks(String space) {
        YamlNode node = declaration(space);
        Map<String, @Nullable Object> blocks = new LinkedHashMap<>();
        for (String key : SpaceReader.BLOCKS) {
            YamlNode section = node.get(key);
            blocks.put(
                    key,
                    key.equals("prepared")
                            ? section.items().stream().map(YamlNode::data).toList()
                            : Objects.requireNonNullElse(section.data(), Map.of()));
        }
        return blocks;
    }

    @Override
    public Application withBlocks(String space, Map<String, @Nullable Object> blocks, boolean lenient) {
        YamlNode given = Yaml.of(blocks, space).only(SpaceReader.BLOCKS);
        YamlNode node = declaration(space);
        for (String key : SpaceReader.BLOCKS) {
            node = node.with(key, given.get(key));
        }
        Mistakes mistakes = new Mistakes();
        Map<String, Space> changed = new LinkedHashMap<>(plan.spaces());
        changed.put(space, spaceReader.read(space, node, mistakes));
        if (!lenient) {
            mistakes.stopIfAny();
        }
        Stream<Diagnostic> leftOut = mistakes.all().stream()
                .map(mistake -> Diagnostic.warning(mistake.position(), mistake.code(), mistake.message()));
        return new CheckedApplication(
                plan.withSpaces(changed),
                description,
                spaceReader,
                graphs,
                rules,
                Stream.concat(warnings.stream(), leftOut).toList());
    }

    private YamlNode declaration(String space) {
        return Yaml.of(space, name()).<Space>among("rule space", plan.spaces()).node();
    }

    @Override
    public RunningApplication open(ProgramHost host, List<Rule> running, @Nullable Object state) {
        return new Engine(plan, host, running, state);
    }
}
