package org.fovea.server.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.fovea.api.live.Archives;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What is refused before any store is opened. The server's integration tests restore real ones. */
class RestoreTest {
    @TempDir
    Path work;

    static Stream<Arguments> unusable() throws IOException {
        byte[] whole = zip(Backup.MANIFEST, "version=1", Archives.STORE, "events");
        return Stream.of(
                arguments(new byte[0], "this is not a backup, or only a part of one"),
                arguments(Arrays.copyOf(whole, whole.length - 30), "this is not a backup, or only a part of one"),
                arguments(zip("a.txt", ""), "this is not a backup: it lacks fovea-backup.properties"),
                arguments(zip(Backup.MANIFEST, "version=1"), "this is not a backup: it lacks a store"),
                arguments(
                        zip(Backup.MANIFEST, "version=2", Archives.STORE, ""),
                        "the backup has format version 2, and this release reads 1"),
                arguments(
                        new String(whole, ISO_8859_1)
                                .replace("events", "evente")
                                .getBytes(ISO_8859_1),
                        "the backup is damaged: store/fovea.db has the wrong checksum"),
                arguments(
                        zip(Backup.MANIFEST, "version=1", Archives.STORE, "", "../../outside", ""),
                        "the backup is damaged: ../../outside would lie outside the home"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("unusable")
    void anUnusableFileIsRefusedAndLeavesNothing(byte[] content, String message) throws IOException {
        Path file = Files.write(work.resolve("backup.zip"), content);

        assertThatThrownBy(() -> new Restore(null).read(file, work.resolve("home")))
                .isInstanceOf(InputException.class)
                .hasMessage(file + ": " + message + " [unusable-path]");
        assertThat(work.toFile().list()).containsExactly("backup.zip");
    }

    private static byte[] zip(String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndContents[i]));
                zip.write(namesAndContents[i + 1].getBytes(ISO_8859_1));
            }
        }
        return bytes.toByteArray();
    }
}
