package org.fovea.telco.internal.dos;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.template.ProcessingContext;

/** The latest load above the median of the readings before the indication. */
final class LoadGauge extends Gauge {
    private static final int COURSE = 3;

    private final Map<String, Usual> usual;

    LoadGauge(ProcessingContext context, Map<String, Usual> usual) {
        super(context);
        this.usual = usual;
    }

    @Override
    List<String> measurements() {
        return List.of(TRAFFIC);
    }

    @Override
    Optional<Rise> riseAt(String point) {
        return series(point, TRAFFIC).map(load -> {
            Usual before = usual.computeIfAbsent(point, unused -> {
                int count = Math.max(1, load.countBefore(onset - interval / 2));
                return Usual.of(load.values(count - USUAL_READINGS, count));
            });
            return Rise.of(course(load.map(index -> load.value(index) - before.level()), COURSE), 1, before.noise());
        });
    }

    @Override
    double earlier(Rise rise) {
        return 0;
    }
}
