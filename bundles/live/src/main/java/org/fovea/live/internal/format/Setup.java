package org.fovea.live.internal.format;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.live.Deployments;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.Document;
import org.fovea.wire.Encoder;
import org.jspecify.annotations.Nullable;

/**
 * What is deployed. Immutable. Contents are named by their SHA-256.
 *
 * @param knowledge by name
 * @param slots by name
 * @param versions by id: those that a slot or a live situation needs
 * @param programs by name
 * @param left the contents that hold what removed programs have left, by their kind and name
 */
public record Setup(
        Map<String, Deployments.Part> knowledge,
        Map<String, Slot> slots,
        Map<String, Version> versions,
        Map<String, ProgramSlot> programs,
        Map<String, String> left) {
    public static final Setup EMPTY = new Setup(Map.of(), Map.of(), Map.of(), Map.of(), Map.of());

    public Setup {
        knowledge = Collections.unmodifiableMap(new TreeMap<>(knowledge));
        slots = Collections.unmodifiableMap(new TreeMap<>(slots));
        versions = Collections.unmodifiableMap(new TreeMap<>(versions));
        programs = Collections.unmodifiableMap(new TreeMap<>(programs));
        left = Collections.unmodifiableMap(new TreeMap<>(left));
    }

    public Setup with(Slot slot) {
        return new Setup(knowledge, changed(slots, slot.name(), slot), versions, programs, left);
    }

    public Setup withoutSlot(String name) {
        return new Setup(knowledge, changed(slots, name, null), versions, programs, left);
    }

    public Setup with(Version version) {
        return new Setup(knowledge, slots, changed(versions, version.id(), version), programs, left);
    }

    public Setup with(ProgramSlot program) {
        return new Setup(
                knowledge,
                slots,
                versions,
                changed(programs, program.name(), program),
                changed(left, place(program.wanted()), null));
    }

    /** The document holds what it leaves, if it leaves anything. */
    public Setup without(ProgramSlot program, Optional<Document> leaves) {
        return new Setup(
                knowledge,
                slots,
                versions,
                changed(programs, program.name(), null),
                changed(
                        left,
                        place(program.wanted()),
                        leaves.map(Document::sha256).orElse(null)));
    }

    /** The slot of a version's name, or else a new one with what a removed program has left there. */
    public ProgramSlot slotFor(ProgramSlot.Version version) {
        return programs.getOrDefault(version.name(), ProgramSlot.empty(version, left.get(place(version))));
    }

    private static String place(ProgramSlot.Version version) {
        return version.kind().collection() + "/" + version.name();
    }

    /** The versions of programs that are on the schedule. */
    public List<ProgramSlot.Version> runningPrograms() {
        return programs.values().stream()
                .flatMap(slot -> Stream.ofNullable(slot.running()))
                .toList();
    }

    /** Null removes the part. */
    public Setup withKnowledge(String name, Deployments.@Nullable Part part) {
        return new Setup(changed(knowledge, name, part), slots, versions, programs, left);
    }

    /** Without the slots that have finished, and the versions that neither a slot nor the state names. */
    public Setup trimmedTo(ProcessingState state) {
        Set<String> busy = state.scenarios().stream()
                .filter(scenario -> !scenario.situations().isEmpty())
                .map(ProcessingState.Scenario::name)
                .collect(Collectors.toSet());
        Map<String, Slot> keptSlots = new HashMap<>(slots);
        keptSlots
                .values()
                .removeIf(slot -> slot.status() == Deployments.Status.FINISHING && !busy.contains(slot.template()));
        Set<String> needed = new HashSet<>(state.versions());
        keptSlots.values().forEach(slot -> needed.add(slot.wanted()));
        Map<String, Version> keptVersions = new HashMap<>(versions);
        keptVersions.keySet().retainAll(needed);
        return new Setup(knowledge, keptSlots, keptVersions, programs, left);
    }

    /** The own name of the template whose situations a slot answers for; null if none, or if another slot took it over. */
    public @Nullable String templateOf(Slot slot) {
        boolean takenOver = slot.running() == null
                && slots.values().stream()
                        .anyMatch(
                                other -> other.running() != null && Objects.equals(other.template(), slot.template()));
        return takenOver ? null : slot.template();
    }

    public Version version(String id) {
        return Objects.requireNonNull(versions.get(id), id);
    }

    /** The hashes of all the contents that it names. */
    public Set<String> contents() {
        return Stream.of(
                        knowledge.values().stream().map(Deployments.Part::version),
                        versions.values().stream().map(Version::content),
                        programs.values().stream().flatMap(ProgramSlot::contents),
                        left.values().stream())
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
    }

    private static <T> Map<String, T> changed(Map<String, T> map, String key, @Nullable T value) {
        Map<String, T> copy = new HashMap<>(map);
        copy.compute(key, (same, old) -> value);
        return copy;
    }

    /** A template's text under a file name, with values for its parameters. */
    public record Version(String file, String content, Map<String, String> parameters) {
        private static final int ID_LENGTH = 16;

        public Version {
            parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
        }

        public String id() {
            Encoder out = new Encoder();
            SetupFormat.write(out, this);
            return new Document(file, out.toBytes()).sha256().substring(0, ID_LENGTH);
        }
    }

    /**
     * A name that a template was deployed under.
     *
     * @param wanted the version last deployed
     * @param template the own name of the version that runs or last ran
     * @param running the version that is watching
     */
    public record Slot(
            String name,
            String wanted,
            Deployments.Status status,
            @Nullable String reason,
            @Nullable String template,
            @Nullable String running,
            @Nullable Long since) {
        public Slot waitingFor(String version, String lack) {
            return new Slot(name, version, Deployments.Status.WAITING, lack, template, running, since);
        }

        public Slot stopped(Deployments.Status newStatus, @Nullable String why) {
            return new Slot(name, wanted, newStatus, why, template, null, null);
        }
    }
}
