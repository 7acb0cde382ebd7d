package org.fovea.report.internal.sample;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.results.Output;

/** A sample of the logs. Long situations lose iterations first, and only then the least of the situations go. */
public final class Logs {
    private static final long MOST_WEIGHT = 1_500_000;
    private static final int MOST_SITUATIONS = 5_000;
    private static final int LEAST_ITERATIONS = 12;

    /** The other indications may weigh this part of what the situations may. */
    private static final int INDICATIONS_PART = 3;

    private record Key(String template, int situation) {}

    private final Map<Key, Story> stories = new LinkedHashMap<>();
    private final Map<String, Integer> situationsByTemplate = new HashMap<>();
    private final List<Output.Classified> others = new ArrayList<>();
    private long budget = MOST_WEIGHT;
    private long weight;
    private long thinAtWeight = MOST_WEIGHT;
    private long thinAtCount = MOST_SITUATIONS;
    private long indications;
    private long otherIndications;
    private long othersWeight;
    private long othersStride = 1;

    public void add(Output output) {
        if (output instanceof Output.Result result) {
            add(result.situation(), output);
        } else if (output instanceof Output.Requested requested
                && requested.collidesWith().isEmpty()) {
            add(requested.request().situation(), output);
        } else if (output instanceof Output.Classified classified) {
            indications++;
            Integer started = classified.situation();
            if (started != null) {
                add(started, output);
            } else if (otherIndications++ % othersStride == 0) {
                others.add(classified);
                othersWeight += Weight.of(classified);
                thinIndications();
            }
        }
    }

    private void add(int situation, Output output) {
        situationsByTemplate.merge(output.template(), situation, Math::max);
        Story story = stories.computeIfAbsent(new Key(output.template(), situation), key -> new Story());
        weight -= story.weight();
        story.add(output);
        weight += story.weight();
        if (weight > thinAtWeight || stories.size() > thinAtCount) {
            thin();
            // Live situations stay, and may be too many to make room.
            thinAtWeight = Math.max(budget, weight + weight / 4);
            thinAtCount = Math.max(MOST_SITUATIONS, stories.size() * 5L / 4);
        }
    }

    /** Keeps at most half of what may be kept now. */
    public void halve() {
        budget /= 2;
        settle();
    }

    /** Comes within the limits, now that no situation is alive. */
    public void settle() {
        thin();
        thinIndications();
    }

    private void thinIndications() {
        while (othersWeight > budget / INDICATIONS_PART && !others.isEmpty()) {
            List<Output.Classified> all = List.copyOf(others);
            others.clear();
            for (int i = 0; i < all.size() && all.size() > 1; i += 2) {
                others.add(all.get(i));
            }
            othersStride = Math.min(Long.MAX_VALUE / 4, 2 * othersStride);
            othersWeight = others.stream().mapToLong(Weight::of).sum();
        }
    }

    private void thin() {
        int longest = stories.values().stream().mapToInt(Story::length).max().orElse(0);
        for (int most = longest / 2; weight > budget && most >= LEAST_ITERATIONS; most /= 2) {
            for (Story story : stories.values()) {
                story.thinTo(most);
            }
            weight = stories.values().stream().mapToLong(Story::weight).sum();
        }
        if (weight > budget || stories.size() > MOST_SITUATIONS) {
            dropLeastWorthy();
        }
    }

    private void dropLeastWorthy() {
        List<Map.Entry<Key, Story>> ended = stories.entrySet().stream()
                .filter(entry -> entry.getValue().hasEnded())
                // Equals go by their reversed bits, which spreads the losses over the run.
                .sorted(Comparator.<Map.Entry<Key, Story>>comparingLong(
                                entry -> entry.getValue().worth())
                        .thenComparingInt(
                                entry -> Integer.reverse(entry.getKey().situation())))
                .toList();
        for (Map.Entry<Key, Story> entry : ended) {
            if (weight <= budget && stories.size() <= MOST_SITUATIONS) {
                return;
            }
            weight -= entry.getValue().weight();
            stories.remove(entry.getKey());
        }
    }

    public long indications() {
        return indications;
    }

    public long situations() {
        return situationsByTemplate.values().stream()
                .mapToLong(Integer::longValue)
                .sum();
    }

    /** The lines of one kind that belong to situations, situation by situation. */
    public <T extends Output> List<T> lines(Class<T> kind) {
        return stories.values().stream()
                .flatMap(Story::lines)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** In order of time. */
    public List<Output.Classified> keptIndications() {
        return Stream.concat(lines(Output.Classified.class).stream(), others.stream())
                .sorted(Comparator.comparingLong(
                        classified -> classified.indication().raisedAt()))
                .toList();
    }

    /** The nodes that the kept situations have had in focus. */
    public Set<String> nodes() {
        Set<String> nodes = new LinkedHashSet<>();
        List<Output.Requested> registrations = lines(Output.Requested.class);
        registrations.forEach(requested -> nodes.addAll(requested.request().locked()));
        registrations.forEach(requested -> nodes.addAll(requested.request().focus()));
        return nodes;
    }

    public boolean hasAllResults() {
        return stories.size() >= situations() && widestStride() == 1;
    }

    public void note(List<String> notes) {
        if (stories.size() < situations()) {
            notes.add(Notes.kept("Situations", stories.size(), situations())
                    + ". False, merged and short ones were left out first.");
        }
        if (widestStride() > 1) {
            notes.add("Iterations of long situations: the first, the last, and down to 1 in " + widestStride()
                    + " between.");
        }
        int kept = keptIndications().size();
        if (kept < indications) {
            notes.add(Notes.kept("Indications", kept, indications) + ", with all that started a listed situation.");
        }
    }

    private int widestStride() {
        return stories.values().stream().mapToInt(Story::stride).max().orElse(1);
    }
}
