package org.fovea.live.internal.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** The tables, and the version that covers them and all that {@code format} spells. */
final class Schema {
    static final int VERSION = 1;

    /** "Fove", in the header field that SQLite keeps for telling applications' files apart. */
    private static final int APPLICATION = 0x466F7665;

    private Schema() {}

    /** Within a transaction. */
    static void createIfEmpty(Sql sql) {
        if (sql.number("SELECT count(*) FROM sqlite_schema") == 0) {
            Arrays.stream(statements().split(";"))
                    .filter(text -> !text.isBlank())
                    .forEach(sql::execute);
            sql.execute("PRAGMA application_id = " + APPLICATION);
            sql.execute("PRAGMA user_version = " + VERSION);
        }
    }

    static void check(Sql sql, Path file) {
        if (sql.number("PRAGMA application_id") != APPLICATION) {
            throw new InputException(SourcePosition.of(file.toString()), "not-a-store", "this is not a Fovea store");
        }
        long version = sql.number("PRAGMA user_version");
        if (version != VERSION) {
            throw new InputException(
                    SourcePosition.of(file.toString()),
                    "newer-store",
                    "this store has format version " + version + ", and this release reads version " + VERSION
                            + "; use a newer Fovea");
        }
    }

    private static String statements() {
        try (InputStream text = Objects.requireNonNull(Schema.class.getResourceAsStream("schema.sql"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
