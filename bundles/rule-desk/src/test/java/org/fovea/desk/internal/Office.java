package org.fovea.desk.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.accounts.internal.AccountCommand;
import org.fovea.accounts.internal.HomeAccounts;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Intake;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.desk.internal.actions.Retry;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.live.internal.Rig;
import org.fovea.rules.internal.ApplicationLanguage;
import org.fovea.rules.internal.ApplicationService;
import org.fovea.rules.internal.entity.ScoreProvider;
import org.fovea.rules.model.Applications;
import org.fovea.web.internal.Client;
import org.fovea.web.internal.Client.Answer;
import org.fovea.web.internal.Front;
import org.fovea.webhooks.internal.AllowListedPoster;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Gives each test a live runtime with the application of jobs.yaml, and rule management behind the real listener. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class Office {
    static final String JOBS = "/api/desk/applications/jobs";
    static final String RULES = JOBS + "/rules";
    static final String BLOCKS = JOBS + "/spaces/runtime/blocks";
    static final String TEXT = resource("/jobs.yaml");

    @TempDir
    Path home;

    Rig rig;
    Channels channels;
    Desk desk;
    Retry.Backoff backoff = new Retry.Backoff(Duration.ofMillis(5), Duration.ofMillis(40));

    private final AllowListedPoster poster = new AllowListedPoster(Map.of());
    private final Map<String, String> tokens = new HashMap<>();
    private Front front;
    private long time = 1000;

    @BeforeEach
    void open() throws IOException {
        start();
        tokens.put("admin", Files.readString(home.resolve("admin.token")).strip());
        deploy(TEXT);
    }

    @AfterEach
    void close() {
        stop();
        poster.close();
    }

    void restart() {
        stop();
        start();
    }

    void deploy(String text) {
        rig.programs().put(ProgramSource.of(ProgramKind.APPLICATION, Rig.document("jobs", text)), "admin");
    }

    Client as(String account) {
        return front.client().withToken(tokens.get(account));
    }

    Client stranger() {
        return front.client();
    }

    Client account(String name, String role) {
        tokens.put(name, accountCommand("add", name, "--role=" + role));
        return as(name);
    }

    String accountCommand(String... arguments) {
        StringWriter out = new StringWriter();
        new CommandLine(new AccountCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(new StringWriter()))
                .execute(Stream.concat(Stream.of(arguments), Stream.of("--home=" + home))
                        .toArray(String[]::new));
        return out.toString().strip();
    }

    /** A new account with one grant in the application, of which these are the other members. */
    Client user(String name, String grant) {
        account(name, "operator");
        as("admin")
                .put("/api/desk/rights/" + name, json("{'grants': [{'application': 'jobs', " + grant + "}]}"))
                .is(200);
        return as(name);
    }

    Client operator(String name) {
        return user(name, "'space': 'runtime', 'role': 'operator'");
    }

    /** Saves a rule, and returns its path. */
    static String create(Client client, String draft) {
        return RULES + "/" + client.post(RULES, draft).is(201).at("/id");
    }

    static String draft(String pattern, String... bindings) {
        return json("{'space': 'runtime', 'name': 'A rule', 'pattern': '" + pattern + "', 'bindings': ["
                + String.join(", ", bindings) + "]}");
    }

    /** An object with further or other members. */
    static String with(String object, String members) {
        try {
            ObjectNode all = (ObjectNode) Client.JSON.readTree(object);
            all.setAll((ObjectNode) Client.JSON.readTree(json("{" + members + "}")));
            return all.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String json(String singlyQuoted) {
        return singlyQuoted.replace('\'', '"');
    }

    static Answer patch(Client client, String path, String body) {
        return client.send("PATCH", path, BodyPublishers.ofString(json(body)));
    }

    static List<String> column(JsonNode rows, String pointer) {
        return rows.valueStream().map(row -> row.at(pointer).asText()).toList();
    }

    /** One job, a minute after the last. Returns once its actions are in the inboxes and queues. */
    void job(String host, String kind, double seconds) {
        time += 60;
        String event = Client.JSON
                .valueToTree(Map.of("time", time, "type", "job", "host", host, "kind", kind, "seconds", seconds))
                .toString();
        rig.intake()
                .submit(new Intake.Submission(
                        new Intake.Source("test", "jobs"), null, MessageFormat.JSON, Rig.document("job", event)));
        rig.intake().advanceTo((time + 1) * 1000);
        Rig.await(() -> rig.monitor().statistics().undelivered().get("rule-actions") == 0);
    }

    /** The texts, oldest first. */
    List<String> inbox(String account) {
        List<String> texts = new ArrayList<>(
                column(as(account).get("/api/desk/inbox").is(200).json().get("entries"), "/text"));
        Collections.reverse(texts);
        return texts;
    }

    private void start() {
        List<EntityProvider> providers = List.of(new ScoreProvider());
        Applications reader = new ApplicationService(List.of(), providers);
        rig = Rig.start(
                home,
                Map.of(),
                Clock.systemUTC(),
                Rig.managers(true, List.of(), List.of(new ApplicationLanguage(providers)), List.of()));
        HomeAccounts accounts = new HomeAccounts(() -> home);
        channels = new Channels(home, poster, () -> null);
        desk = new Desk(
                new Desk.Parts(rig.programs(), rig.server().ledger(), rig.monitor(), accounts, reader),
                channels,
                Clock.systemUTC(),
                backoff);
        rig.server().deliveries().add(desk.actions().sink());
        front = new Front(home, accounts, desk.routes());
    }

    private void stop() {
        front.close();
        rig.server().deliveries().remove(desk.actions().sink());
        desk.close();
        channels.close();
        rig.close();
    }

    private static String resource(String name) {
        try (InputStream in = Office.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
