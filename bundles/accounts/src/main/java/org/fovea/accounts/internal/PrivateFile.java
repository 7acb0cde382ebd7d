package org.fovea.accounts.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.Objects;

/** Files that only their owner may read. */
final class PrivateFile {
    private PrivateFile() {}

    /** A reader sees the old content or the new, never a part, and no one else can read it at any moment. */
    static void write(Path file, String content) throws IOException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        // A temporary file is created for its owner alone.
        Path draft = Files.createTempFile(folder, "." + file.getFileName(), ".tmp");
        try {
            Files.writeString(draft, content);
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            handToOwnerOf(folder, draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            if (isPosix(folder)) {
                // Otherwise a power cut could bring a removed account back.
                try (FileChannel channel = FileChannel.open(folder)) {
                    channel.force(true);
                }
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** What root writes with sudo must stay readable for the user whom the server runs as. */
    static void handToOwnerOf(Path folder, Path file) throws IOException {
        UserPrincipal owner = Files.getOwner(folder);
        UserPrincipal writer = Files.getOwner(file);
        if (writer.getName().equals("root") && !writer.equals(owner)) {
            Files.setOwner(file, owner);
        }
    }

    static boolean isReadableByAll(Path file) throws IOException {
        return isPosix(file) && Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ);
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
