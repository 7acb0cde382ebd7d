package org.fovea.live.internal.format;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.events.Demand;
import org.fovea.api.live.Deployments;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.wire.Encoder;
import org.jspecify.annotations.Nullable;

/**
 * A name that a program was deployed under.
 *
 * @param wanted the version last deployed
 * @param running the version on the schedule
 * @param demand what that one asks for, so that its events are taken even while its language is away
 * @param parked the content that holds the state which it had before its quarantine or removal
 */
public record ProgramSlot(
        String name,
        Version wanted,
        Deployments.Status status,
        @Nullable String reason,
        @Nullable Version running,
        @Nullable Long since,
        Demand demand,
        @Nullable String parked) {
    public static ProgramSlot empty(Version wanted, @Nullable String parked) {
        return new ProgramSlot(
                wanted.name(), wanted, Deployments.Status.WAITING, null, null, null, Demand.NONE, parked);
    }

    /** The version that runs stays. */
    public ProgramSlot wanting(Version version, Deployments.Status newStatus, @Nullable String why) {
        return new ProgramSlot(name, version, newStatus, why, running, since, demand, parked);
    }

    public ProgramSlot started(Version version, @Nullable Long time, Demand asked) {
        return new ProgramSlot(name, version, Deployments.Status.ACTIVE, null, version, time, asked, null);
    }

    public ProgramSlot quarantined(String why, @Nullable String state) {
        return new ProgramSlot(name, wanted, Deployments.Status.QUARANTINED, why, null, null, demand, state);
    }

    /** The hashes of all the contents that it names. */
    Stream<String> contents() {
        return Stream.concat(
                Stream.ofNullable(parked),
                Stream.concat(Stream.of(wanted), Stream.ofNullable(running)).map(Version::content));
    }

    /** A program's text, by its hash, with values for its parameters. */
    public record Version(String name, ProgramKind kind, String content, Map<String, String> parameters) {
        private static final int ID_LENGTH = 16;

        public Version {
            parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
        }

        public static Version of(ProgramSource source) {
            return new Version(
                    source.document().name(), source.kind(), source.document().sha256(), source.parameters());
        }

        public String id() {
            Encoder out = new Encoder();
            ProgramFormat.write(out, this);
            return new Document(name, out.toBytes()).sha256().substring(0, ID_LENGTH);
        }
    }
}
