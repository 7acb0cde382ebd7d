package org.fovea.jms.internal.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Single quotes stand for double ones, and backticks for single ones. */
class MappingTest {
    private static final Instant ARRIVAL = Instant.parse("2024-10-27T01:31:00Z");
    private static final String BARE =
            "'topic': 'roof/{panel}/{kind}', 'node': 'panel_{panel}', 'measurement': '{kind}', 'value': '$'";
    private static final String SEVERAL =
            "'topic': 'tele/#', 'node': '$.id', 'time': '$.t', 'values': {'Power': '$.e.w[1]', 'Flow': '$[`a.b`]'}";
    private static final String EACH = "'topic': 'gw/{gw}', 'source': '{gw}', 'each': '$.all', 'node': '{gw}_{@.n}',"
            + " 'time': '$.t', 'value': '@.v'";
    private static final String LOCAL =
            "'topic': 'a', 'node': 'n', 'time': '$.t', 'timezone': 'Europe/Zurich', 'value': '$.v'";

    static Stream<Arguments> messages() {
        String arrived = "{'time':'2024-10-27T01:31:00Z','node':'panel_7','measurement':'Power','value':";
        return Stream.of(
                Arguments.of(BARE, "roof/7/Power", "21.50", arrived + "21.50}"),
                Arguments.of(BARE, "roof/7/Power", "\uFEFF -1e3\r\n\0", arrived + "-1e3}"),
                Arguments.of(BARE, "roof/7/Power", "ON", arrived + "'ON'}"),
                Arguments.of(BARE, "roof/7/Power", "'ON'", arrived + "'ON'}"),
                Arguments.of(BARE, "roof/7/Power", "{'a': [true, null, NaN]}", arrived + "{'a':[true,null,'NaN']}}"),
                Arguments.of(
                        SEVERAL,
                        "tele/x/y",
                        "{'id': 12, 't': 1700000000123, 'e': {'w': [1, 2]}, 'a.b': null}",
                        "{'time':1700000000123,'node':'12','measurement':'Power','value':2}\n"
                                + "{'time':1700000000123,'node':'12','measurement':'Flow','value':null}"),
                Arguments.of(
                        SEVERAL,
                        "tele",
                        "{'id': 'a', 't': 1, 'a.b': 3}\n{'id': 'b', 't': 2, 'a.b': 4}",
                        "{'time':1,'node':'a','measurement':'Flow','value':3}\n"
                                + "{'time':2,'node':'b','measurement':'Flow','value':4}"),
                Arguments.of(
                        EACH,
                        "gw/east",
                        "{'t': 5, 'all': [{'n': 1, 'v': 2}, {'n': '{gw}', 'v': 3}]}",
                        "{'time':5,'node':'east_1','value':2}\n{'time':5,'node':'east_{gw}','value':3}"),
                Arguments.of(
                        LOCAL,
                        "a",
                        "{'t': '2024-07-01 12:00', 'v': 1}",
                        "{'time':'2024-07-01T10:00:00Z','node':'n','value':1}"),
                Arguments.of(
                        LOCAL,
                        "a",
                        "{'t': '2024-10-27T02:30:00', 'v': 1}",
                        "{'time':'2024-10-27T01:30:00Z','node':'n','value':1}"),
                Arguments.of(
                        LOCAL,
                        "a",
                        "{'t': '2024-07-01T12:00Z', 'v': 1}",
                        "{'time':'2024-07-01T12:00Z','node':'n','value':1}"));
    }

    @ParameterizedTest
    @MethodSource("messages")
    void makesEvents(String rule, String topic, String body, String events) {
        Mapped mapped = apply(rule, topic, quoted(body));
        assertThat(mapped.fault()).isNull();
        assertThat(mapped.events()).isEqualTo(quoted(events) + "\n");
    }

    static Stream<Arguments> misfits() {
        return Stream.of(
                Arguments.of(BARE, "roof/7/P", " ", "the message is empty"),
                Arguments.of(BARE, "roof/7/P", "{'a': 1", "the message is not JSON: the text ends too early"),
                Arguments.of(
                        BARE,
                        "roof/7/P",
                        "[".repeat(100_000),
                        "the message is not JSON: Document nesting depth (31) exceeds the maximum allowed (30)"),
                Arguments.of(
                        BARE, "roof/7/P", "1".repeat(2 << 20), "a device`s message may have at most 1048576 bytes"),
                Arguments.of(SEVERAL, "tele", "{'id': 1}", "the message has no $.t"),
                Arguments.of(SEVERAL, "tele", "{'id': [], 't': 1}", "$.id is neither a text nor a number"),
                Arguments.of(SEVERAL, "tele", "{'id': 1, 't': 1}", "the message has no $.e.w[1] or $[`a.b`]"),
                Arguments.of(EACH, "gw/a", "{'all': 3}", "$.all is not an array"),
                Arguments.of(
                        LOCAL,
                        "a",
                        "{'t': '2024-03-31T02:30', 'v': 1}",
                        "a change of clocks skipped 2024-03-31T02:30 in Europe/Zurich"));
    }

    @ParameterizedTest(name = "{3}")
    @MethodSource("misfits")
    void saysWhyAMessageDoesNotFit(String rule, String topic, String body, String reason) {
        Mapped mapped = apply(rule, topic, quoted(body));
        assertThat(mapped.events()).isEmpty();
        assertThat(mapped.fault()).startsWith(quoted(reason) + " (mapping for ");
    }

    @Test
    void keepsTheReadingsThatFit() {
        assertThat(apply(EACH, "gw/a", quoted("{'t': 5, 'all': [{'n': 1, 'v': 2}, {'v': 3}, 4]}")))
                .isEqualTo(new Mapped(
                        "a",
                        quoted("{'time':5,'node':'a_1','value':2}\n"),
                        "reading 2: the message has no @.n; 2 of 3 readings are left out (mapping for gw/{gw})"));
    }

    @Test
    void theFirstRuleThatMatchesWinsAndAWildcardLeavesTheUsualTopicsAlone() {
        Mapping mapping = read("'topic': '+/LWT', 'ignore': true}, {'topic': '#', 'node': 'n', 'value': '$'");
        byte[] body = {'1'};
        assertThat(mapping.filters()).containsExactly("+/LWT", "#");
        assertThat(mapping.apply("a/LWT", false, body, ARRIVAL)).isEqualTo(new Mapped("+/LWT", "", null));
        assertThat(mapping.apply("a/LWT/b", false, body, ARRIVAL).source()).isEqualTo("#");
        assertThat(mapping.apply("fovea/events", true, body, ARRIVAL)).isNull();
        assertThat(read(BARE).apply("roof/7", false, body, ARRIVAL)).isNull();
    }

    @Test
    void whateverADeviceSendsStaysOneValueOfOneEvent() throws Misfit {
        Random random = new Random(5);
        Mapping mapping = read(BARE);
        for (int i = 0; i < 2000; i++) {
            String part = noise(random);
            String body = "x" + noise(random) + "x";
            String events = mapping.apply("roof/" + part + "/P", false, body.getBytes(StandardCharsets.UTF_8), ARRIVAL)
                    .events();
            List<Json> read = Payloads.read(events.getBytes(StandardCharsets.UTF_8));
            assertThat(read).hasSize(1);
            assertThat(read.get(0).fields().get("node").text()).isEqualTo("panel_" + part);
            assertThat(read.get(0).fields().get("value").text()).isEqualTo(body);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'node': 'n' | 2:1: a device needs 'topic'
            'topic': 'a', 'value': '$' | 2:1: a device needs 'node'
            'topic': 'a', 'node': 'n' | 2:1: a device needs 'value'
            'topic': 'a', 'what': 1 | 2:24: 'what' is not a key of a device; the keys are topic, node, measurement, value, values, time, timezone, each, source, ignore
            'topic': 'a/#/b' | 2:11: # may only be the last part of a topic
            'topic': 'p_{id}' | 2:11: 'p_{id}' cannot be matched; +, # and {name} each stand alone between slashes
            'topic': '{a}/{a}' | 2:11: the topic has two parts called {a}
            'topic': 7 | 2:11: 'topic' must be a text in quotes, and not an empty one
            'topic': 'a', 'node': '{id}' | 2:24: the topic has no part {id}; a field of the message is written {$.id}
            'topic': 'a', 'node': '{id' | 2:24: a brace in '{id' has no partner
            'topic': 'a', 'node': '@.id' | 2:24: @ stands for an item of 'each', which this device lacks
            'topic': 'a', 'node': 'n', 'value': 'w' | 2:38: 'w' is no field; write $.w for a field of the message, or $ for all of it
            'topic': 'a', 'node': 'n', 'value': '$.a[*]' | 2:38: cannot read '[*]' in $.a[*]; a step is .name, [`name`] or [0]
            'topic': 'a', 'node': 'n', 'value': '$', 'values': {} | 2:53: 'values' takes the place of 'measurement' and 'value'
            'topic': 'a', 'node': 'n', 'time': '$', 'timezone': 'Mars' | 2:54: 'Mars' is no time zone like Europe/Zurich or +01:00
            'topic': 'a', 'topic': 'b' | 2:23: Duplicate field `topic`
            'topic': 'a' 'node': 'n' | 2:15: Unexpected character (`'`): was expecting comma to separate Object entries
            'topic': '+', 'ignore': true}, {'topic': '{a}', 'ignore': true | 2:33: an earlier device has the same topic; use 'values' for several
            """)
    void namesTheMistakeInARule(String rule, String message) {
        assertThat(mistake(file(rule))).isEqualTo("mapping.json:" + quoted(message) + " [bad-mapping]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~~ | 1:1: the file is empty
            [] | 1:1: the file must be an object in { }
            {'devices': []} | 1:1: the file needs 'version'
            {'version': 2, 'news': []} | 1:13: this release reads only version 1
            {'version': 1, 'devices': {}} | 1:27: 'devices' must be a list in [ ]
            {'version': 1, 'devices': []} {} | 1:31: there is more after the closing brace
            """)
    void namesTheMistakeInAFile(String text, String message) {
        assertThat(mistake(quoted(text))).isEqualTo("mapping.json:" + quoted(message) + " [bad-mapping]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void readsAFileAsEditorsSaveIt(String charset) throws IOException {
        String text =
                quoted("// Zähler\r\n{'version': '1', # now\r\n'devices': [{'topic': 'süd/+', 'ignore': true,},]}\r\n");
        assertThat(Mapping.read(new Document("m", text.getBytes(charset))).filters())
                .containsExactly("süd/+");
    }

    @Test
    void aMangledFileIsReadOrRefusedWithAPlace() {
        Random random = new Random(7);
        String good = file(String.join("}, {", BARE, SEVERAL, EACH, LOCAL));
        for (int i = 0; i < 3000; i++) {
            int at = random.nextInt(good.length());
            String mangled = good.substring(0, at)
                    + noise(random)
                    + good.substring(Math.min(good.length(), at + random.nextInt(9)));
            assertThat(mistake(mangled)).matches("(?s)|mapping.json:[0-9]+:[0-9]+: .+");
        }
    }

    @Test
    void theManualsExampleIsAMapping() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("fovea.root"), "docs/messaging.md"));
        Matcher example = Pattern.compile("(?s)```jsonc\n(.*?)```").matcher(manual);
        assertThat(example.find()).isTrue();
        assertThat(mistake(example.group(1))).isEmpty();
    }

    private static String noise(Random random) {
        String alphabet = "\"\\{}[],:$@.'\n ä1a";
        return random.ints(random.nextInt(6), 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    private static String mistake(String text) {
        try {
            Mapping.read(new Document("mapping.json", text.getBytes(StandardCharsets.UTF_8)));
            return "";
        } catch (InputException e) {
            return e.diagnostics().get(0).toString();
        }
    }

    private static Mapped apply(String rule, String topic, String body) {
        return read(rule).apply(topic, false, body.getBytes(StandardCharsets.UTF_8), ARRIVAL);
    }

    private static Mapping read(String rule) {
        return Mapping.read(new Document("mapping.json", file(rule).getBytes(StandardCharsets.UTF_8)));
    }

    private static String file(String rule) {
        return quoted("{'version': 1, 'devices': [\n{" + rule + "}]}");
    }

    private static String quoted(String text) {
        return text.replace('\'', '"').replace('`', '\'');
    }
}
