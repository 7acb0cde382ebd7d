package org.fovea.accounts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.api.live.Accounts.Role;
import org.fovea.api.source.SavedText;

/** The first administrator's token. It is the only secret that is stored as it is, since someone has to read it. */
final class AdminToken {
    static final String NAME = "admin.token";
    static final String ACCOUNT = "admin";

    private static final Pattern USABLE = Pattern.compile("\\p{Graph}{16,}");

    private final Path path;

    AdminToken(Path home) {
        this.path = home.resolve(NAME);
    }

    Path path() {
        return path;
    }

    void createIfMissing() throws IOException {
        if (Files.notExists(path)) {
            renew();
        }
    }

    String renew() throws IOException {
        String token = Secrets.newToken();
        PrivateFile.write(path, token + "\n");
        return token;
    }

    /** Empty if the file holds nothing that is safe to use as a token. */
    Optional<StoredAccount> read() throws IOException {
        return Optional.of(SavedText.decode(Files.readAllBytes(path)).strip())
                .filter(USABLE.asMatchPredicate())
                .map(token ->
                        new StoredAccount(ACCOUNT, Set.of(Role.ADMINISTRATOR), Secrets.hashToken(token), ACCOUNT));
    }
}
