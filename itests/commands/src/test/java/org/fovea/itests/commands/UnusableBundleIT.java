package org.fovea.itests.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.fovea;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A jar given with {@code --bundle} works, or is refused: the run never goes on without it. */
class UnusableBundleIT {
    private static final String BUNDLE = "Bundle-ManifestVersion: 2\nBundle-SymbolicName: mine\n";
    private static final String WITH_COMPONENT = BUNDLE + "Service-Component: component.xml\n";

    @TempDir
    Path work;

    @Test
    void aFileThatIsNoBundle() throws IOException {
        assertThat(refusal(work.resolve("absent.jar"))).isEqualTo("no such file");
        assertThat(refusal(work)).isEqualTo("this is a folder, not a jar");
        assertThat(refusal(Files.writeString(work.resolve("text.jar"), "text"))).startsWith("this is not a jar");
        assertThat(refusal(jar("", ""))).isEqualTo("this jar is not a bundle: its manifest has no Bundle-SymbolicName");
    }

    @Test
    void aBundleThatLacksAPackage() throws IOException {
        assertThat(refusal(jar(BUNDLE + "Import-Package: org.example.absent\n", "")))
                .startsWith("the bundle cannot start: missing requirement")
                .contains("org.example.absent");
    }

    @Test
    void aComponentThatLacksAService() throws IOException {
        assertThat(refusal(
                        jar(WITH_COMPONENT, component("java.lang.Object", "<reference interface='java.util.Set'/>"))))
                .isEqualTo("the component part needs the service java.util.Set, which is not there");
    }

    @Test
    void aComponentThatFails() throws IOException {
        assertThat(refusal(jar(WITH_COMPONENT, component("java.lang.Integer", ""))))
                .startsWith("the component part failed to start: ");
    }

    @Test
    void aComponentThatIsNotDescribed() throws IOException {
        assertThat(refusal(jar(WITH_COMPONENT, "<"))).startsWith("its components cannot be read");
    }

    private static String refusal(Path jar) {
        String err = fovea("check", "--bundle", jar, "any.sptl").expect(2).err();
        assertThat(err).startsWith(jar + ": ").hasLineCount(1);
        return err.substring((jar + ": ").length()).strip();
    }

    private static String component(String implementation, String more) {
        return """
                <scr:component xmlns:scr='http://www.osgi.org/xmlns/scr/v1.4.0' name='part'>
                  <service><provide interface='java.lang.Object'/></service>%s<implementation class='%s'/>
                </scr:component>""".formatted(more, implementation);
    }

    private Path jar(String headers, String component) throws IOException {
        Path file = work.resolve("mine.jar");
        Manifest manifest =
                new Manifest(new ByteArrayInputStream(("Manifest-Version: 1.0\n" + headers).getBytes(UTF_8)));
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            jar.putNextEntry(new JarEntry("component.xml"));
            jar.write(component.getBytes(UTF_8));
        }
        return file;
    }
}
