package org.fovea.benchmarks.measure;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark in a JVM of its own, with the collector and the heap limit that bin/fovea uses. */
public final class Jmh {
    private Jmh() {}

    public static Sample nanosPerCall(Class<?> type, String method, Map<String, ?> parameters, Effort effort) {
        TimeValue length = TimeValue.milliseconds(effort.iteration().toMillis());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(type.getName() + "." + method) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgsAppend(
                        "-XX:+UseParallelGC",
                        "-Xms" + effort.megabytes() + "m",
                        "-Xmn" + effort.megabytes() / 2 + "m",
                        "-XX:MaxRAMPercentage=50",
                        "-XX:+AlwaysPreTouch")
                .warmupIterations(effort.warmups())
                .warmupTime(length)
                .measurementIterations(effort.iterations())
                .measurementTime(length)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach((name, value) -> options.param(name, value.toString()));
        try {
            return Sample.of(new Runner(options.build())
                    .runSingle().getBenchmarkResults().stream()
                            .flatMap(fork -> fork.getIterationResults().stream())
                            .mapToDouble(
                                    iteration -> iteration.getPrimaryResult().getScore())
                            .toArray());
        } catch (RunnerException e) {
            throw new IllegalStateException(type.getSimpleName() + "." + method + " failed with " + parameters, e);
        }
    }
}
