package org.fovea.fuseki.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The component between a real Fuseki and a real live runtime. */
class FusekiComponentTest {
    private final Fuseki fuseki = new Fuseki(Fuseki.pumps(2));
    private final List<FusekiComponent> components = new ArrayList<>();

    @TempDir
    Path home;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = Rig.start(home);
    }

    @AfterEach
    void stop() {
        components.forEach(FusekiComponent::stop);
        rig.close();
        fuseki.close();
    }

    @Test
    void followsChangesAndRestoresARemovedPart() {
        HealthCheck health = configure(Map.of());
        await(health, Level.OK, "fuseki.ttl is in step with " + fuseki.url());
        assertThat(streams()).isEqualTo(4);

        fuseki.update("INSERT DATA { plant:new fsp:providesMeasurement [ a plant:Flow ] }");
        Rig.await(() -> streams() == 5);

        assertThat(rig.deployments().removeKnowledge("fuseki.ttl", "test")).isTrue();
        Rig.await(() -> streams() == 5);
    }

    @Test
    void worksWithTheStoredCopyWhileFusekiIsAwayAlsoAcrossARestart() {
        HealthCheck health = configure(Map.of());
        await(health, Level.OK, "in step");
        List<Deployments.Part> parts = rig.deployments().knowledgeParts();

        fuseki.stop();
        await(health, Level.DEGRADED, "cannot connect to the server; working with the stored copy");
        components.remove(0).stop();
        rig.close();
        rig = Rig.start(home);
        HealthCheck restarted = configure(Map.of());
        await(restarted, Level.DEGRADED, "cannot connect to the server; working with the stored copy");
        assertThat(streams()).isEqualTo(4);

        fuseki.start();
        await(restarted, Level.OK, "in step");
        assertThat(rig.deployments().knowledgeParts()).isEqualTo(parts);
    }

    @Test
    void aServerThatHasLostItsDataDoesNotEmptyTheCopy() {
        HealthCheck health = configure(Map.of());
        await(health, Level.OK, "in step");

        fuseki.update("CLEAR ALL");

        await(health, Level.DEGRADED, "the dataset has no triples; working with the stored copy");
        assertThat(streams()).isEqualTo(4);
    }

    @Test
    void eachConfigurationKeepsItsOwnPart() {
        try (Fuseki other = new Fuseki("plant:tank fsp:providesMeasurement [ a plant:Level ] .")) {
            configure(Map.of("service.pid", "org.fovea.fuseki~north", "component.id", 1L));
            configure(Map.of(
                    "service.pid", "org.fovea.fuseki~south", "url", other.url(), "graph", new String[] {"default"}));

            Rig.await(() -> streams() == 5);
            assertThat(rig.deployments().knowledgeParts())
                    .extracting(Deployments.Part::name)
                    .containsExactly("fuseki-north.ttl", "fuseki-south.ttl");
        }
    }

    @Test
    void stopsInTheMiddleOfAStalledFetch() {
        Semaphore released = new Semaphore(0);
        AtomicInteger requests = new AtomicInteger();
        fuseki.hook((request, response, next) -> {
            requests.incrementAndGet();
            released.acquireUninterruptibly();
        });
        FusekiComponent component = configure(Map.of("timeout", "1h"));
        Rig.await(() -> requests.get() > 0);

        component.stop();

        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("fovea-fuseki"));
        await(component, Level.DEGRADED, "has not answered yet");
        released.release();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url      | ''               | url is missing
            url      | ann:s3c@host/ds  | the URL is not like http://host:3030/dataset
            interval | often            | interval must be a duration such as 30s or 5m
            pasword  | s3c              | there is no setting pasword
            retries  | -1               | retries must be a whole number from 0 to 100
            """)
    void namesABadSetting(String key, String value, String message) {
        HealthCheck.Finding finding = configure(Map.of(key, value)).check().get(0);

        assertThat(finding.level()).isEqualTo(Level.DEGRADED);
        assertThat(finding.message())
                .startsWith("bad setting in org.fovea.fuseki: " + message)
                .doesNotContain("s3c");
    }

    private FusekiComponent configure(Map<String, Object> changes) {
        Map<String, Object> settings = new HashMap<>(Map.of("url", fuseki.url(), "interval", "100ms", "retries", 0));
        settings.putAll(changes);
        FusekiComponent component = new FusekiComponent(new JenaKnowledgeClient(), rig.deployments(), settings);
        components.add(component);
        return component;
    }

    private int streams() {
        return rig.deployments().knowledge().streams().size();
    }

    private static void await(HealthCheck health, Level level, String message) {
        Rig.await(() -> health.check().stream()
                .anyMatch(
                        finding -> finding.level() == level && finding.message().contains(message)));
    }
}
