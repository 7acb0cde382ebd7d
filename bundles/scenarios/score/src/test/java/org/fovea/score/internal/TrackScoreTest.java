package org.fovea.score.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackScoreTest {
    /** Cloud 1 moves a thousandth of a degree north in 10 s. Cloud 2 joins it on panel b, and leaves again. */
    private static final String TRUTH = """
            {'type':'header','version':1,'scenario':'clouds'}
            {'type':'cloud','time':0,'cloud':1,'lat':0,'lon':0,'panels':['f:a']}
            {'type':'cloud','time':0,'cloud':2,'lat':0,'lon':0,'panels':['f:x']}
            {'type':'cloud','time':10,'cloud':1,'lat':0.001,'lon':0,'panels':['f:b']}
            {'type':'cloud','time':10,'cloud':2,'lat':0,'lon':0,'panels':['f:b','f:y']}
            {'type':'cloud','time':20,'cloud':1,'lat':0.002,'lon':0,'panels':['f:c']}
            {'type':'cloud','time':20,'cloud':2,'lat':0,'lon':0,'panels':['f:z']}
            """;

    @TempDir
    Path folder;

    @Test
    void thePositionIsHeldAgainstTheCentreInTheMiddleOfTheFrame() throws IOException {
        Scoring scoring = new Scoring(folder)
                .result(1, "interim", 0, 10, "'shadedNodes':['f:a'],'position':{'lat':0.0015,'lon':0}")
                .result(2, "interim", 0, 10, "'verifiedNodes':['f:broken'],'resLat':0,'resLon':0");
        assertThat(scoring.against(TRUTH))
                .contains("found 1, missed 1, false 1", "Delay in seconds: median 10", "in metres: median 111.2");
    }

    @Test
    void aFalseEndingTakesBackOnlyWhatCameSinceTheSituationWasResumed() throws IOException {
        Scoring scoring = new Scoring(folder)
                .result(1, "interim", 0, 10, "'dark':['f:a']")
                .result(1, "final", 0, 10, "")
                .result(1, "interim", 20, 30, "'dark':['f:broken']")
                .result(1, "interim", 30, 40, "'dark':['f:broken']")
                .result(1, "false", 30, 40, "");
        assertThat(scoring.against(TRUTH)).contains("found 1, missed 1, false 0");
    }

    /** Each situation's panels in the frames from 0, 10 and 20 s. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            each keeps its cloud          | a by c, x by z       | 0
            they swap                     | a by z, x by c       | 2
            one merges and comes back new | a by c, x - -, - - z | 1
            a fragment beside the holder  | a b c, - b -         | 0
            """)
    void identitySwitchesAreCountedByCloud(String what, String situations, int switches) throws IOException {
        Scoring scoring = new Scoring(folder);
        int number = 0;
        for (String situation : situations.split(", ", -1)) {
            number++;
            List<String> frames = List.of(situation.split(" "));
            for (int frame = 0; frame < frames.size(); frame++) {
                if (!frames.get(frame).equals("-")) {
                    String nodes = String.join("','", frames.get(frame).split(""));
                    scoring.result(number, "interim", 10L * frame, 10L * frame + 10, "'dark':['" + nodes + "']");
                }
            }
        }
        assertThat(scoring.against(TRUTH)).contains("identity switches " + switches);
    }
}
