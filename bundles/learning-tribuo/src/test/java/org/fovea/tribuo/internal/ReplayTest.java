package org.fovea.tribuo.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelRepository.Source;
import org.fovea.api.functions.ModelRepository.Use;
import org.fovea.api.functions.Models;
import org.fovea.api.source.InputException;
import org.fovea.learning.internal.FileModelRepository;
import org.fovea.learning.internal.shared.Documents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which version a replay has at which time. */
class ReplayTest {
    private static final Path ONE = Path.of("../../docs/examples/models/wear-1.json");
    private static final Path TWO = ONE.resolveSibling("wear-2.json");
    private static final List<Source> HISTORY = List.of(
            new Source(ONE, Use.STORED, ModelChange.ALWAYS),
            new Source(TWO, Use.STORED, 2),
            new Source(TWO, Use.WITHDRAW, 3),
            new Source(TWO, Use.STORED, 4),
            new Source(TWO, Use.WITHDRAW, 4));

    @Test
    void aServersHistoryIsRepeatedInItsOrder() {
        assertThat(versions(HISTORY)).containsExactly(1, 2, 1, 1);
    }

    @Test
    void aUsersFileReplacesTheServersVersionsOfItsName(@TempDir Path folder) throws IOException {
        Source own = new Source(Files.copy(ONE, folder.resolve("mine.json")), Use.MODEL, ModelChange.ALWAYS);

        assertThat(versions(Stream.concat(HISTORY.stream(), Stream.of(own)).toList()))
                .containsExactly(1, 1, 1, 1);
    }

    @Test
    void aVersionCannotGoBeforeItHasCome() {
        assertThatThrownBy(() -> versions(List.of(new Source(TWO, Use.MODEL, 3), new Source(TWO, Use.WITHDRAW, 2))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not there at that time");
    }

    private static List<Integer> versions(List<Source> sources) {
        Models models = new FileModelRepository(Desk.WORKSHOP).load(sources, Documents::read);
        return LongStream.rangeClosed(1, 4)
                .mapToObj(
                        time -> Objects.requireNonNull(models.at("wear", time)).version())
                .toList();
    }
}
