package org.fovea.host.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.keyprovider.FileKeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;

/** Logs in to a server's shell with the owner's key. */
final class ShellClient {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration REOPENING = Duration.ofSeconds(20);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(200);

    private final HomeFolder home;

    ShellClient(HomeFolder home) {
        this.home = home;
    }

    int run(List<String> words) throws Exception {
        requireServer();
        if (!Files.isReadable(home.shellKey())) {
            throw new Refusal(Refusal.FAILED, "cannot read " + home.shellKey() + "; only the home's owner may");
        }
        if (words.isEmpty() && Boolean.getBoolean("fovea.terminal.in")) {
            converse(address().orElseThrow(this::notOpen));
            return 0;
        }
        return executeOnceOpen(words.isEmpty() ? new String(System.in.readAllBytes(), UTF_8) : line(words));
    }

    /** Karaf reopens its shell, on another port, whenever it is handed its settings, as just after some starts. */
    private int executeOnceOpen(String commands) throws IOException {
        long start = System.nanoTime();
        while (true) {
            boolean lastTry = System.nanoTime() - start > REOPENING.toNanos();
            Optional<URI> address = address();
            try {
                if (address.isPresent() || lastTry) {
                    return execute(address.orElseThrow(this::notOpen), commands);
                }
            } catch (IOException e) {
                if (lastTry || !wasRefused(e)) {
                    throw e;
                }
            }
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
            requireServer();
        }
    }

    /** Then no command has run. */
    private static boolean wasRefused(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof ConnectException || (cause != null && wasRefused(cause));
    }

    private void requireServer() throws IOException {
        if (!home.isInUse()) {
            throw new Refusal(Refusal.FAILED, "no server is running on " + home.path());
        }
    }

    private Optional<URI> address() throws IOException {
        return Optional.ofNullable(EndpointsFile.read(home.endpoints()).get(ServerStatus.SHELL));
    }

    private Refusal notOpen() {
        return new Refusal(Refusal.FAILED, "the server on " + home.path() + " has not opened its shell yet");
    }

    /** One argument is a command line. Several are its words, which the caller's shell has already split. */
    static String line(List<String> words) {
        return words.size() == 1
                ? words.get(0)
                : words.stream().map(ShellClient::quote).collect(Collectors.joining(" "));
    }

    /** With backslashes, since the shell misreads one kind of quote within the other. A lone bar stays a pipe. */
    private static String quote(String word) {
        if (word.isEmpty()) {
            return "''";
        }
        return word.equals("|")
                ? word
                : word.replaceAll("[\\s\\p{Punct}&&[^-_./:,@+]]", "\\\\$0").replace("\\\n", "\\n");
    }

    /** Karaf's client hangs up once its input ends, and writes to the terminal rather than to a pipe. */
    private int execute(URI address, String commands) throws IOException {
        try (SshClient client = SshClient.setUpDefaultClient()) {
            client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
            client.setKeyIdentityProvider(new FileKeyPairProvider(home.shellKey()));
            CoreModuleProperties.PREFERRED_AUTHS.set(client, "publickey");
            CoreModuleProperties.HEARTBEAT_INTERVAL.set(client, PATIENCE);
            client.start();
            try (ClientSession session = client.connect(OwnerKey.USER, address.getHost(), address.getPort())
                    .verify(PATIENCE)
                    .getSession()) {
                session.auth().verify(PATIENCE);
                ChannelExec channel = session.createExecChannel(commands + "\n");
                channel.setIn(InputStream.nullInputStream());
                channel.setOut(shown(System.out, "fovea.terminal.out"));
                channel.setErr(shown(System.err, "fovea.terminal"));
                channel.open().verify(PATIENCE);
                channel.waitFor(EnumSet.of(ClientChannelEvent.CLOSED), 0);
                return Objects.requireNonNullElse(channel.getExitStatus(), Refusal.FAILED);
            }
        } catch (IOException e) {
            throw new IOException("cannot use the shell at " + address + ": " + e.getMessage(), e);
        }
    }

    private static OutputStream shown(OutputStream stream, String terminalProperty) {
        return new ShellOutput(stream, Boolean.getBoolean(terminalProperty));
    }

    private void converse(URI address) throws Exception {
        for (String folder : List.of("home", "base", "data")) {
            System.setProperty("karaf." + folder, home.path().toString());
        }
        System.setProperty("karaf.etc", home.etc().toString());
        org.apache.karaf.client.Main.main(new String[] {
            "-h", address.getHost(),
            "-a", Integer.toString(address.getPort()),
            "-u", OwnerKey.USER,
            "-k", home.shellKey().toString()
        });
    }
}
