package org.fovea.report.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.api.results.Output.Result.Type.FALSE;
import static org.fovea.api.results.Output.Result.Type.FINAL;
import static org.fovea.api.results.Output.Result.Type.INTERIM;
import static org.fovea.api.results.Output.Result.Type.MERGED;
import static org.fovea.report.internal.Fixtures.granted;
import static org.fovea.report.internal.Fixtures.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;

class LogsTest {
    private static final Area WIDE =
            Area.of(IntStream.range(0, 500).mapToObj(i -> "n" + i).toList());

    private final Logs logs = new Logs();

    @Test
    void aShortRunIsKeptWhole() {
        live(1, 1, 50, FINAL);

        assertThat(logs.lines(Output.Result.class)).hasSize(50);
        assertThat(logs.hasAllResults()).isTrue();
        assertThat(notes()).isEmpty();
    }

    @Test
    void aLongSituationKeepsItsBeginningsAndEndsAndAnEvenSample() {
        live(1, 1, 9_999, MERGED);
        live(1, 10_000, 20_003, FINAL);
        live(2, 1, 9, FALSE);

        assertThat(logs.lines(Output.Result.class).stream()
                        .filter(result -> result.situation() == 1)
                        .map(Output.Result::iteration))
                .contains(1, 16, 32, 9_998, 9_999, 10_000, 20_002, 20_003)
                .hasSizeBetween(700, 1_500);
        assertThat(logs.lines(Output.Result.class))
                .filteredOn(result -> result.situation() == 2)
                .hasSize(9);
        assertThat(logs.hasAllResults()).isFalse();
        assertThat(notes())
                .containsExactly("Iterations of long situations: the first, the last, and down to 1 in 16 between.");
    }

    @Test
    void ofTooManySituationsTheFalseOnesGoFirst() {
        for (int situation = 1; situation <= 20_000; situation++) {
            logs.add(result(situation, 1, situation % 10 == 0 ? FINAL : FALSE, Map.of()));
        }

        assertThat(notes())
                .containsExactly("Situations: 5,000 of 20,000. False, merged and short ones were left out first.");
        assertThat(logs.lines(Output.Result.class))
                .filteredOn(result -> result.type() == FINAL)
                .hasSize(2_000);
        assertThat(logs.situations()).isEqualTo(20_000);
    }

    @Test
    void aFloodOfIndicationsIsCountedAndSampledToItsEnd() {
        for (int time = 0; time < 300_000; time++) {
            boolean starts = time == 123_457;
            logs.add(new Output.Classified(
                    "t",
                    new Indication(Area.of("n"), time, time),
                    starts ? Output.Classified.Classification.NEW : Output.Classified.Classification.DUPLICATE,
                    starts ? 1 : null,
                    List.of(),
                    null));
        }

        assertThat(logs.indications()).isEqualTo(300_000);
        assertThat(logs.keptIndications().stream()
                        .map(each -> each.indication().raisedAt())
                        .toList())
                .hasSizeLessThan(60_000)
                .isSorted()
                .contains(0L, 123_457L, 299_993L);
    }

    private void live(int situation, int first, int last, Output.Result.Type ending) {
        for (int iteration = first; iteration <= last; iteration++) {
            logs.add(granted(situation, iteration, WIDE));
            logs.add(result(situation, iteration, iteration == last ? ending : INTERIM, Map.of()));
        }
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        logs.settle();
        logs.note(notes);
        return notes;
    }
}
