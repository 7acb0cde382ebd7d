package org.fovea.live.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.Ledger.Entry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredLedgerTest {
    @Test
    void keepsShelvesApartAndInOrderAcrossARestart(@TempDir Path folder) {
        try (Database database = new Database(folder.resolve("db"))) {
            Ledger ledger = new StoredLedger(database);
            ledger.write(LongStream.rangeClosed(7, 12)
                    .mapToObj(number -> new Entry("a/1", Ledger.key(number), "v" + number))
                    .toList());
            ledger.write(List.of(
                    new Entry("a/ü", "k", "x"),
                    new Entry("b", "k", "y"),
                    new Ledger.Trim("a/1", 4),
                    new Ledger.Trim("b", 1),
                    new Ledger.Removal("a/1", Ledger.key(11))));
        }
        try (Database database = new Database(folder.resolve("db"))) {
            Ledger ledger = new StoredLedger(database);
            assertThat(ledger.first("a/1", 9)).extracting(Entry::value).containsExactly("v9", "v10", "v12");
            assertThat(ledger.last("a/1", Ledger.key(12), 1))
                    .extracting(Entry::value)
                    .containsExactly("v10");
            assertThat(ledger.count("a/1")).isEqualTo(3);
            assertThat(ledger.shelves("a/")).containsExactly("a/1", "a/ü");
            assertThat(ledger.get("b", "k")).contains("y");
        }
    }
}
