package org.fovea.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.karaf.shell.support.CommandException;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.source.Document;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Playing and replaying are tested in a real Karaf. */
class CommandsTest {
    private static final Path SCENARIO = Path.of(System.getProperty("fovea.root"), "itests/karaf/src/test/scenario");

    @TempDir
    Path home;

    private final Map<Class<?>, Object> services = new HashMap<>();
    private Rig rig;
    private Console console;

    @BeforeEach
    void startAThaw() throws Exception {
        rig = Rig.start(home);
        services.putAll(Map.of(
                Deployments.class, rig.deployments(),
                Programs.class, rig.programs(),
                Operations.class, rig.operations(),
                Monitor.class, rig.monitor(),
                Intake.class, rig.intake(),
                OutputStore.class, rig.output()));
        console = new Console(services, SCENARIO);
        assertThat(console.run("deploy-knowledge cold-store.ttl"))
                .isEqualTo("Deployed cold-store.ttl. The knowledge declares 3 streams.\n");
        assertThat(console.run("deploy thaw.sptl")).isEqualTo("thaw.sptl is active.\n");
        send("feed", "600,north_1,Temperature,-5");
        assertThat(console.run("advance 1970-01-01T00:11:00Z"))
                .isEqualTo("The watermark is at 1970-01-01T00:11:00Z.\n");
    }

    @AfterEach
    void stop() {
        console.close();
        rig.close();
    }

    @Test
    void aProgramIsDeployedListedAndRemoved() throws Exception {
        Path file = Files.writeString(home.resolve("p.yaml"), "log results:Thew");

        assertThat(console.run("deploy-program --name p --set add=1 pipeline " + file))
                .contains("warning: there is no template \"Thew\"")
                .endsWith("p is active.\n");
        assertThat(console.run("deploy-program eml " + file)).startsWith("p.yaml is waiting: it waits for a bundle");
        assertThat(console.run("programs --no-format"))
                .startsWith("p\tpipeline\tactive\t")
                .hasLineCount(2);
        assertThat(console.complete("remove-program p.")).containsExactly("p.yaml");
        assertThat(console.run("remove-program p")).isEqualTo("Removed p.\n");
        assertThatThrownBy(() -> console.run("remove-program p")).hasMessageContaining("program");
        assertThatThrownBy(() -> console.run("deploy-program pipelin " + file)).hasMessageContaining("pipeline");
    }

    @Test
    void theTablesShowALiveSituation() throws Exception {
        assertThat(console.run("templates")).containsPattern("thaw.sptl . Thaw +. active");
        assertThat(console.run("knowledge --no-format")).startsWith("cold-store.ttl\t");
        assertThat(console.run("situations --no-format thaw.sptl"))
                .isEqualTo("Thaw\t1\tlive\t1970-01-01T00:10:00Z\t2\t1970-01-01T00:12:00Z\t1\t\tstore:north_1\n");
        assertThat(console.run("results --no-format Thaw 1").replace(" ", ""))
                .isEqualTo("Thaw/1/1\tinterim\t1\t1970-01-01T00:11:00Z\t\t{\"warm\":[\"store:north_1\"]}\n");
        assertThat(console.run("areas --no-format"))
                .isEqualTo(
                        "Thaw\t1\t2\t1970-01-01T00:11:00Z\t1970-01-01T00:12:00Z\tstore:north_1\tstore:north_1, store:north_2\n");
        assertThat(console.run("streams --no-format north"))
                .isEqualTo("store:north_1\tTemperature\t1970-01-01T00:10:00Z\t-5.0\nstore:north_2\tTemperature\t\t\n");
        assertThat(console.run("streams -n 1")).endsWith("There are more; --limit shows them.\n");
        assertThat(console.run("sources --no-format")).startsWith("test/feed\t1970-01-01T00:10:00Z\t");
        assertThat(console.run("statistics --no-format")).contains("events accepted\t1\n", "live situations\t1\n");
    }

    @Test
    void actionsTakeEffectAndAreJournalled() throws Exception {
        console.run("acknowledge --note 'on my way' Thaw 1");
        console.run("close Thaw 1");
        console.run("mute --for 1h -m defrosting north_1 south_1");
        console.run("unmute south_1");

        assertThat(console.run("situations")).startsWith("No situation is live");
        assertThat(console.run("situations -a --no-format"))
                .startsWith("Thaw\t1\tclosed\t")
                .contains("\tshell\t");
        assertThat(console.run("mutes --no-format"))
                .startsWith("store:north_1\t1970-01-01T01:11:00Z\t")
                .contains("defrosting")
                .hasLineCount(1);
        assertThat(console.run("journal --no-format --limit 4").lines().map(line -> line.split("\t")[4]))
                .containsExactly("acknowledge", "close", "mute", "unmute");
        assertThatThrownBy(() -> console.run("close Thaw 1"))
                .hasMessage("Thaw: situation 1 has already ended [ended-situation]");

        console.run("remove thaw.sptl");
        console.run("remove-knowledge cold-store.ttl");
        assertThat(console.run("templates") + console.run("knowledge"))
                .isEqualTo("No template is deployed.\nNo knowledge is deployed.\n");
        assertThat(console.run("results Thaw 1")).contains("closed");
    }

    @Test
    void sparqlShowsEveryVariable() throws Exception {
        assertThat(console.run("sparql --no-format -n 2 'SELECT * { ?f store:cooledBy ?by } ORDER BY ?f'"))
                .isEqualTo("store:north_1\tstore:north\nstore:north_2\tstore:north\n");
    }

    @Test
    void namesThatLookLikeNumbersStayAsTyped() throws Exception {
        Files.writeString(home.resolve("ids.csv"), "id,measurements\n007,power\n1.50,power\n");
        console.run("deploy-knowledge " + home.resolve("ids.csv"));

        assertThat(console.run("mute 007 1.50")).isEqualTo("Muted 007, 1.50.\n");
    }

    @Test
    void nobodysTextCanSteerTheTerminal() throws Exception {
        String text = "\u001b[2J\u009b\u202e\u0007";
        send("a" + text, "700,x" + text + ",Temperature,1");
        rig.operations().mute(List.of("north_1"), null, "two\nlines" + text, "who" + text);
        Files.writeString(home.resolve("odd.sptl"), "name \"a\";\n" + text);

        for (String command : List.of("set-aside", "set-aside --no-format", "journal", "mutes")) {
            assertThat(console.run(command))
                    .contains("\\u001b[2J\\u009b\\u202e\\u0007")
                    .doesNotContain("\u001b", "\u009b", "\u202e", "\u0007");
        }
        assertThat(console.run("mutes --no-format")).hasLineCount(1);
        assertThatThrownBy(() -> console.run("deploy " + home.resolve("odd.sptl")))
                .isInstanceOfSatisfying(
                        CommandException.class,
                        e -> assertThat(e.getNiceHelp())
                                .startsWith("odd.sptl:2:1: ")
                                .doesNotContain("\u001b", "\u009b", "\u202e"));
    }

    @Test
    void errorsNameTheirPlaceAndCause() {
        Map<String, String> errors = new LinkedHashMap<>();
        errors.put("deploy none.sptl", SCENARIO.resolve("none.sptl") + ": no such file [unreadable-file]");
        errors.put("deploy --set drop thaw.sptl", "--set: expected NAME=VALUE, but got 'drop' [bad-option]");
        errors.put(
                "remove thaw.spt",
                "thaw.spt: there is no template of this name [unknown-name]\n    hint: did you mean thaw.sptl?");
        errors.put(
                "situations Clouds",
                "Clouds: there is no template of this name [unknown-name]\n    hint: there are Thaw");
        errors.put("results Thaw 7", "Thaw: there is no situation 7 [unknown-situation]");
        errors.put("mute north_1 --for 2h", "--for: options go before the arguments [bad-option]");
        errors.put(
                "mute --for 2 north_1", "--for: expected a duration such as 90s, 30m or 2h, but got '2' [bad-option]");
        errors.put("journal --limit 0", "--limit: expected a number from 1 to 100000, but got '0' [bad-option]");
        errors.put(
                "advance 31/01/2024",
                "time: expected Unix seconds or a time such as 2024-01-31T15:00:00Z, but got '31/01/2024' [bad-option]");
        errors.put("play --speed fast a.csv", "--speed: expected a number above 0 or max, but got 'fast' [bad-option]");
        errors.put(
                "plays", "fovea: the service Player is not there (fovea:health and scr:list may say why); try again");

        errors.forEach((command, message) -> assertThatThrownBy(() -> console.run(command))
                .isInstanceOf(CommandException.class)
                .hasMessage(message));
        assertThatThrownBy(() -> console.run("sparql '?VALUE a nope:X'"))
                .hasMessageStartingWith("query:1:")
                .hasMessageContaining("nope");
    }

    @Test
    void theTabKeyOffersWhatTheServerKnows() throws Exception {
        assertThat(console.complete("remove th")).contains("thaw.sptl");
        assertThat(console.complete("close T")).contains("Thaw");
        assertThat(console.complete("close Thaw ")).contains("1");
        assertThat(console.complete("mute store:n"))
                .contains("store:north_1", "store:north_2")
                .doesNotContain("store:south_1");

        services.clear();
        assertThat(console.complete("remove th")).doesNotContain("thaw.sptl");
        assertThat(console.run("health --no-format")).isEqualTo("runtime\tdown\tthe live runtime is not running\n");
    }

    private void send(String source, String row) {
        Document body = new Document("row", row.getBytes(UTF_8));
        rig.intake().submit(new Intake.Submission(new Intake.Source("test", source), null, MessageFormat.CSV, body));
    }
}
