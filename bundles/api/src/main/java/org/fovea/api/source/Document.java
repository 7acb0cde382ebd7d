package org.fovea.api.source;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A file's content, from wherever it came. Its name tells its format and is what messages call it. */
public final class Document {
    private final String name;
    private final byte[] content;
    private volatile @Nullable String sha256;

    /** Keeps the array, which must not change afterwards. */
    public Document(String name, byte[] content) {
        this.name = name;
        this.content = content;
    }

    public String name() {
        return name;
    }

    /** Not a copy; do not change it. */
    public byte[] content() {
        return content;
    }

    /** In hex. Worked out once. */
    public String sha256() {
        String hash = sha256;
        if (hash == null) {
            hash = HexFormat.of().formatHex(newDigest().digest(content));
            sha256 = hash;
        }
        return hash;
    }

    public static MessageDigest newDigest() {
        try {
            return java.security.MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
