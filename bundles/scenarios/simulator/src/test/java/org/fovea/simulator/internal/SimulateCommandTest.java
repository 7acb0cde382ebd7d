package org.fovea.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SimulateCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"clouds --duration 1h", "dos"})
    void theSeedDecidesEveryByte(String scenario) throws IOException {
        Path first = simulate(scenario + " --seed 7", "first");
        Path again = simulate(scenario + " --seed 7", "again");
        Path other = simulate(scenario + " --seed 8", "other");
        for (String name : List.of("knowledge.ttl", "events.csv", "truth.jsonl")) {
            assertThat(again.resolve(name)).hasSameBinaryContentAs(first.resolve(name));
        }
        assertThat(lines(other, "events.csv")).isNotEqualTo(lines(first, "events.csv"));
    }

    @Test
    void aPanelIsDarkExactlyWhenTheTruthSaysSo() throws IOException {
        Path out = simulate("clouds --clouds 5 --failing-panels 4", "out");
        List<String> rows = lines(out, "events.csv");
        String[] panels = rows.get(0).split(",");
        Deque<String> truth = new ArrayDeque<>(lines(out, "truth.jsonl"));
        assertThat(truth.remove()).startsWith("{\"type\":\"header\",\"version\":1,\"scenario\":\"clouds\"");
        Map<String, List<String>> causes = new HashMap<>();
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",");
            while (!truth.isEmpty() && field(truth.element(), "time").equals(cells[0])) {
                String line = truth.remove();
                causes.put(line.contains("failure") ? line : field(line, "cloud"), all("panel_\\d+", line));
            }
            assertThat(IntStream.range(1, cells.length)
                            .filter(i -> Double.parseDouble(cells[i]) < 30)
                            .mapToObj(i -> panels[i])
                            .collect(Collectors.toSet()))
                    .isEqualTo(causes.values().stream().flatMap(List::stream).collect(Collectors.toSet()));
        }
        assertThat(truth).isEmpty();
        assertThat(causes).hasSize(9);
    }

    @Test
    void aCloudGoesWhereItHeadsAtItsSpeed() throws IOException {
        List<String> truth =
                lines(simulate("clouds --clouds 1 --failing-panels 0 --heading 0 --speed 0.1", "out"), "truth.jsonl");
        String first = truth.get(1);
        String last = truth.get(truth.size() - 1);
        assertThat(field(last, "lon")).isEqualTo(field(first, "lon"));
        assertThat(change(first, last, "lat") * 111_195 / change(first, last, "time"))
                .isBetween(0.0999, 0.1001);
    }

    @Test
    void theLongLayoutHasARowForEachReading() throws IOException {
        Path out = simulate(
                "clouds --layout long --columns 2 --rows 1 --clouds 0 --failing-panels 0 --noise 0 --duration 1 --interval 500ms",
                "out");
        assertThat(lines(out, "events.csv"))
                .containsExactly(
                        "time,node,measurement,value",
                        "1700000000,panel_0,PVPowerProduced,100",
                        "1700000000,panel_1,PVPowerProduced,100",
                        "1700000000.5,panel_0,PVPowerProduced,100",
                        "1700000000.5,panel_1,PVPowerProduced,100");
        assertThat(out.resolve("knowledge.ttl")).content().contains("hasLat 47.4000000 ; smartgrid:hasLon 7.9020000");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void anInterfaceIsFloodedExactlyWhenTheTruthSaysSo(int seed) throws IOException {
        Path out = simulate("dos --attacks 3 --entry-points 3 --seed " + seed, "out");
        Set<String> expected = new HashSet<>();
        for (String attack : lines(out, "truth.jsonl").subList(1, 4)) {
            for (long time = Long.parseLong(field(attack, "time"));
                    time < Long.parseLong(field(attack, "end"));
                    time += 10) {
                for (String port : all("net:interface_\\w+", attack)) {
                    expected.add(time + "," + port);
                }
            }
        }
        assertThat(lines(out, "events.csv").stream()
                        .skip(1)
                        .map(row -> row.split(","))
                        .filter(row -> row[2].equals("trafficIn") && Double.parseDouble(row[3]) > 1000)
                        .map(row -> row[0] + "," + row[1])
                        .collect(Collectors.toSet()))
                .isNotEmpty()
                .isEqualTo(expected);
    }

    @Test
    void aMapGivesTheNetwork() throws IOException {
        Files.writeString(folder.resolve("nodes.csv"), "\uFEFFNode;Place\r\nNew York;x\r\nb;y\r\nalone;z\r\n");
        Files.writeString(folder.resolve("links.csv"), "source,target\nNew York,b\nb,New York\n");
        Path out = simulate("dos --attacks 1 --entry-points 1 --map " + folder, "out");
        assertThat(lines(out, "truth.jsonl").get(1)).isEqualTo("""
                {"type":"attack","time":1700000900,"end":1700001200,"attack":1,"victim":"net:node_b",\
                "origins":["net:node_New-York"],"paths":[["net:node_New-York","net:node_b"]],\
                "interfaces":["net:interface_b_New-York"],"rate":2000}""");
    }

    @Test
    void aLinkToNowhereIsRefusedWithItsLine() throws IOException {
        Files.writeString(folder.resolve("nodes.csv"), "node\na\nb\n");
        Files.writeString(folder.resolve("links.csv"), "source,target\na,b\nb,c\n");
        assertThatThrownBy(() -> simulate("dos --map " + folder, "out"))
                .hasMessage(folder.resolve("links.csv") + ":3:1: c is not in nodes.csv [unknown-node]");
    }

    @Test
    void onlyAnEarlierSimulationIsOverwritten() throws IOException {
        simulate("dos", "out");
        Path out = simulate("dos", "out");
        Files.delete(out.resolve("truth.jsonl"));
        assertThatThrownBy(() -> simulate("dos", "out")).hasMessageContaining("which no simulation wrote");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clouds --rows 0 | --rows: must be between 1 and 1000000, but is 0
            clouds --rows 2000 --columns 2000 | --columns times --rows: must be between 1 and 1000000, but is 4000000
            clouds --depth NaN | --depth: must be between 0 and 1, but is NaN
            clouds --failing-panels 281 | --failing-panels: must be between 0 and 280, but is 281
            clouds --interval soon | --interval: must be a duration such as 30s, 10m or 2h, from 1ms to 3660d, but is soon
            clouds --duration 30s | --duration: must hold at least two readings at an --interval of 30s
            clouds --layout tall | --layout: must be wide or long, but is tall
            dos --routing fast | --routing: must be hops or length, but is fast
            dos --attacks 0 --silent 1 | --silent: the attacks pass only 0 inner routers besides their victims
            dos --stagger 900 | --stagger: an entry point would start after its attack has ended
            dos --routers 5 --map x | --routers: cannot go with --map, which has its own routers
            dos --routers 3 --entry-points 3 | --entry-points: no router can be reached from 3 edge routers
            """)
    void aBadOptionIsRefusedBeforeAnythingIsWritten(String arguments, String message) {
        assertThatThrownBy(() -> simulate(arguments, "out"))
                .isInstanceOf(InputException.class)
                .hasMessage(message + " [bad-option]");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private Path simulate(String arguments, String name) {
        Path out = folder.resolve(name);
        CommandLine command = new CommandLine(new SimulateCommand()).setOut(new PrintWriter(new StringWriter()));
        List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
        words.addAll(List.of("--out", out.toString()));
        Object scenario = command.parseArgs(words.toArray(String[]::new))
                .subcommand()
                .commandSpec()
                .userObject();
        assertThat(scenario instanceof DosCommand dos ? dos.call() : ((CloudsCommand) scenario).call())
                .isZero();
        return out;
    }

    private static List<String> lines(Path out, String name) throws IOException {
        return Files.readAllLines(out.resolve(name));
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group())
                .toList();
    }

    private static String field(String line, String key) {
        return all("(?<=\"" + key + "\":)[^,}]+", line).get(0);
    }

    private static double change(String first, String last, String key) {
        return Double.parseDouble(field(last, key)) - Double.parseDouble(field(first, key));
    }
}
