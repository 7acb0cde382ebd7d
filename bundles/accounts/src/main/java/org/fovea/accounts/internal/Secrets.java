package org.fovea.accounts.internal;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.fovea.api.source.Document;

/** Makes tokens, and the hashes that are stored in place of tokens and passwords. */
final class Secrets {
    static final int ROUNDS = 600_000;
    static final Pattern TOKEN_HASH = Pattern.compile("sha256:[0-9a-f]{64}");
    static final Pattern PASSWORD_HASH = Pattern.compile("pbkdf2-sha256:[1-9]\\d{0,6}:[0-9a-f]{32}:[0-9a-f]{64}");

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final HexFormat HEX = HexFormat.of();

    private Secrets() {}

    static String newToken() {
        return randomHex(32);
    }

    /** With a colon, which no name has. */
    static String newId() {
        return "id:" + randomHex(8);
    }

    /** A token is too long to be guessed, so a fast hash is enough. */
    static String hashToken(String token) {
        return "sha256:" + HEX.formatHex(Document.newDigest().digest(token.getBytes(StandardCharsets.UTF_8)));
    }

    static String hashPassword(String password, int rounds) {
        return hashPassword(password, rounds, randomHex(16));
    }

    /** Slow on purpose. */
    static boolean isPassword(String password, String hash) {
        String[] parts = hash.split(":", -1);
        return same(hash, hashPassword(password, Integer.parseInt(parts[1]), parts[2]));
    }

    /** A hash that no password has, and that takes as long to check as a real one. */
    static String decoy(int rounds) {
        return "pbkdf2-sha256:" + rounds + ":" + randomHex(16) + ":" + randomHex(32);
    }

    /** Takes the same time wherever the two differ. */
    static boolean same(String a, String b) {
        return MessageDigest.isEqual(a.getBytes(StandardCharsets.UTF_8), b.getBytes(StandardCharsets.UTF_8));
    }

    private static String hashPassword(String password, int rounds, String salt) {
        // Keyboards differ in whether an accent is a character of its own.
        char[] composed = Normalizer.normalize(password, Normalizer.Form.NFC).toCharArray();
        try {
            byte[] key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(composed, HEX.parseHex(salt), rounds, 256))
                    .getEncoded();
            return "pbkdf2-sha256:" + rounds + ":" + salt + ":" + HEX.formatHex(key);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java lacks PBKDF2", e);
        }
    }

    private static String randomHex(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return HEX.formatHex(random);
    }
}
