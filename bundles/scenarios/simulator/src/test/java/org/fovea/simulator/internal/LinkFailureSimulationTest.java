package org.fovea.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class LinkFailureSimulationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Geant2012", "Renater2010", "Uninett2010"})
    void reroutingGivesTheReferenceLoads(String name) throws IOException {
        Path map = Path.of(System.getProperty("fovea.data"), "topologies", name);
        assumeTrue(Files.isDirectory(map), "skipped, since there is no map at " + map);
        Cabling cabling = new Cabling(MapReader.read(map), Cabling.Metric.HOPS, new SplittableRandom(1));
        List<String> ports =
                IntStream.range(0, cabling.ports()).mapToObj(cabling::portName).toList();
        Map<Integer, double[]> loads = new HashMap<>();
        List<String> rows = Files.readAllLines(map.resolve("reference_failures.csv"));
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("[,|]", -1);
            int failed = ports.indexOf("net:interface_" + cells[0] + "_" + cells[1]) / 2;
            double[] after =
                    loads.computeIfAbsent(failed, cable -> cabling.loads((source, target) -> 1, Set.of(cable)));
            assertThat(after[ports.indexOf("net:interface_" + cells[2] + "_" + cells[3])])
                    .isCloseTo(Double.parseDouble(cells[5]), within(0.001));
        }
        assertThat(loads).hasSize(5);
    }

    @Test
    void theSeedDecidesEveryByte() throws IOException {
        String options = "--routers 8 --failures 2 --unrelated surge --repair-after 1m --seed ";
        Path first = simulate(options + 7, "first");
        Path again = simulate(options + 7, "again");
        for (String name : List.of("knowledge.ttl", "events.csv", "truth.jsonl")) {
            assertThat(again.resolve(name)).hasSameBinaryContentAs(first.resolve(name));
        }
        assertThat(Files.mismatch(simulate(options + 8, "other").resolve("events.csv"), first.resolve("events.csv")))
                .isNotNegative();
    }

    @Test
    void theTruthListsExactlyTheCountersWhoseRateChanged() throws IOException {
        Path out = simulate("--noise 0 --zero-readings 0 --missing-readings 0 --down-ports 0 --no-states", "out");
        Map<String, List<Long>> counters = new HashMap<>();
        Files.readAllLines(out.resolve("events.csv")).stream().skip(1).forEach(row -> {
            String[] cells = row.split(",", -1);
            counters.computeIfAbsent(cells[1] + " sent", key -> new ArrayList<>())
                    .add(Long.valueOf(cells[2]));
            counters.computeIfAbsent(cells[1] + " received", key -> new ArrayList<>())
                    .add(Long.valueOf(cells[3]));
        });
        counters.values().removeIf(counts -> {
            long before = counts.get(50) - counts.get(0);
            return Math.abs(counts.get(119) - counts.get(69) - before) <= 0.15 * before;
        });
        String alarms = Files.readString(out.resolve("truth.jsonl")).replaceAll("(?s).*\"alarms\":\\[\"|\"].*", "");

        assertThat(alarms.split("\",\"", -1))
                .hasSizeGreaterThan(4)
                .containsExactlyInAnyOrderElementsOf(counters.keySet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --unrelated storm         | must be one of none, link, surge, drop, but is storm
            --routing miles           | must be one of hops, length, random, but is miles
            --noise 3                 | must be between 0 and 0.5, but is 3
            --routers 2               | must be between 3 and 2000, but is 2
            --routers 3 --failures 9  | asks for more failures than this network has links
            --routers 9 --map m       | cannot go with --map, which has its own routers
            """)
    void badOptionsAreRefused(String options, String message) {
        assertThatThrownBy(() -> simulate(options, "out"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private Path simulate(String options, String name) {
        Path out = folder.resolve(name);
        LinkFailureCommand command = new LinkFailureCommand();
        new CommandLine(command)
                .setOut(new PrintWriter(new StringWriter()))
                .parseArgs(Stream.concat(Stream.of(options.split(" ")), Stream.of("--out", out.toString()))
                        .toArray(String[]::new));
        command.call();
        return out;
    }
}
