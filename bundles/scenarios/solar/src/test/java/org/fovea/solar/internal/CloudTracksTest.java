package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fovea.solar.internal.Field.panels;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CloudTracksTest {
    private Field field;

    @BeforeEach
    void layOutPanels(@TempDir Path folder) throws IOException {
        field = Field.row(folder, 0, 100, 200, 300, 400, 500, 600, 700, 800, 900);
    }

    /** At one of these panels every ten seconds. */
    private List<List<Double>> track(int... numbers) {
        List<List<Double>> track = null;
        for (int i = 0; i < numbers.length; i++) {
            track = CloudTracks.extend(field, track, panels(numbers[i]), 10.0 * i);
        }
        return track;
    }

    @Test
    void aTrackPointsAlongItsCourseAndNotesOnlyMoves() {
        assertThat(CloudTracks.miss(field, track(0, 1, 2), panels(3, 9), 70)).isCloseTo(200, within(2.0));
        assertThat(CloudTracks.miss(field, track(4), panels(3), 70)).isCloseTo(100, within(2.0));
        assertThat(CloudTracks.miss(field, null, panels(3), 70)).isInfinite();
        assertThat(track(4, 4, 4, 5)).hasSize(2);
    }

    @Test
    void cloudsThatHaveCrossedGoToTheFarShadows() {
        assertThat(owners(Map.of(1, track(0, 1, 2), 2, track(9, 8, 7)), List.of(panels(2), panels(7)), 70))
                .containsExactly(Set.of(2), Set.of(1));
    }

    @Test
    void anErrorThatBothTracksShareSwapsNothing() {
        assertThat(owners(Map.of(1, track(0), 2, track(3)), List.of(panels(4), panels(7)), 0))
                .containsExactly(Set.of(1), Set.of(2));
    }

    @Test
    void tracksShareAShadowOnlyOnceEachShadowHasOne() {
        Map<Integer, List<List<Double>>> tracks = Map.of(1, track(0), 2, track(1), 3, track(2));
        assertThat(owners(tracks, List.of(panels(0), panels(9)), 0)).containsExactly(Set.of(1, 2), Set.of(3));
        assertThat(owners(Map.of(1, track(8)), List.of(panels(0), panels(9)), 0))
                .containsExactly(Set.of(), Set.of(1));
        assertThat(owners(tracks, List.of(), 0)).isEmpty();
    }

    private List<Object> owners(Map<Integer, List<List<Double>>> tracks, List<List<String>> shadows, double time) {
        return CloudTracks.shareOut(field, tracks, shadows, time).stream()
                .<Object>map(share -> ((Map<?, ?>) share.get("tracks")).keySet())
                .toList();
    }
}
