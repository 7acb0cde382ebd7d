package org.fovea.itests.karaf;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The TCP addresses that this process listens on, as Linux tells them. */
final class ListeningSockets {
    static final Path PROCESS = Path.of("/proc/self");

    /** 127.0.0.1, the same mapped to IPv6, and ::1, in the kernel's notation. */
    static final Set<String> LOOPBACK =
            Set.of("0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000");

    private static final String LISTENING = "0A";

    private ListeningSockets() {}

    static List<String> addresses() throws IOException {
        Set<String> open = openFiles();
        List<String> addresses = new ArrayList<>();
        for (Path table : List.of(PROCESS.resolve("net/tcp"), PROCESS.resolve("net/tcp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] columns = line.strip().split("\\s+");
                if (columns[3].equals(LISTENING) && open.contains("socket:[" + columns[9] + "]")) {
                    addresses.add(columns[1].substring(0, columns[1].indexOf(':')));
                }
            }
        }
        return addresses;
    }

    private static Set<String> openFiles() throws IOException {
        Set<String> files = new HashSet<>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(PROCESS.resolve("fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    files.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException closedMeanwhile) {
                    continue;
                }
            }
        }
        return files;
    }
}
