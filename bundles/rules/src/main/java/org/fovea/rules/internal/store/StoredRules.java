package org.fovea.rules.internal.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook.Entry;
import org.fovea.rules.model.RuleBook.Kind;
import org.fovea.rules.model.RuleBook.Version;
import org.fovea.rules.model.RuleMessages;
import org.jspecify.annotations.Nullable;

/** The sense-and-respond rules with their histories, whether the application's text or a person made them. */
final class StoredRules {
    private static final int VERSIONS_KEPT = 100;
    private static final int DELETED_KEPT = 100;

    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Consumer<String> changedSpace;
    /** What the text said when it was last deployed, by id. */
    private Map<String, @Nullable Object> declared;

    StoredRules(@Nullable Object saved, Consumer<String> changedSpace) {
        this.changedSpace = changedSpace;
        Map<String, @Nullable Object> state = Plain.map(saved);
        declared = Plain.map(state.get("declared"));
        Plain.map(state.get("histories")).forEach((id, versions) -> {
            List<Version> history =
                    Plain.list(versions).stream().map(StoredRules::version).toList();
            entries.put(id, new Entry(Rule.of(id, history.get(0).data()), history, List.of()));
        });
    }

    /** Takes over what has changed in the text since it was last deployed. What people did to the rest stays. */
    void follow(Application application) {
        Map<String, @Nullable Object> now = new LinkedHashMap<>();
        for (Rule rule : application.rules()) {
            now.put(rule.id(), rule.data());
            if (!rule.data().equals(declared.get(rule.id()))) {
                Entry before = entries.get(rule.id());
                boolean keepsOwner = before != null && rule.owner() == null;
                Rule owned = keepsOwner
                        ? rule.withOwner(Objects.requireNonNull(before).rule().owner())
                        : rule;
                add(application, owned, Kind.DECLARED, null, null);
            }
        }
        for (Entry entry : List.copyOf(entries.values())) {
            if (entry.newest().kind() == Kind.DECLARED
                    && !now.containsKey(entry.rule().id())) {
                add(application, entry.rule(), Kind.DELETED, null, null);
            }
        }
        declared = now;
        recheck(application);
    }

    void recheck(Application application) {
        entries.replaceAll((id, entry) -> new Entry(entry.rule(), entry.history(), application.check(entry.rule())));
    }

    void requireVersion(String id, long base) {
        Entry entry = entries.get(id);
        long present = entry == null ? 0 : entry.newest().number();
        if (present != base) {
            throw Plain.refusal(RuleMessages.STALE, "the rule is at version " + present + ", not " + base);
        }
    }

    void add(Application application, Rule rule, Kind kind, @Nullable String user, @Nullable Long at) {
        Entry before = entries.get(rule.id());
        List<Version> earlier = before == null ? List.of() : before.history();
        long number = before == null ? 1 : before.newest().number() + 1;
        Version version = new Version(number, kind, user, at, application.sentence(rule), rule.data());
        Entry entry = new Entry(
                rule,
                Stream.concat(Stream.of(version), earlier.stream())
                        .limit(VERSIONS_KEPT)
                        .toList(),
                application.check(rule));
        if (entry.isDeleted() || (before != null && before.isDeleted())) {
            // The deleted stand in the order of their deletion, and one that is back runs last, as in the engine.
            entries.remove(rule.id());
        }
        entries.put(rule.id(), entry);
        changedSpace.accept(rule.space());
        if (entry.isDeleted()) {
            List<Entry> deleted =
                    entries.values().stream().filter(Entry::isDeleted).toList();
            deleted.subList(0, Math.max(0, deleted.size() - DELETED_KEPT))
                    .forEach(old -> entries.remove(old.rule().id()));
        }
    }

    /** Those that are not deleted. */
    List<Rule> present() {
        return entries.values().stream()
                .filter(entry -> !entry.isDeleted())
                .map(Entry::rule)
                .toList();
    }

    Map<String, Entry> entries() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    Object save() {
        Map<String, Object> histories = new LinkedHashMap<>();
        entries.forEach((id, entry) -> histories.put(
                id, entry.history().stream().map(StoredRules::data).toList()));
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("declared", declared);
        state.put("histories", histories);
        return state;
    }

    private static List<@Nullable Object> data(Version version) {
        return new ArrayList<>(Arrays.<@Nullable Object>asList(
                version.number(),
                version.kind().name(),
                version.user(),
                version.at(),
                version.sentence(),
                version.data()));
    }

    private static Version version(@Nullable Object data) {
        List<?> parts = Plain.list(data);
        return new Version(
                Plain.number(parts.get(0)),
                Kind.valueOf(String.valueOf(parts.get(1))),
                (String) parts.get(2),
                (Long) parts.get(3),
                String.valueOf(parts.get(4)),
                Plain.map(parts.get(5)));
    }
}
