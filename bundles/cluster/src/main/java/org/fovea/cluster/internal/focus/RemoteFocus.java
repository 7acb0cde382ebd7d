package org.fovea.cluster.internal.focus;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.SituationState;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Call;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Gives iterations to the workers. What happens at a situation's turn, one after another, stays on this node. */
@Component(property = {Node.REMOTE, Node.OUTRANKING})
public final class RemoteFocus implements FocusedProcessingManager {
    private final Node node;
    private final FocusedProcessingManager local;

    @Activate
    public RemoteFocus(
            @Reference(target = "(" + Node.DOES + "=send-focus)") Node node,
            @Reference(target = Node.LOCAL, policyOption = ReferencePolicyOption.GREEDY)
                    FocusedProcessingManager local) {
        this.node = node;
        this.local = local;
    }

    @Override
    public Begun begin(ScenarioTemplate template, Iteration iteration) {
        Job job = new Job(node.blueprints().of(template).hash(), iteration);
        Call call = node.calls().call(Job.QUEUE, Job.FORMAT.write(job));
        return new Begun() {
            @Override
            public IterationOutcome outcome() {
                return Job.OUTCOME.read(call.awaitWorkOf(template));
            }

            @Override
            public void abandon() {
                call.cancel();
            }
        };
    }

    @Override
    public IterationOutcome iterate(ScenarioTemplate template, Iteration iteration) {
        return begin(template, iteration).outcome();
    }

    @Override
    public Map<String, @Nullable Object> merge(
            ScenarioTemplate template, SituationState merged, SituationState survivor, Budgets budgets) {
        return local.merge(template, merged, survivor, budgets);
    }

    @Override
    public boolean survives(
            ScenarioTemplate template, SituationState requester, SituationState rival, Budgets budgets) {
        return local.survives(template, requester, rival, budgets);
    }

    @Override
    public Optional<LostSituation> reidentify(
            ScenarioTemplate template,
            Map<String, Object> candidate,
            @Nullable SituationState part,
            List<LostSituation> lost,
            Budgets budgets) {
        return local.reidentify(template, candidate, part, lost, budgets);
    }
}
