package org.fovea.api.source;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A file's content, from wherever it came. Its name tells its format and is what messages call it. */
public final class Document {
    private final String name;
    private final byte[] content;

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

    /** In hex. */
    public String sha256() {
        return HexFormat.of().formatHex(newDigest().digest(content));
    }

    public static MessageDigest newDigest() {
        try {
            return java.security.MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
