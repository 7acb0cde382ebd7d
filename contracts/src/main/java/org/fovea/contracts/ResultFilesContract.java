package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Rejects;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The promises of {@link ResultFiles}. */
public abstract class ResultFilesContract {
    private static final TimeFrame FRAME = new TimeFrame(0, 1500);
    private static final AreaRegistration REQUEST = new AreaRegistration(1, 1, FRAME, Area.of("a"), Area.of("a", "b"));
    private static final RunSummary SUMMARY = new RunSummary(
            42,
            new Rejects(0, 0, Map.of()),
            Map.of(),
            Map.of(),
            0,
            0,
            List.of(),
            List.of(),
            List.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            List.of(),
            List.of());

    protected abstract ResultFiles files();

    @Test
    public void eachOutputIsOneLineOfItsLogInTheOrderGiven(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("new/out");
        Indication indication = new Indication(Area.of("a"), 0, 0);

        write(
                folder,
                new Output.Classified("t", indication, Output.Classified.Classification.NEW, 1, List.of(), null),
                new Output.Requested("t", REQUEST, List.of()),
                result(1, "two\nlines"),
                result(2, 7),
                new Output.Released("t", new AreaRegistry.Release(REQUEST, 1, AreaRegistry.Reason.ENDED)));

        assertThat(lines(folder, Log.INDICATIONS)).singleElement().asString().contains("\"classification\":\"new\"");
        assertThat(lines(folder, Log.REGISTRATIONS))
                .singleElement()
                .asString()
                .contains("\"granted\":true", "\"end\":1.5");
        assertThat(lines(folder, Log.RELEASES)).singleElement().asString().contains("\"reason\":\"ended\"");
        assertThat(lines(folder, Log.RESULTS))
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"id\":\"t/1/1\"", "two\\nlines"),
                        second -> assertThat(second).contains("\"id\":\"t/1/2\"", "{\"x\":7}"));
    }

    @Test
    public void whatJsonCannotSayIsNull(@TempDir Path folder) throws IOException {
        write(folder, result(1, Double.NaN));

        assertThat(lines(folder, Log.RESULTS)).singleElement().asString().contains("{\"x\":null}");
    }

    @Test
    public void onlyAFinishedRunHasASummaryAndNothingOfAnEarlierRunStays(@TempDir Path folder) throws IOException {
        write(folder, result(1, 7));
        assertThat(folder.resolve("summary.json")).content().containsPattern("\"events\" ?: ?42");

        files().create(folder).close();

        assertThat(folder.resolve("summary.json")).doesNotExist();
        for (Log log : Log.values()) {
            assertThat(lines(folder, log)).isEmpty();
        }
    }

    @Test
    public void aFolderThatCannotBeWrittenIsRefused(@TempDir Path parent) throws IOException {
        Path file = Files.writeString(parent.resolve("taken"), "mine");

        assertThatThrownBy(() -> files().create(file)).isInstanceOf(InputException.class);
        assertThat(file).hasContent("mine");
    }

    private void write(Path folder, Output... outputs) {
        try (ResultFiles.Folder out = files().create(folder)) {
            List.of(outputs).forEach(out::receive);
            out.finish(SUMMARY);
        }
    }

    private static Output result(int sequence, Object value) {
        return new Output.Result(
                "t", 1, sequence, Output.Result.Type.INTERIM, 1, FRAME, false, Map.of("x", value), null, null, null);
    }

    private static List<String> lines(Path folder, Log log) throws IOException {
        return Files.readAllLines(folder.resolve(log.fileName()));
    }
}
