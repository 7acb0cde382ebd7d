package org.fovea.itests.karaf;

import static org.ops4j.pax.exam.CoreOptions.composite;
import static org.ops4j.pax.exam.CoreOptions.systemProperty;
import static org.ops4j.pax.exam.CoreOptions.systemTimeout;
import static org.ops4j.pax.exam.CoreOptions.vmOption;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.configureConsole;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.doNotModifyLogConfiguration;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.editConfigurationFilePut;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.features;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.karafDistributionConfiguration;
import static org.ops4j.pax.exam.karaf.options.KarafDistributionOption.keepRuntimeFolder;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.ops4j.pax.exam.Option;

/** The two Karafs under test. Both are offline, and listen on free ports of the loopback interface only. */
final class Containers {
    private static final String KARAF = System.getProperty("karaf.version");
    private static final Path TARGET = Path.of("target").toAbsolutePath();
    private static final Path TEST_REPOSITORY = TARGET.resolve("test-repository");
    private static final String MAVEN = "etc/org.ops4j.pax.url.mvn.cfg";
    private static final String SHELL = "etc/org.apache.karaf.shell.cfg";
    private static final String BROKER = "etc/org.fovea.broker.cfg";
    private static final String MANAGEMENT = "etc/org.apache.karaf.management.cfg";

    private Containers() {}

    /** Our archive. Its SSH address and its lack of remote repositories are left as shipped. */
    static Option[] distribution() throws IOException {
        return new Option[] {
            karaf(Path.of(System.getProperty("fovea.archive.file")), ""),
            editConfigurationFilePut("etc/org.fovea.web.cfg", "port", "0"),
            editConfigurationFilePut(BROKER, "jms.port", "0"),
            editConfigurationFilePut(BROKER, "mqtt.port", "0"),
            editConfigurationFilePut(BROKER, "stomp.port", "0")
        };
    }

    /** Apache's archive, with features of ours from the repository inside our distribution. */
    static Option[] stockKarafWith(String... names) throws IOException {
        Path archive =
                TEST_REPOSITORY.resolve("org/apache/karaf/apache-karaf/%s/apache-karaf-%1$s.tar.gz".formatted(KARAF));
        Path ours = Path.of(System.getProperty("fovea.distribution"), "system");
        return new Option[] {
            karaf(archive, "," + ours.toUri() + "@id=fovea@snapshots"),
            features("mvn:org.fovea/fovea-features/" + System.getProperty("fovea.version") + "/xml/features", names),
            editConfigurationFilePut(MAVEN, "org.ops4j.pax.url.mvn.repositories", ""),
            editConfigurationFilePut(MAVEN, "org.ops4j.pax.url.mvn.offline", "true"),
            editConfigurationFilePut(MAVEN, "org.ops4j.pax.url.mvn.localRepository", "${karaf.data}/m2"),
            editConfigurationFilePut(SHELL, "sshHost", "127.0.0.1"),
            editConfigurationFilePut(MANAGEMENT, "rmiRegistryPort", freePort()),
            editConfigurationFilePut(MANAGEMENT, "rmiServerPort", freePort())
        };
    }

    private static Option karaf(Path archive, String moreRepositories) throws IOException {
        LoopbackRmi.install();
        return composite(
                karafDistributionConfiguration(archive.toUri().toString(), "karaf", KARAF)
                        .unpackDirectory(TARGET.resolve("exam").toFile())
                        .useDeployFolder(false),
                Boolean.getBoolean("keepKaraf") ? keepRuntimeFolder() : composite(),
                configureConsole().ignoreLocalConsole(),
                doNotModifyLogConfiguration(),
                systemTimeout(180_000),
                systemProperty("fovea.root").value(System.getProperty("fovea.root")),
                editConfigurationFilePut(SHELL, "sshPort", freePort()),
                editConfigurationFilePut(
                        MAVEN,
                        "org.ops4j.pax.url.mvn.defaultRepositories",
                        "${karaf.home.uri}system@id=system@snapshots," + TEST_REPOSITORY.toUri() + "@id=test"
                                + moreRepositories),
                // These JVMs are short-lived and keep loading classes, so the optimising compiler only costs time.
                vmOption("-XX:TieredStopAtLevel=1"),
                vmOption("-javaagent:" + loopbackAgent()),
                // Pax Exam does not go through bin/karaf, which sets these.
                vmOption("--add-reads=java.xml=java.logging"),
                vmOption("--add-exports=java.base/org.apache.karaf.specs.locator=java.xml,ALL-UNNAMED"),
                vmOption("--patch-module=java.base=lib/endorsed/org.apache.karaf.specs.locator-" + KARAF + ".jar"),
                vmOption("--patch-module=java.xml=lib/endorsed/org.apache.karaf.specs.java.xml-" + KARAF + ".jar"));
    }

    private static Path loopbackAgent() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", LoopbackRmi.class.getName());
        String entry = LoopbackRmi.class.getName().replace('.', '/') + ".class";
        Path agent = TARGET.resolve("loopback-rmi.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(agent), manifest);
                InputStream code = LoopbackRmi.class.getResourceAsStream("/" + entry)) {
            jar.putNextEntry(new JarEntry(entry));
            code.transferTo(jar);
        }
        return agent;
    }

    private static String freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return Integer.toString(socket.getLocalPort());
        }
    }
}
