package org.fovea.simulator.internal;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import picocli.CommandLine.Option;

/** The options that say how hard attacks are to see. */
final class DosConditions {
    @Option(
            names = "--noise",
            paramLabel = "N",
            defaultValue = "20",
            description = "The most that usual traffic and packet size are off.")
    double noise;

    @Option(
            names = "--wobble",
            paramLabel = "SHARE",
            defaultValue = "0.1",
            description = "The most that an entry point's rate is off in a reading.")
    double wobble;

    @Option(
            names = "--uneven",
            description = "Interfaces have usual levels of their own, and routers report out of step.")
    boolean uneven;

    @Option(
            names = "--silent",
            paramLabel = "N",
            defaultValue = "0",
            description = "Inner routers on the attacks' paths that report nothing.")
    int silent;

    @Option(names = "--unmarked", description = "The knowledge tells neither edge routers nor victims.")
    boolean unmarked;

    void check() {
        Check.between("--noise", noise, 0, 199);
        Check.between("--wobble", wobble, 0, 1);
        Check.between("--silent", silent, 0, 1000);
    }

    Set<Integer> silentRouters(List<Attack> attacks, Set<Integer> edges, SplittableRandom random) {
        List<Integer> passed = attacks.stream()
                .flatMap(attack -> attack.branches().stream())
                .flatMap(branch -> branch.path().stream())
                .distinct()
                .filter(router ->
                        !edges.contains(router) && attacks.stream().noneMatch(attack -> attack.victim() == router))
                .toList();
        if (passed.size() < silent) {
            throw Check.refusal(
                    "--silent",
                    "the attacks pass only " + Readings.count(passed.size(), "inner router")
                            + " besides their victims");
        }
        return Set.copyOf(Readings.pick(random, passed, silent));
    }
}
