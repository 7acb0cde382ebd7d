package org.fovea.host.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;

/** The SSH key with which a home's owner reaches the shell. A start makes a new one if the file is missing. */
final class OwnerKey {
    static final String USER = "owner";

    private static final int BITS = 2048;

    private OwnerKey() {}

    static void provide(HomeFolder home) throws IOException, GeneralSecurityException {
        if (Files.notExists(home.shellKey())) {
            Disk.replace(home.shellKey(), generate());
        }
        Path accepted = home.etc().resolve("keys.properties");
        String before = Files.readString(accepted, ISO_8859_1);
        String line = USER + " = " + publicPart(read(home.shellKey())) + ",_g_:admingroup\n";
        if (!before.contains(line)) {
            String others = before.replaceAll("(?m)^" + USER + "\\s*=.*\\R?", "");
            Disk.replace(accepted, (others.stripTrailing() + "\n" + line).getBytes(ISO_8859_1));
        }
        // Karaf writes the server's own key at the first login, and never replaces one that a kill has torn.
        Path hostKey = home.etc().resolve("host.key");
        if (Files.exists(hostKey) && !Files.readString(hostKey, ISO_8859_1).contains("-----END")) {
            Files.delete(hostKey);
        }
    }

    private static String generate() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(BITS);
        byte[] key = generator.generateKeyPair().getPrivate().getEncoded();
        return "-----BEGIN PRIVATE KEY-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(key) + "\n-----END PRIVATE KEY-----\n";
    }

    private static RSAPrivateCrtKey read(Path file) throws IOException, GeneralSecurityException {
        try {
            byte[] key = Base64.getMimeDecoder()
                    .decode(Files.readString(file, ISO_8859_1).replaceAll("-----.*-----", ""));
            return (RSAPrivateCrtKey) KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(key));
        } catch (IllegalArgumentException | InvalidKeySpecException e) {
            throw new Refusal(Refusal.BAD_INPUT, file + ": this is not a key; delete it to get a new one");
        }
    }

    /** As in an authorized_keys file: RFC 4253, section 6.6. */
    private static String publicPart(RSAPrivateCrtKey key) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (byte[] field : List.of(
                "ssh-rsa".getBytes(ISO_8859_1),
                key.getPublicExponent().toByteArray(),
                key.getModulus().toByteArray())) {
            out.writeInt(field.length);
            out.write(field);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
