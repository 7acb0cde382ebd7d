package org.fovea.areatimeline.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.fovea.api.live.HealthCheck;
import org.junit.jupiter.api.Test;

class RankingTest {
    @Test
    void isReadFromTextOrANumber() {
        assertThat(Ranking.of(Map.of())).isEqualTo(new Ranking(-10, List.of()));
        assertThat(Ranking.of(Map.of("service.ranking", " 10 "))).isEqualTo(new Ranking(10, List.of()));
        assertThat(Ranking.of(Map.of("service.ranking", 7L))).isEqualTo(new Ranking(7, List.of()));
    }

    @Test
    void aBadSettingIsReportedAndLeavesTheDefault() {
        Ranking ranking = Ranking.of(Map.of("service.ranking", "high"));

        assertThat(ranking.value()).isEqualTo(-10);
        assertThat(ranking.findings())
                .extracting(HealthCheck.Finding::message)
                .containsExactly("service.ranking in org.fovea.areas.timeline must be a whole number,"
                        + " but is 'high'; using -10");
    }
}
