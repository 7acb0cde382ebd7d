package org.fovea.live.internal.run;

import java.util.Optional;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.live.internal.format.Parked;
import org.fovea.live.internal.format.ProgramFormat;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.StateTable;
import org.jspecify.annotations.Nullable;

/** Reads what the store holds of programs. Any thread. */
final class StoredPrograms {
    private StoredPrograms() {}

    /** Its files are read when they are asked for. Throws an UnavailableException if it has just been replaced. */
    static ProgramSource source(Core core, ProgramSlot.Version version) {
        Document text = content(core, version.name(), version.content())
                .orElseThrow(() -> new UnavailableException(
                        UnavailableException.Cause.BUSY, version.name() + " has just been replaced"));
        return new ProgramSource(version.kind(), text, version.parameters(), folder(core, version));
    }

    /** A folder, with the files of what is deployed in place of those that it lacks. */
    static ProgramSource.Folder orStored(Core core, ProgramSource.Folder folder, @Nullable ProgramSlot deployed) {
        return deployed == null
                ? folder
                : path -> folder.file(path)
                        .or(() -> folder(core, deployed.wanted()).file(path));
    }

    static Parked parked(Core core, ProgramSlot slot) {
        return Optional.ofNullable(slot.parked())
                .flatMap(hash -> content(core, slot.name(), hash))
                .map(stored -> ProgramFormat.parked(stored.content()))
                .orElse(Parked.NOTHING);
    }

    private static ProgramSource.Folder folder(Core core, ProgramSlot.Version version) {
        return path -> Optional.ofNullable(version.files().get(path)).flatMap(hash -> content(core, path, hash));
    }

    private static Optional<Document> content(Core core, String name, String sha256) {
        return core.database().read(sql -> StateTable.document(sql, name, sha256));
    }
}
