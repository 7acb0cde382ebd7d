package org.fovea.jms.internal.mapping;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The mapping in a home's {@code mapping.json}. While that file is faulty, the last good one stays in force, also
 * across a restart. One thread refreshes; any may read.
 */
public final class MappingFile {
    public static final String NAME = "mapping.json";

    private static final Logger LOG = LoggerFactory.getLogger(MappingFile.class);
    private static final int MOST_BYTES = 1 << 20;

    private final Path file;
    private final Path lastGood;
    private byte @Nullable [] seen;
    private byte @Nullable [] applied;
    private volatile Mapping mapping = Mapping.EMPTY;
    private volatile List<Diagnostic> mistakes = List.of();

    /** @param state the folder for the copy of the last good file */
    public MappingFile(Path home, Path state) {
        file = home.resolve(NAME);
        lastGood = state.resolve("last-good-" + NAME);
        try {
            seen = content(file);
            apply(seen);
        } catch (InputException e) {
            refuse(e);
            restore();
        }
    }

    public Mapping mapping() {
        return mapping;
    }

    /** Empty if the file is what is in force. */
    public List<Diagnostic> mistakes() {
        return mistakes;
    }

    /** A change counts once two calls in a row have seen it, since an editor saves in several steps. */
    public void refresh() {
        try {
            byte[] now = content(file);
            boolean settled = Arrays.equals(now, seen);
            seen = now;
            if (settled && !(mistakes.isEmpty() && Arrays.equals(now, applied))) {
                apply(now);
            }
        } catch (InputException e) {
            refuse(e);
        }
    }

    private void apply(byte @Nullable [] content) {
        Mapping read = content == null ? Mapping.EMPTY : Mapping.read(new Document(NAME, content));
        try {
            keepCopy(content);
        } catch (IOException e) {
            LOG.warn("Cannot keep a copy of {}: {}", NAME, e.toString());
        }
        mapping = read;
        applied = content;
        mistakes = List.of();
    }

    private void keepCopy(byte @Nullable [] content) throws IOException {
        if (content == null) {
            Files.deleteIfExists(lastGood);
        } else {
            Files.createDirectories(lastGood.getParent());
            Path part = Files.write(lastGood.resolveSibling(NAME + ".part"), content);
            Files.move(part, lastGood, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private void restore() {
        try {
            byte[] content = content(lastGood);
            mapping = content == null ? Mapping.EMPTY : Mapping.read(new Document(NAME, content));
        } catch (InputException e) {
            LOG.warn("No device is mapped, since the last good mapping is lost too: {}", e.getMessage());
        }
    }

    private void refuse(InputException fault) {
        if (!fault.diagnostics().equals(mistakes)) {
            LOG.warn("The mapping stays as it was:\n{}", fault.getMessage());
        }
        mistakes = fault.diagnostics();
    }

    /** Null if there is no such file. */
    private static byte @Nullable [] content(Path path) {
        if (Files.notExists(path)) {
            return null;
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] content = in.readNBytes(MOST_BYTES + 1);
            if (content.length > MOST_BYTES) {
                throw new InputException(
                        SourcePosition.of(NAME), Section.CODE, "the file may have at most " + MOST_BYTES + " bytes");
            }
            return content;
        } catch (IOException e) {
            throw InputException.unreadable(path, e);
        }
    }
}
