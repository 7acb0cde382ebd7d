package org.fovea.report.internal.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.results.Output;

/** What is kept of one situation: how it began and ended, its last iterations, and every n-th between. */
final class Story {
    /** The newest iterations are kept, since an ending may follow, and often has no values of its own. */
    private static final int NEWEST = 3;

    private static final class Step {
        final int iteration;
        final List<Output> lines = new ArrayList<>(2);
        long weight;
        boolean pinned;

        Step(int iteration) {
            this.iteration = iteration;
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private int stride = 1;
    private long weight;
    private boolean awaitsResult = true;
    private boolean lacksSteps;
    private Output.Result.Type ending = Output.Result.Type.INTERIM;

    /** An indication belongs to the step that is at hand. */
    void add(Output line) {
        int newest = steps.isEmpty() ? 1 : steps.get(steps.size() - 1).iteration;
        int iteration = line instanceof Output.Result result
                ? result.iteration()
                : line instanceof Output.Requested requested
                        ? requested.request().iteration()
                        : newest;
        if (steps.isEmpty() || iteration > newest) {
            steps.add(new Step(iteration));
            dropIfSpare(steps.size() - 1 - NEWEST);
        }
        Step step = steps.get(steps.size() - 1);
        long lineWeight = Weight.of(line);
        step.lines.add(line);
        step.weight += lineWeight;
        weight += lineWeight;
        step.pinned |= steps.size() == 1 || hasEnded();
        ending = Output.Result.Type.INTERIM;
        if (line instanceof Output.Result result) {
            ending = result.type();
            // The first result says where the situation came from.
            step.pinned |= awaitsResult;
            awaitsResult = hasEnded();
        }
        if (hasEnded()) {
            steps.subList(Math.max(0, steps.size() - NEWEST), steps.size()).forEach(last -> last.pinned = true);
        }
    }

    /** Halves the iterations kept, if there are more than this many. */
    void thinTo(int most) {
        if (steps.size() > most && stride < Integer.MAX_VALUE / 2) {
            stride *= 2;
            for (int i = steps.size() - 1 - NEWEST; i >= 0; i--) {
                dropIfSpare(i);
            }
        }
    }

    private void dropIfSpare(int index) {
        if (index >= 0 && !steps.get(index).pinned && steps.get(index).iteration % stride != 0) {
            weight -= steps.remove(index).weight;
            lacksSteps = true;
        }
    }

    Stream<Output> lines() {
        return steps.stream().flatMap(step -> step.lines.stream());
    }

    int length() {
        return steps.size();
    }

    /** 1 if no iteration was left out. */
    int stride() {
        return lacksSteps ? stride : 1;
    }

    long weight() {
        return weight;
    }

    boolean hasEnded() {
        return ending != Output.Result.Type.INTERIM;
    }

    /** Higher for one that a reader would miss more: by its ending, and then by its length. */
    long worth() {
        int rank = switch (ending) {
            case FALSE -> 0;
            case MERGED -> 1;
            default -> 2;
        };
        return ((long) rank << Integer.SIZE) + steps.get(steps.size() - 1).iteration;
    }
}
