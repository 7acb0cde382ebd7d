package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.function.FunctionEnv;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.jspecify.annotations.Nullable;

/**
 * The state of one run of a {@link DirectPlan}: the solution at hand, and the answer so far. Each variable and each
 * constant of the plan has a slot, with a term and its number in the graph.
 */
final class Row {
    private final CompactGraph graph;
    private final List<Node> slots;
    private final Supplier<FunctionEnv> environments;
    private final @Nullable Node[] terms;
    private final int[] numbers;
    private final long[] tallies;
    private final List<Node> answer = new ArrayList<>();
    private @Nullable FunctionEnv environment;

    Row(CompactGraph graph, List<Node> slots, int tallies, Arguments arguments, Supplier<FunctionEnv> environments) {
        this.graph = graph;
        this.slots = slots;
        this.environments = environments;
        this.terms = new Node[slots.size()];
        this.numbers = new int[slots.size()];
        this.tallies = new long[tallies];
        for (int slot = 0; slot < numbers.length; slot++) {
            if (slots.get(slot).isVariable()) {
                clear(slot);
            } else {
                set(slot, arguments.valueOf(slots.get(slot)));
            }
        }
    }

    CompactGraph graph() {
        return graph;
    }

    boolean isBound(int slot) {
        return numbers[slot] != CompactGraph.ANY;
    }

    /** The variable itself while it has no value. */
    Node term(int slot) {
        Node term = terms[slot];
        return term != null ? term : slots.get(slot);
    }

    /** {@link CompactGraph#ANY} while it has no value. */
    int number(int slot) {
        return numbers[slot];
    }

    void set(int slot, int number) {
        numbers[slot] = number;
        terms[slot] = graph.term(number);
    }

    void set(int slot, Node term) {
        numbers[slot] = graph.numberOf(term);
        terms[slot] = term;
    }

    void clear(int slot) {
        numbers[slot] = CompactGraph.ANY;
        terms[slot] = null;
    }

    /** One counter for each OPTIONAL, of the solutions that it has found. */
    long[] tallies() {
        return tallies;
    }

    List<Node> answer() {
        return answer;
    }

    /** The variables as Jena's expressions take them. */
    Binding binding() {
        BindingBuilder binding = Binding.builder();
        for (int slot = 0; slot < numbers.length; slot++) {
            if (isBound(slot) && slots.get(slot) instanceof Var variable) {
                binding.add(variable, term(slot));
            }
        }
        return binding.build();
    }

    FunctionEnv environment() {
        if (environment == null) {
            environment = environments.get();
        }
        return environment;
    }
}
