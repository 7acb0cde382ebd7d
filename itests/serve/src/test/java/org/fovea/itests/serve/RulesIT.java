package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Server.ok;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fovea.broker.internal.JmsClient;
import org.junit.jupiter.api.Test;
import org.subethamail.smtp.RejectException;
import org.subethamail.smtp.server.SMTPServer;

/** Rule management on a real server, with its broker and a real mail server. */
class RulesIT {
    private static final String RULES = "/api/desk/applications/jobs/rules";
    private static final String THIRD_SLOW_JOB = """
            {"space": "runtime", "name": "Third slow job", "pattern": "repeated", "bindings": [
              {"action": "notify"},
              {"action": "log", "inputs": {"message": {"constant": "one\\nINFO two"}}},
              {"action": "publish", "inputs": {"channel": {"constant": "wall"}, "message": {"output": "host"}}},
              {"action": "start-task", "inputs": {"task": {"constant": "CLEAN"}}}]}""";

    private final List<String> mails = new CopyOnWriteArrayList<>();
    private volatile boolean takesMail;

    @Test
    void rulesTheirStateAndWaitingActionsOutliveAKill() throws Exception {
        SMTPServer smtp = mailServer();
        try (Server server = new Server()) {
            server.configure("org.fovea.rules.channel-wall", "kind = topic")
                    .configure(
                            "org.fovea.rules.channel-mail",
                            "kind = email",
                            "host = 127.0.0.1",
                            "port = " + smtp.getPortAllocated(),
                            "security = none",
                            "from = fovea@plant.test",
                            "to = desk@plant.test")
                    .start();
            ok(server.put(
                    "/api/applications/jobs",
                    "application/yaml",
                    Files.readString(Fovea.ROOT.resolve("bundles/rule-desk/src/test/resources/jobs.yaml"))));
            awaitChannels(server);
            ok(server.post(RULES, "application/json", THIRD_SLOW_JOB));
            slowJobs(server, 1, 5);
            server.await("the mail fails", () -> server.get("/health").body().contains("mail server answered 451"));
            server.await("the log has it", () -> server.log().contains("one\\nINFO two"));
            ok(server.post(RULES, "application/json", THIRD_SLOW_JOB.replace("Third slow job", "Last word")));

            server.restart();
            takesMail = true;
            awaitChannels(server);
            try (JmsClient display = new JmsClient(server.endpoint("jms"), server.token())) {
                MessageConsumer wall = display.subscribe("fovea.actions.wall");
                slowJobs(server, 6, 6);
                Message message = JmsClient.receive(wall);
                // The kill may have come before the first was noted as delivered.
                if (message.getBody(String.class).contains("\"time\":180")) {
                    message = JmsClient.receive(wall);
                }
                assertThat(message.getBody(String.class)).contains("\"time\":360", "\"text\":\"db1\"");
            }

            server.await("both mails have come", () -> mails.size() >= 2);
            assertThat(mails).hasSize(2).allMatch(mail -> mail.contains("Subject: CLEAN"));
            JsonNode inbox = Server.JSON.readTree(ok(server.get("/api/desk/inbox")));
            assertThat(inbox.get("entries").findValuesAsText("time")).containsExactly("360", "180");
            assertThat(server.shell("fovea:rules --no-format jobs"))
                    .contains("Third slow job\tadmin\tactive\t1\t2\t", "Last word\tadmin\tactive\t1\t0\t");
        } finally {
            smtp.stop();
        }
    }

    private static void awaitChannels(Server server) throws Exception {
        server.await(
                "the channels are set up",
                () -> server.get("/api/desk/channels").body().matches("(?s).*\"email\".*\"topic\".*"));
    }

    private static void slowJobs(Server server, int firstMinute, int lastMinute) throws Exception {
        StringBuilder rows = new StringBuilder("time,type,host,kind,seconds\n");
        for (int minute = firstMinute; minute <= lastMinute; minute++) {
            rows.append(minute * 60).append(",job,db1,UPDATE,3\n");
        }
        ok(server.post("/api/events", "text/csv", rows.toString()));
        ok(server.post("/api/watermark", "application/json", "{\"time\": " + (lastMinute * 60 + 1) + "}"));
    }

    private SMTPServer mailServer() {
        SMTPServer smtp = SMTPServer.port(0)
                .bindAddress(InetAddress.getLoopbackAddress())
                .hostName("localhost")
                .messageHandler((context, from, to, data) -> {
                    if (!takesMail) {
                        throw new RejectException(451, "later");
                    }
                    mails.add(new String(data, StandardCharsets.UTF_8));
                })
                .build();
        smtp.start();
        return smtp;
    }
}
