package org.fovea.desk.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.fovea.broker.internal.Certificates;
import org.fovea.desk.internal.actions.Action;
import org.fovea.desk.internal.channels.UndeliverableException;
import org.fovea.desk.internal.data.Json;
import org.fovea.live.internal.Rig;
import org.fovea.web.internal.Client;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subethamail.smtp.RejectException;
import org.subethamail.smtp.auth.EasyAuthenticationHandlerFactory;
import org.subethamail.smtp.auth.LoginFailedException;
import org.subethamail.smtp.server.SMTPServer;

/** Against a real SMTP server that demands STARTTLS and a login. */
class MailTest extends Office {
    @TempDir
    static Path keys;

    private static SSLContext tls;

    private final List<Mail> received = new CopyOnWriteArrayList<>();
    private final Queue<Integer> refusals = new ConcurrentLinkedQueue<>();
    private final Map<String, String> settings = new HashMap<>();
    private SMTPServer server;

    private record Mail(String to, byte[] data) {
        MimeMessage message() throws Exception {
            return new MimeMessage((Session) null, new ByteArrayInputStream(data));
        }
    }

    @BeforeAll
    static void makeACertificate() throws Exception {
        Certificates.create(keys.resolve("server.p12"));
        char[] password = Certificates.PASSWORD.toCharArray();
        KeyStore store = KeyStore.getInstance(keys.resolve("server.p12").toFile(), password);
        byte[] certificate = store.getCertificate(store.aliases().nextElement()).getEncoded();
        Files.writeString(
                keys.resolve("server.pem"),
                "-----BEGIN CERTIFICATE-----\n" + Base64.getMimeEncoder().encodeToString(certificate)
                        + "\n-----END CERTIFICATE-----\n");
        KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        own.init(store, password);
        tls = SSLContext.getInstance("TLS");
        tls.init(own.getKeyManagers(), null, null);
    }

    @BeforeEach
    void listen() {
        server = SMTPServer.port(0)
                .bindAddress(InetAddress.getLoopbackAddress())
                .hostName("localhost")
                .enableTLS()
                .requireTLS()
                .startTlsSocketFactory(tls)
                .requireAuth()
                .authenticationHandlerFactory(new EasyAuthenticationHandlerFactory((user, password, context) -> {
                    if (!(user + password).equals("foveas3cret")) {
                        throw new LoginFailedException();
                    }
                }))
                .messageHandler((context, from, to, data) -> {
                    Integer refusal = refusals.poll();
                    if (refusal != null) {
                        throw new RejectException(refusal, "no");
                    }
                    received.add(new Mail(to, data));
                })
                .build();
        server.start();
        settings.putAll(Map.of(
                "kind", "email",
                "host", "127.0.0.1",
                "port", "" + server.getPortAllocated(),
                "user", "fovea",
                "password", "s3cret",
                "tls.trust", keys.resolve("server.pem").toString(),
                "from", "Fovea <fovea@plant.test>",
                "to", "desk@plant.test",
                "recipients", "*@plant.test"));
        channels.configure("mail", settings);
    }

    @AfterEach
    void hangUp() {
        server.stop();
    }

    @Test
    void aMailIsTriedAgainAndItsTextStaysText() throws Exception {
        Client olga = operator("olga@plant.test");
        String rule = create(olga, draft("slow-job", """
                {'action': 'send-email', 'inputs': {'channel': {'constant': 'mail'}, 'to': {'constant': 'me'},
                 'subject': {'output': 'host'}, 'message': {'output': 'kind'}}}"""));
        refusals.addAll(List.of(554, 451, 451));
        job("spam", "UPDATE", 3);
        job("Größe\r\nBcc: x@plant.test", "one\r\n.\r\nQUIT ü", 3);
        Rig.await(() -> olga.get(rule + "/firings").at("/0/status").equals("delivered"));

        assertThat(olga.get(rule + "/firings").at("/1/error")).isEqualTo("the mail server answered 554");
        assertThat(refusals).isEmpty();
        assertThat(received).extracting(Mail::to).containsExactly("olga@plant.test");
        MimeMessage message = received.get(0).message();
        assertThat(message.getSubject()).isEqualTo("Größe Bcc: x@plant.test");
        assertThat(message.getHeader("Bcc")).isNull();
        assertThat(message.getContent().toString().strip()).isEqualTo("one\r\n.\r\nQUIT ü");
    }

    @Test
    void onlyTheChannelsRecipientsGetMail() throws Exception {
        for (String to : List.of(
                "a@other.test",
                "a@plant.test, b@other.test",
                "a@plant.test\r\nRCPT TO:<b@other.test>",
                "b%other.test@plant.test",
                "\"b@other.test\"@plant.test",
                "me")) {
            assertThatThrownBy(() -> channels.deliver(mailTo(to))).as(to).isInstanceOf(UndeliverableException.class);
        }
        channels.deliver(mailTo(""));
        assertThat(received).extracting(Mail::to).containsExactly("desk@plant.test");
    }

    @Test
    void aRecipientThatTheChannelLacksIsRefusedOnSaving() {
        String rule = draft("slow-job", """
                {'action': 'send-email', 'inputs': {'channel': {'constant': 'mail'}, 'to': {'constant': 'a@other.test'},
                  'subject': {'output': 'host'}, 'message': {'output': 'kind'}}}""");

        assertThat(operator("olga").post(RULES, rule).is(400).at("/message"))
                .isEqualTo("bindings.0.inputs.to: a@other.test is not among the channel's recipients");
    }

    @Test
    void settingsSavedAsUtf8WithAMarkAreReadAsTheyWereTyped() throws Exception {
        for (String first : List.of("", "# The desk's mail\r\n")) {
            Properties file = new Properties();
            String text = "\uFEFF" + first + "from = Büro <fovea@plant.test>\r\n";
            file.load(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
            Map<String, Object> saved = new HashMap<>(settings);
            saved.remove("from");
            file.forEach((key, value) -> saved.put(key.toString(), value));
            channels.configure("mail", saved);

            channels.deliver(mailTo(""));

            assertThat(((InternetAddress) received.remove(0).message().getFrom()[0]).getPersonal())
                    .isEqualTo("Büro");
        }
    }

    @Test
    void aFaultOfTheChannelKeepsTheMailWaiting() {
        String[][] table = {
            {"password", "wrong", "the mail server refused the login"},
            {"tls.trust", "", "no trusted TLS connection to the mail server could be made"},
            {"security", "none", "its settings are faulty"},
            {"from", "nobody", "its settings are faulty"}
        };
        for (String[] row : table) {
            Map<String, String> changed = new HashMap<>(settings);
            changed.put(row[0], row[1]);
            channels.configure("mail", changed);
            assertThatThrownBy(() -> channels.deliver(mailTo("")))
                    .isExactlyInstanceOf(IOException.class)
                    .hasMessage(row[2]);
        }
        assertThat(received).isEmpty();
    }

    private static Action mailTo(String to) {
        return Action.of(
                1,
                Json.write(Map.of(
                        "program", "jobs",
                        "owner", "olga",
                        "adapter", "email",
                        "channel", "mail",
                        "values", Map.of("to", to, "text", "t"))));
    }
}
