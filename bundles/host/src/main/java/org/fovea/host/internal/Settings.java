package org.fovea.host.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** Fills a home's {@code etc} from the installation's. A file that the user has not changed follows upgrades. */
final class Settings {
    /** The checksum of each file as it was shipped. */
    static final String RECORD = ".shipped";

    /** They name the versions of bundles, so they must be the installation's. */
    private static final Set<String> ALWAYS_SHIPPED = Set.of(
            "config.properties",
            "jre.properties",
            "startup.properties",
            "profile.cfg",
            "org.apache.karaf.features.cfg");

    private Settings() {}

    static void update(Path shipped, Path etc) throws IOException {
        Properties before = read(etc.resolve(RECORD));
        Properties after = new Properties();
        for (Path source : Disk.tree(shipped.toRealPath())) {
            String name = shipped.toRealPath().relativize(source).toString();
            // bin/karaf leaves its host key in the installation.
            if (Files.isDirectory(source) || name.startsWith("host.key")) {
                continue;
            }
            Path target = etc.resolve(name);
            byte[] content = Files.readAllBytes(source);
            byte[] present = Files.exists(target) ? Files.readAllBytes(target) : new byte[0];
            // A kill while Karaf saves a file leaves it empty.
            boolean ours = present.length == 0
                    || ALWAYS_SHIPPED.contains(name)
                    || checksum(present).equals(before.getProperty(name));
            if (ours && !Arrays.equals(content, present)) {
                Disk.replace(target, content);
            }
            after.setProperty(name, checksum(content));
        }
        if (!after.equals(before)) {
            StringWriter text = new StringWriter();
            after.store(text, "Tells an upgrade which files you have changed");
            Disk.replace(etc.resolve(RECORD), text.toString());
        }
    }

    /** Sets some keys of a file, and keeps its others. */
    static void merge(Path file, Map<String, ?> settings) throws IOException {
        Properties merged = read(file);
        settings.forEach((key, value) -> merged.setProperty(key, value.toString()));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        merged.store(text, null);
        Disk.replace(
                file,
                text.toString(ISO_8859_1)
                        .lines()
                        .filter(line -> !line.startsWith("#"))
                        .sorted()
                        .collect(Collectors.joining("\n", "", "\n")));
    }

    /** Empty if there is no such file. */
    static Properties read(Path file) throws IOException {
        Properties properties = new Properties();
        if (Files.exists(file)) {
            try {
                // Some editors begin a file with a byte order mark, which would hide its first setting.
                properties.load(
                        new StringReader(Files.readString(file, ISO_8859_1).replaceFirst("^\u00EF\u00BB\u00BF", "")));
            } catch (IllegalArgumentException e) {
                throw new Refusal(Refusal.BAD_INPUT, file + ": " + e.getMessage() + " Write a backslash twice.");
            }
        }
        return properties;
    }

    private static String checksum(byte[] content) {
        CRC32 sum = new CRC32();
        sum.update(content);
        return content.length + "-" + Long.toHexString(sum.getValue());
    }
}
