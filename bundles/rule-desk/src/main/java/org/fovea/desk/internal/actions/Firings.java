package org.fovea.desk.internal.actions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.fovea.api.live.Ledger;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.data.Shelves;
import org.jspecify.annotations.Nullable;

/** The newest actions of each rule. Any thread. */
public final class Firings {
    public static final int KEPT = 200;

    private static final String SHELVES = "firings";

    private final Ledger ledger;

    Firings(Ledger ledger) {
        this.ledger = ledger;
    }

    /** An action, and why it was given up, if it was. */
    record Firing(Action action, Optional<String> dropped) {}

    /** Replaces what was noted of this action. The reason is null unless it is given up. */
    static Ledger.Change noting(Action action, @Nullable String dropped) {
        return new Ledger.Entry(
                shelf(action.application(), action.rule()),
                Ledger.key(action.number()),
                Json.write(Json.object("line", action.json(), "dropped", dropped)));
    }

    static Ledger.Change trimming(Action action) {
        return new Ledger.Trim(shelf(action.application(), action.rule()), KEPT);
    }

    List<Firing> newest(String application, String rule, int limit) {
        return ledger.last(shelf(application, rule), null, limit).stream()
                .map(entry -> {
                    Fields stored = Json.read(entry.value());
                    return new Firing(
                            Action.of(Long.parseLong(entry.key()), stored.text("line")),
                            stored.optionalText("dropped"));
                })
                .toList();
    }

    void keep(Function<String, Predicate<String>> rulesOf) {
        Map<String, Predicate<String>> asked = new HashMap<>();
        List<Ledger.Trim> gone = new ArrayList<>();
        for (String shelf : ledger.shelves(Shelves.named(SHELVES))) {
            List<String> parts = Shelves.parts(shelf);
            if (!asked.computeIfAbsent(parts.get(1), rulesOf).test(parts.get(2))) {
                gone.add(new Ledger.Trim(shelf, 0));
            }
        }
        if (!gone.isEmpty()) {
            ledger.write(gone);
        }
    }

    private static String shelf(String application, String rule) {
        return Shelves.named(SHELVES, application, rule);
    }
}
