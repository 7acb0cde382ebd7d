package org.fovea.score.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolarScoreTest {
    private static final String MOTIONS = "window,speed_m_s,toward_deg\na,10,355\na,12,3\nb,20,90\n";

    private static final String FORECAST_SCORES = """
            Forecasts: times 1, readings 3, covered 2
            Mean error in percent: forecast 10, nothing changes 40, gain in percent 75
            Wrong calls: forecast 1, nothing changes 3, gain in percent 66.7
            Next nodes: precision 1, recall 0.5
            Arrival error in seconds: median 5, mean 5, max 5
            """;

    @TempDir
    Path folder;

    @Test
    void headingsAreAveragedAndSpannedAcrossNorth() throws IOException {
        assertThat(moving().against(MOTIONS, "--window", "a")).isEqualToNormalizingNewlines("""
                Speed in metres per second: median 9, reference from 10, reference to 12, off in percent 10
                Heading in degrees: mean 10, reference from 355, reference to 3, off in degrees 7
                """);
    }

    @Test
    void aHeaderMayNameItsUnits() throws IOException {
        assertThat(moving().against("Speed (m/s),Heading (deg)\n9,10\n"))
                .contains("off in percent 0", "off in degrees 0");
    }

    @Test
    void aForecastIsHeldAgainstTheReadingsAndAgainstNoChange() throws IOException {
        assertThat(forecasting().against("""
                time,c1_11,c11_1,c3,dead
                0,100,200,100,0
                10,50,200,100,0
                20,,200,100,0
                30,100,100,100,0
                40,100,100,80,0
                """)).isEqualToNormalizingNewlines(FORECAST_SCORES);
    }

    @Test
    void theLongLayoutScoresAlike() throws IOException {
        assertThat(forecasting().against("""
                time,node,measurement,value
                10,c1_11,P,50
                40,c1_11,P,100
                10,node:c11_1,P,200
                30,node:c11_1,P,100
                40,node:c11_1,P,100
                10,c3,P,100
                40,c3,P,80
                """)).isEqualToNormalizingNewlines(FORECAST_SCORES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            window,speed,heading;a,1,2;b,3,4 | --json     | choose one of its windows with --window: a, b
            window,speed,heading;a,1,2       | --window=c | choose one of its windows with --window: a
            speed,heading;1,north            | --json     | "north" is not a number
            time,x,y,z;10,1,1,1;40,1,1,1     | --json     | it has no reading for any forecast; name the events of this run
            time,x,y,z;10,1,1,1              | --shade=15 | must be between 0 and 1, but is 15.0
            """)
    void whatCannotBeScoredIsRefused(String reference, String option, String message) {
        assertThatThrownBy(() -> forecasting().against(reference.replace(';', '\n'), option))
                .hasMessageContaining(message);
    }

    private Scoring moving() {
        return new Scoring(folder)
                .result(1, "interim", 0, 10, "'speed':8,'heading':350")
                .result(1, "interim", 10, 20, "'speed':9,'heading':10")
                .result(2, "interim", 10, 20, "'speed':40,'heading':30");
    }

    private Scoring forecasting() {
        String both = "'speed':1,'heading':2,'forecastTime':40,";
        return new Scoring(folder)
                .result(1, "interim", 10, 20, both + "'forecast':{'node:c1_11':100,'node:c11_1':140}")
                .result(
                        2,
                        "interim",
                        10,
                        20,
                        both + "'forecast':{'node:c11_1':100},'secondsToShade':{'node:c11_1':25}");
    }
}
