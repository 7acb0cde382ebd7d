package org.fovea.accounts.internal;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Accounts.Role;

/** One line of the accounts file: a name, its roles, the hash of a token or password, and its id. */
record StoredAccount(String name, Set<Role> roles, String hash, String id) {
    static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._@-]{0,63}");

    private static final Pattern ID = Pattern.compile("id:[0-9a-f]{16}");

    /** Empty if the line is not an account. */
    static Optional<StoredAccount> parse(String line) {
        String[] fields = line.strip().split("\\s+", -1);
        if (fields.length != 4
                || !NAME.matcher(fields[0]).matches()
                || !isHash(fields[2])
                || !ID.matcher(fields[3]).matches()) {
            return Optional.empty();
        }
        Set<Role> roles = EnumSet.noneOf(Role.class);
        for (String word : fields[1].split(",", -1)) {
            Optional<Role> role = role(word);
            if (role.isEmpty()) {
                return Optional.empty();
            }
            roles.add(role.get());
        }
        return Optional.of(new StoredAccount(fields[0], Set.copyOf(roles), fields[2], fields[3]));
    }

    static Optional<Role> role(String word) {
        return Stream.of(Role.values())
                .filter(role -> role.name().equalsIgnoreCase(word.strip()))
                .findFirst();
    }

    StoredAccount withHash(String renewed) {
        return new StoredAccount(name, roles, renewed, id);
    }

    boolean hasToken() {
        return hash.startsWith("sha256:");
    }

    Account account() {
        return new Account(name, roles, id);
    }

    String roleNames() {
        return roles.stream()
                .sorted()
                .map(role -> role.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(","));
    }

    String line() {
        return name + " " + roleNames() + " " + hash + " " + id;
    }

    private static boolean isHash(String text) {
        return Secrets.TOKEN_HASH.matcher(text).matches()
                || Secrets.PASSWORD_HASH.matcher(text).matches();
    }
}
