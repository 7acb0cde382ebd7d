package org.fovea.score.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailureScoreTest {
    private static final String LOG = """
            time,event,device,interface
            1970-01-01T00:01:40Z,shutdown_interface,a,eth0/1
            1970-01-01T00:10:00Z,enable_interface,a,eth0/1
            """;

    @TempDir
    Path folder;

    @Test
    void aLoggedShutdownIsFoundAndItsRepairIsNoFailure() throws IOException {
        assertThat(new Scoring(folder)
                        .result(1, "final", 90, 112, "'rootCause':'node:a/eth0/1'")
                        .against(LOG))
                .contains("found 1, missed 0, false 0", "median 12", "right 1, of 1");
    }

    @Test
    void theFarEndFindsTheFailureButIsNotItsRootCause() throws IOException {
        assertThat(new Scoring(folder)
                        .result(
                                1,
                                "final",
                                90,
                                112,
                                "'rootCause':'node:b/7','failedPorts':['node:a/eth0/1','node:b/7']")
                        .result(2, "final", 90, 112, "'rootCause':'node:c/7'")
                        .against(LOG))
                .contains("found 1, missed 0, false 1", "right 0, of 1", "Put the failure of a/eth0/1 down to b/7");
    }

    @Test
    void anAlarmInWhichAFailureHasOnlyAPartCountsNeitherWay() throws IOException {
        assertThat(new Scoring(folder)
                        .result(1, "final", 90, 112, "'rootCause':'n:q'," + alarms("n:p", "n:shared", "n:wrong"))
                        .against("""
                                {'type':'header','version':1,'scenario':'link-failure'}
                                {'type':'link-failure','time':100,'ports':['n:p','n:q'],\
                                'alarms':['n:p sent','n:q sent','n:r sent'],'alsoAffected':['n:shared sent']}
                                """))
                .contains("right 1, of 1", "right 1, wrong 1, missed 2");
    }

    @Test
    void rateChangesMatchByPortAndDirection() throws IOException {
        assertThat(new Scoring(folder)
                        .result(1, "final", 90, 112, "'rootCause':'node:a/1'," + alarms("node:a/1", "node:a/2"))
                        .against("device,interface,direction\na,1,sent\na,2,received\n"))
                .contains("right 1, wrong 1, missed 1");
    }

    private static String alarms(String... ports) {
        return Stream.of(ports)
                .map(port -> "{'port':'" + port + "','direction':'sent'}")
                .collect(Collectors.joining(",", "'alarms':[", "]"));
    }
}
