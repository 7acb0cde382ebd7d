package org.fovea.itests.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureIT {
    /** They time a run, or carry events and output to and from a server, and compute no result. */
    private static final Set<String> OUTSIDE_THE_MODEL = Set.of(
            "replay",
            "cli",
            "live",
            "accounts",
            "web",
            "console",
            "webhooks",
            "rule-desk",
            "broker",
            "cluster",
            "jms",
            "flink",
            "fuseki",
            "folders",
            "player",
            "shell",
            "server",
            "host");

    /** The packages besides the API that a bundle exports. That of the rules is for rule management alone. */
    private static final Map<String, String> SHARED = Map.of(
            "wire",
            "org.fovea.wire",
            "json",
            "org.fovea.json",
            "support",
            "org.fovea.support",
            "yaml",
            "org.fovea.yaml",
            "rules",
            "org.fovea.rules.model");

    /** Parts of the model's bundles whose time the model sees as a value, if at all. */
    private static final List<String> ON_THE_WALL_CLOCK = List.of(
            // Pauses between tries, and logs in with a nonce.
            "org.fovea.knowledge.internal.remote.",
            // Stamps requests with their time of arrival.
            "org.fovea.eml.internal.server.",
            // Stops a trial that takes too long.
            "org.fovea.support.Bay");

    private static final Pattern UNREPEATABLE = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime)\\(.*",
            "java\\.time\\..*\\.(now|system\\w*)\\(.*",
            "java\\.util\\.(Date|GregorianCalendar|Random|SplittableRandom)\\.<init>\\(\\)",
            "java\\.util\\.(Calendar\\.getInstance|UUID\\.randomUUID|(Locale|TimeZone)\\.getDefault)\\(.*",
            "java\\.util\\.concurrent\\.ThreadLocalRandom\\..*",
            "java\\.security\\.SecureRandom\\..*",
            "java\\.lang\\.(Strict)?Math\\.random\\(\\)",
            ".*\\.sleep\\(long.*"));

    static Stream<ShippedBundle> implementations() {
        return ShippedBundle.ALL.stream().filter(bundle -> !bundle.isApi() && !SHARED.containsKey(bundle.name()));
    }

    static Stream<ShippedBundle> all() {
        return ShippedBundle.ALL.stream();
    }

    static Stream<ShippedBundle> runtime() {
        return all().filter(bundle -> !bundle.isScenario());
    }

    static Stream<ShippedBundle> model() {
        return all().filter(bundle -> !OUTSIDE_THE_MODEL.contains(bundle.name()));
    }

    @Test
    void everyBundleInTheSourcesIsShipped() throws IOException {
        try (Stream<Path> sources = Files.find(
                ShippedBundle.SOURCES, 3, (path, attributes) -> path.endsWith("src") && attributes.isDirectory())) {
            assertThat(all().map(ShippedBundle::name))
                    .containsExactlyInAnyOrderElementsOf(
                            sources.map(path -> path.getParent().getFileName().toString())
                                    .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("all")
    void bundlesKnowEachOtherOnlyThroughTheApi(ShippedBundle bundle) {
        noClasses()
                .should()
                .dependOnClassesThat(describe("belong to another bundle", (JavaClass used) -> {
                    String name = used.getBaseComponentType().getName();
                    return name.startsWith("org.fovea.")
                            && !name.startsWith("org.fovea.api.")
                            && SHARED.values().stream().noneMatch(shared -> name.startsWith(shared + "."))
                            && !bundle.classes().contain(name);
                }))
                .check(bundle.classes());
        assertThat(bundle.header("Import-Package"))
                .doesNotContainPattern("org\\.fovea\\.(?!api\\.|wire\\b|json\\b|support\\b|yaml\\b|rules\\.model\\b)");
        assertThat(bundle.header("Bundle-ClassPath")).doesNotContain("fovea-");
        assertThat(bundle.header("Require-Bundle") + bundle.header("DynamicImport-Package"))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("implementations")
    void onlyTheApiExportsPackages(ShippedBundle bundle) {
        assertThat(bundle.header("Export-Package")).isEmpty();
        classes().should().resideInAPackage("org.fovea.*.internal..").check(bundle.classes());
    }

    @Test
    void aSharedPackageGoesOnlyToABundleThatAsksForItAsPrivate() {
        assertThat(all().filter(bundle -> SHARED.containsKey(bundle.name())))
                .hasSameSizeAs(SHARED.keySet())
                .allSatisfy(bundle -> assertThat(bundle.header("Export-Package"))
                        .startsWith(SHARED.get(bundle.name()) + ";")
                        .contains("fovea=private", "mandatory:=fovea"));
    }

    @Test
    void theApiNeedsNothingButTheJdk() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.fovea.api..", "java..", "org.jspecify.annotations", "")
                .check(all().filter(ShippedBundle::isApi)
                        .findAny()
                        .orElseThrow()
                        .classes());
    }

    /** Searches the bytes, so that a name in a string or a resource is found too. */
    @ParameterizedTest
    @MethodSource("runtime")
    void theRuntimeNeverNamesAScenarioBundle(ShippedBundle bundle) throws IOException {
        List<String> names = all().filter(ShippedBundle::isScenario)
                .flatMap(scenario ->
                        Stream.of("org.fovea.", "org/fovea/", "fovea-").map(prefix -> prefix + scenario))
                .toList();
        assertThat(names).isNotEmpty();
        try (JarFile jar = new JarFile(bundle.jar().toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                // The pom is copied there, and its tests may use a scenario.
                if (!entry.getName().startsWith("META-INF/maven/")) {
                    String content = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
                    assertThat(names).as(entry.getName()).noneMatch(content::contains);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("model")
    void theModelReadsNoClockNorAnythingElseThatDiffersBetweenRuns(ShippedBundle bundle) {
        assertThat(bundle.classes().stream()
                        .filter(type -> ON_THE_WALL_CLOCK.stream().noneMatch(type.getName()::startsWith))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getTarget() instanceof CodeUnitAccessTarget target
                                && UNREPEATABLE.matcher(target.getFullName()).matches())
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }
}
