package org.fovea.live.internal.run;

import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.live.internal.format.Parked;
import org.fovea.live.internal.format.ProgramFormat;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.MessageTable;
import org.fovea.live.internal.store.StateTable;

/** Reads what the store holds of programs. Any thread. */
final class StoredPrograms {
    private StoredPrograms() {}

    /** Throws an UnavailableException if it has just been replaced. */
    static ProgramSource source(Core core, ProgramSlot.Version version) {
        Document text = content(core, version.name(), version.content())
                .orElseThrow(() -> new UnavailableException(
                        UnavailableException.Cause.BUSY, version.name() + " has just been replaced"));
        return new ProgramSource(version.kind(), text, version.parameters());
    }

    static Parked parked(Core core, ProgramSlot slot) {
        return Optional.ofNullable(slot.parked())
                .flatMap(hash -> content(core, slot.name(), hash))
                .map(stored -> ProgramFormat.parked(stored.content()))
                .orElse(Parked.NOTHING);
    }

    /** A program's state as the store has it, whether or not it runs. */
    static Parked stored(Core core, ProgramSlot slot) {
        if (slot.running() == null) {
            return parked(core, slot);
        }
        Object state = core.database().read(StateTable::snapshot).orElseThrow().state().programs().stream()
                .filter(program -> program.name().equals(slot.name()))
                .flatMap(program -> Stream.ofNullable(program.state()))
                .findFirst()
                .orElse(null);
        return new Parked(
                state,
                core.database().read(MessageTable::read).stream()
                        .filter(message -> message.program().equals(slot.name()))
                        .toList());
    }

    /** What a program would leave to its successor if it were removed. */
    static Optional<Document> leaves(Core core, ProgramSlot slot) {
        return stored(core, slot).kept().map(kept -> new Document(slot.name(), ProgramFormat.write(kept)));
    }

    private static Optional<Document> content(Core core, String name, String sha256) {
        return core.database().read(sql -> StateTable.document(sql, name, sha256));
    }
}
