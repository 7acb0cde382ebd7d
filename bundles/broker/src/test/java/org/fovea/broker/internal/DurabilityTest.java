package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.broker.internal.Eventually.eventually;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DurabilityTest {
    private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

    @TempDir
    Path home;

    @Test
    void whatWasAcknowledgedSurvivesAKillWithNoSubscriberEver() throws Exception {
        List<String> sent = sendAndKill();
        try (BrokerRig rig = new BrokerRig(home)) {
            assertThat(rig.drainTexts()).isEqualTo(sent);
        }
    }

    @Test
    void survivesATornLastWrite() throws Exception {
        List<String> sent = sendAndKill();
        Path journal = eventJournal();
        String last = sent.get(sent.size() - 1);
        int torn = Files.readString(journal, StandardCharsets.ISO_8859_1).lastIndexOf(last) + 3;
        try (RandomAccessFile file = new RandomAccessFile(journal.toFile(), "rw")) {
            file.seek(torn);
            file.write(new byte[4096]);
        }
        try (BrokerRig rig = new BrokerRig(home)) {
            try (JmsClient client = new JmsClient(rig.address("jms"), "producer")) {
                client.send("fovea.events", "afterwards");
            }
            rig.restart();
            sent.set(sent.size() - 1, "afterwards");
            assertThat(rig.drainTexts()).isEqualTo(sent);
        }
    }

    @Test
    void aWriteThatFailsIsNotAcknowledgedAndTheBrokerComesBack() throws Exception {
        assumeTrue(Files.isExecutable(PRLIMIT), "prlimit makes the writes fail");
        Process process = launch();
        try {
            List<URI> at = addresses(process);
            try (Device device = new Device(at.get(2), "producer");
                    JmsClient jms = new JmsClient(at.get(0), "producer")) {
                device.publish("fovea/events", "before", 1);
                limitFileSize(process, "1");
                assertThatThrownBy(() -> device.publish("fovea/events", "refused", 1))
                        .hasMessage("Connection lost");
                assertThatThrownBy(() -> jms.send("fovea.events", "refused")).isInstanceOf(JMSException.class);
            }
            limitFileSize(process, "unlimited");
            eventually(() -> assertThatCode(() -> {
                        try (Device device = new Device(at.get(2), "producer")) {
                            device.publish("fovea/events", "after", 1);
                        }
                    })
                    .doesNotThrowAnyException());
        } finally {
            process.destroyForcibly().waitFor();
        }
        try (BrokerRig rig = new BrokerRig(home)) {
            assertThat(rig.drainTexts()).containsExactly("before", "after");
        }
    }

    @Test
    void messageIdsDifferAcrossReconnectsAndRestartsAndOutliveThem() throws Exception {
        sendAndKill();
        try (BrokerRig rig = new BrokerRig(home)) {
            for (int life = 0; life < 2; life++) {
                for (int connection = 0; connection < 2; connection++) {
                    try (Device device = new Device(rig.address("mqtt"), "producer", "same", false);
                            StompClient stomp = StompClient.connect(rig.address("stomp"), "producer", "client-id:s")) {
                        device.publish("fovea/events", "x", 1);
                        stomp.send("fovea.events", "x", "message-id:1");
                        stomp.ask("DISCONNECT", "");
                    }
                }
                rig.restart();
            }
            List<String> ids = new ArrayList<>();
            for (Message message : rig.drain()) {
                ids.add(message.getJMSMessageID());
            }
            assertThat(ids).hasSizeGreaterThan(8).doesNotHaveDuplicates();
        }
    }

    @Test
    void anEventDoesNotExpireAndKeepsItsTopic() throws Exception {
        try (BrokerRig rig = new BrokerRig(home);
                StompClient stomp = StompClient.connect(rig.address("stomp"), "producer")) {
            stomp.send("fovea.events.roof", "x", "expires:1");
            assertThat(rig.drain().get(0).getObjectProperty("JMSDestination")).isEqualTo("topic://fovea.events.roof");
        }
    }

    private Path eventJournal() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(file -> file.toString().matches(".*queue.*db-1\\.log"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private Process launch() throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        BrokerRig.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static List<URI> addresses(Process broker) throws IOException {
        return Stream.of(broker.inputReader().readLine().split(" "))
                .map(URI::create)
                .toList();
    }

    private static void limitFileSize(Process broker, String bytes) throws Exception {
        Process prlimit =
                new ProcessBuilder(PRLIMIT.toString(), "--pid", "" + broker.pid(), "--fsize=" + bytes + ":").start();
        assertThat(prlimit.waitFor()).isZero();
    }

    private List<String> sendAndKill() throws Exception {
        Process process = launch();
        try {
            List<URI> at = addresses(process);
            List<String> sent = new ArrayList<>();
            try (JmsClient jms = new JmsClient(at.get(0), "producer");
                    StompClient stomp = StompClient.connect(at.get(1), "producer");
                    StompClient hasty = StompClient.connect(at.get(1), "producer")) {
                Device device = new Device(at.get(2), "producer");
                for (int i = 0; i < 50; i++) {
                    hasty.write("SEND", note(sent), "destination:/topic/fovea.events");
                }
                assertThat(hasty.ask("DISCONNECT", "").command()).isEqualTo("RECEIPT");
                for (int i = 0; i < 10; i++) {
                    jms.send("fovea.events", note(sent));
                    device.publish("fovea/events/device" + i, note(sent), 1 + i % 2);
                    assertThat(stomp.send("fovea.events.script", note(sent)).command())
                            .isEqualTo("RECEIPT");
                }
                process.destroyForcibly().waitFor();
            }
            return sent;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static String note(List<String> sent) {
        sent.add("event number " + sent.size());
        return sent.get(sent.size() - 1);
    }
}
