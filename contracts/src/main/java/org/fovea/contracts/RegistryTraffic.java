package org.fovea.contracts;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;

/** Random calls of a registry, in an order that the schedule could make them. Use it to compare two registries. */
public final class RegistryTraffic {
    private final Random random;
    private final List<Integer> live = new ArrayList<>();
    private int started;
    private int calls;

    public RegistryTraffic(long seed) {
        this.random = new Random(seed);
    }

    /** Makes the same call on each registry, and gives their answers. They must agree on what they grant. */
    public List<Object> next(List<AreaRegistry> registries) {
        return registries.stream().map(call()).map(this::noted).toList();
    }

    private Function<AreaRegistry, Object> call() {
        long now = ++calls / 3;
        long start = (now - random.nextInt(15)) / 5 * 5;
        TimeFrame frame = new TimeFrame(start, start + 5L * (1 + random.nextInt(3)));
        Area nodes = area(3);
        int choice = random.nextInt(12);
        if (choice < 2) {
            Area many = area(12);
            return registry -> registry.collisions(many, frame);
        }
        if (choice == 2) {
            return registry -> {
                registry.expire(now - 15);
                return registry.registrations();
            };
        }
        if (choice < 6 || live.isEmpty()) {
            live.add(++started);
        }
        int situation = choice < 6 ? started : live.get(random.nextInt(live.size()));
        if (choice > 9) {
            live.remove((Integer) situation);
            return registry -> List.of(registry.beginTurn(situation), registry.end(situation, choice == 10));
        }
        AreaRegistration request = new AreaRegistration(situation, calls, frame, nodes, area(6));
        return registry -> new Turn(situation, registry.beginTurn(situation), registry.request(request));
    }

    private Object noted(Object answer) {
        if (answer instanceof Turn turn && !turn.decision().granted()) {
            live.remove((Integer) turn.situation());
        }
        return answer;
    }

    private Area area(int most) {
        return Area.of(random.ints(1L + random.nextInt(most), 0, 40)
                .mapToObj(node -> "n" + node)
                .toList());
    }

    private record Turn(int situation, List<AreaRegistry.Release> superseded, AreaRegistry.Decision decision) {}
}
