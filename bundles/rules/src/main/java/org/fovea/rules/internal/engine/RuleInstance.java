package org.fovea.rules.internal.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.type.Saved;
import org.jspecify.annotations.Nullable;

/** One rule on one service. */
final class RuleInstance {
    /** Infrastructural rules as they are listed, then the others by id; so no order depends on what came when. */
    static final Comparator<RuleInstance> ORDER = Comparator.comparingInt((RuleInstance rule) -> rule.service.rank())
            .thenComparingInt(rule -> rule.rank)
            .thenComparing(rule -> rule.id);

    static final int AFTER_INFRASTRUCTURE = Integer.MAX_VALUE;

    final RuleService service;
    final String id;
    final String identifier;
    final DecisionGraph graph;
    final Map<String, @Nullable Object> inputs;
    final Tally tally;

    /** The one state of a graph without a correlation set. */
    final @Nullable RuleState only;

    /** Null for an infrastructural rule. */
    @Nullable
    CompiledRule rule;

    boolean begun;

    private final int rank;

    /** Its internal entities, by the path of their graph and then their type's name. */
    private final Map<String, EntityTable> entities = new TreeMap<>();

    RuleInstance(
            RuleService service,
            int rank,
            String id,
            DecisionGraph graph,
            Map<String, @Nullable Object> inputs,
            Tally tally) {
        this.service = service;
        this.rank = rank;
        this.id = id;
        this.graph = graph;
        this.inputs = inputs;
        this.tally = tally;
        identifier = service.name() + (rank == AFTER_INFRASTRUCTURE ? "/" : ":") + id;
        only = graph.correlation() == null ? new RuleState(this, null) : null;
    }

    boolean runsAt(long time) {
        return rule == null || rule.runsAt(time);
    }

    EntityTable table(EntityDefinition entity, String path) {
        return entities.computeIfAbsent(path + entity.name(), first -> new EntityTable(entity));
    }

    private String fingerprint() {
        return graph.fingerprint() + Saved.write(new TreeMap<>(inputs));
    }

    Object save() {
        Map<String, Object> tables = new LinkedHashMap<>();
        entities.forEach((name, table) -> {
            if (!table.isEmpty()) {
                tables.put(name, table.save());
            }
        });
        return Arrays.<@Nullable Object>asList(fingerprint(), begun, only == null ? null : only.save(), tables);
    }

    /** Tells whether the data was saved by the same graph with the same inputs; if not, it takes nothing. */
    boolean restore(List<?> data, Restoring restoring) {
        if (data.isEmpty() || !fingerprint().equals(data.get(0))) {
            return false;
        }
        begun = (Boolean) data.get(1);
        if (only != null) {
            only.restore(Saved.list(data.get(2)), restoring.saved());
        }
        Saved.map(data.get(3)).forEach((key, table) -> {
            String name = Saved.text(key);
            int split = name.lastIndexOf('/') + 1;
            EntityDefinition entity = restoring.entities().get(name.substring(split));
            if (entity != null && entity.isInternal()) {
                table(entity, name.substring(0, split))
                        .restore(Saved.list(table), restoring.saved(), restoring.sameVersion());
            }
        });
        return true;
    }
}
