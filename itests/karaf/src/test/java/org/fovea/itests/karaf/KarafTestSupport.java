package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import org.apache.karaf.features.BootFinished;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.rules.TestName;
import org.ops4j.pax.exam.util.Filter;
import org.osgi.framework.BundleContext;

/** What the tests inside a Karaf share. All tests of a class use one server, so each leaves it without templates. */
public abstract class KarafTestSupport {
    static final Path ROOT = Path.of(System.getProperty("fovea.root"));

    @Rule
    public final TestName test = new TestName();

    @Inject
    BundleContext context;

    /** Extensions are optional services, so the runtime can be there before they are. */
    @Inject
    @Filter(timeout = 180_000)
    BootFinished booted;

    Karaf karaf;
    Path scratch;

    @Before
    public void awaitTheServer() throws IOException {
        karaf = new Karaf(context);
        scratch = Files.createDirectories(Path.of(System.getProperty("karaf.data"), "tests", test.getMethodName()));
        karaf.awaitOutput("fovea:knowledge", "");
    }

    @After
    public void removeTheTemplates() {
        for (Deployments.Template template : karaf.retrying(Deployments.class, Deployments::templates)) {
            karaf.run("fovea:remove --close " + template.name());
        }
    }

    /** Runs files through the Replay service, and returns the output folder. */
    Path replay(String name, Path template, Path knowledge, Path events, String options) throws IOException {
        Path out = scratch.resolve(name);
        karaf.run("fovea:replay --template %s --knowledge %s --events %s --out %s %s"
                .formatted(template, knowledge, events, out, options));
        assertEquals(
                List.of(),
                Files.readAllLines(out.resolve("results.jsonl")).stream()
                        .filter(line -> line.contains("\"failed\""))
                        .toList());
        return out;
    }

    /** The bundled cloud template under another name, so that its situations count from 1. */
    Path cloudTemplate(String name) throws IOException {
        String text = Files.readString(ROOT.resolve("templates/cloud-tracking.sptl"));
        return Files.writeString(scratch.resolve(name + ".sptl"), text.replace("\"cloud-tracking\"", '"' + name + '"'));
    }

    /** Holds all four stored logs of a template against those of a replay, which nothing disturbs. */
    void assertStoredAsInAReplay(String name, Path template, Sky sky) throws IOException {
        Path out = replay("replay-" + name, template, sky.knowledge(), sky.events(), "");
        for (Log log : Log.values()) {
            List<String> expected = Files.readAllLines(out.resolve(log.fileName()));
            List<String> stored = stored(name, log);
            for (int line = 0; line < Math.min(expected.size(), stored.size()); line++) {
                assertEquals(log + ", line " + (line + 1), expected.get(line), stored.get(line));
            }
            assertEquals(log + " of " + name, expected.size(), stored.size());
        }
    }

    List<String> stored(String template, Log log) {
        OutputStore.Filter filter = new OutputStore.Filter(Set.of(log), template, null, null, null, null);
        return karaf.retrying(OutputStore.class, store -> store.read(0, filter, 10_000)).stream()
                .map(OutputStore.Entry::json)
                .toList();
    }
}
