package org.fovea.telco.internal.links;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.NaturalOrder;
import org.jspecify.annotations.Nullable;

/** A router's report that a port is not up. The kind is {@code interface} or {@code bfd}. */
public record DownReport(String port, String kind, String state, double time) {
    /** A port that was shut is the cause of its far end going down, and an interface that of its BFD session. */
    private static final Comparator<DownReport> CAUSE_FIRST = Comparator.comparing((DownReport report) ->
                    !report.state.toLowerCase(Locale.ROOT).contains("admin"))
            .thenComparing(report -> !report.kind.equals("interface"))
            .thenComparingDouble(DownReport::time)
            .thenComparing(DownReport::port, NaturalOrder::compare)
            .thenComparing(DownReport::state);

    public static DownReport of(String kind, MeasurementEvent event) {
        return new DownReport(
                event.getNode(), kind, Objects.requireNonNullElse(event.getText(), "down"), event.getTime());
    }

    /** Of the reports on these ports, the one that is nearest to the cause; null if there is none. */
    public static @Nullable DownReport cause(Collection<DownReport> reports, Collection<?> ports) {
        return reports.stream()
                .filter(report -> ports.contains(report.port))
                .min(CAUSE_FIRST)
                .orElse(null);
    }
}
