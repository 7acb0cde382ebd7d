package org.fovea.api.topology;

import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.model.Indication;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.jspecify.annotations.Nullable;

/** The phase that a topology runs in. Called on the thread that advances it; what it throws ends that call. */
public interface TopologyHost {
    /** The context that rules may use; phase 1 has none. */
    @Nullable
    ProcessingContext context();

    /** A rule's turn begins. Its rank is its place in the firing order of the topology that runs. */
    default void turn(int rank) {}

    /** The version of a model that a rule gets at its time. */
    default Model model(String name, long time) {
        return Objects.requireNonNull(context()).model(name);
    }

    void indicate(Indication indication);

    /** The most firings that one rule may have at one instant. A rule that exceeds it fails and fires no more. */
    int firingBudget();

    /** A consequence is about to run. In phase 1, the rule may be another instance of the same statement. */
    void firing(RuleInstance rule, long time, Supplier<Map<String, @Nullable Object>> variables);

    void failed(long time, TemplateException error);
}
