package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.template.TemplateRepository;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.kernel.internal.KernelEngine;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a server lets go of must go: old templates, function bundles and engines, though its threads live on. */
class LeakTest {
    private static final Map<String, RuleEngine> ENGINES =
            Map.of("kernel", new KernelEngine(), RuleEngine.DROOLS, new DroolsEngine());
    private static final String LIBRARY = Gauges.class.getName();

    @ParameterizedTest
    @ValueSource(strings = {"kernel", "drools"})
    void enginesKeepNeitherALibraryNorATemplate(String engine) throws ReflectiveOperationException {
        assertThat(useLibraryOnce(engine)).allMatch(LeakTest::isCollected);
    }

    private static List<Reference<Object>> useLibraryOnce(String engine) throws ReflectiveOperationException {
        ClassLoader bundle = new Bundle(LIBRARY);
        Trip trip = trip(
                new SptlTemplateRepository(ENGINES, List.of(LeakTest.<FunctionLibrary>make(bundle, LIBRARY))),
                engine,
                1);
        return List.of(
                new WeakReference<>(bundle), new WeakReference<>(trip.template().functions()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kernel", "drools"})
    void nothingKeepsAnEngineOrTheRepository(String engine) throws ReflectiveOperationException {
        Reference<Object> bundle = useEngineOnce(engine);
        // Java 17 itself keeps the record class whose methods it has linked last, so give it another.
        Object fresh = make(new Bundle(LeakTest.class.getName()), Fresh.class.getName());
        assertThat(fresh.equals(fresh) + " " + fresh.hashCode() + " " + fresh).isEqualTo("true 0 Fresh[text=]");
        // Running out of memory clears soft references, such as the one to the Java compiler's buffers.
        assertThatThrownBy(() -> Arrays.copyOf(new long[0], Integer.MAX_VALUE - 8))
                .isInstanceOf(OutOfMemoryError.class);

        assertThat(bundle).matches(LeakTest::isCollected);
    }

    private static Reference<Object> useEngineOnce(String engine) throws ReflectiveOperationException {
        ClassLoader bundle = new Bundle(
                "org.fovea.templates.",
                "org.fovea.kernel.",
                "org.fovea.drools.",
                "org.drools.",
                "org.kie.",
                "org.mvel2.",
                "org.antlr.",
                "org.eclipse.");
        RuleEngine own = make(bundle, ENGINES.get(engine).getClass().getName());
        Object repository = bundle.loadClass(SptlTemplateRepository.class.getName())
                .getConstructor(Map.class, List.class)
                .newInstance(Map.of(engine, own), List.of(LeakTest.<FunctionLibrary>make(bundle, LIBRARY)));
        trip((TemplateRepository) repository, engine, 1);
        return new WeakReference<>(bundle);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kernel", "drools"})
    @Tag("slow")
    void fiveHundredDeploymentsLeaveClassesThreadsAndHeapLevel(String engine) {
        TemplateRepository repository = new SptlTemplateRepository(ENGINES, List.of(new Gauges()));
        List<Usage> usage = new ArrayList<>();
        for (int version = 1; version <= 500; version++) {
            trip(repository, engine, version);
            if (version % 100 == 0) {
                usage.add(Usage.now());
            }
        }
        Usage warm = usage.get(0);
        Usage last = usage.get(4);
        assertThat(last.classes()).as("%s", usage).isLessThan(warm.classes() + 200);
        assertThat(last.threads()).as("%s", usage).isLessThanOrEqualTo(warm.threads());
        // A collector may leave some garbage in place, so take the better of two readings.
        long heap = Math.min(usage.get(3).heap(), last.heap());
        assertThat(heap).as("%s", usage).isLessThan(warm.heap() + 1_000_000);
    }

    /** Uses the library wherever the engine can. */
    private static Trip trip(TemplateRepository repository, String engine, int version) {
        boolean drools = engine.equals(RuleEngine.DROOLS);
        String prefix =
                "declare Box gauge : Gauge end function double content(Box box) { return box.getGauge().plus(0); }";
        String conditions =
                "Number($v : doubleValue > -%d) from accumulate(MeasurementEvent($x : value) FROM, oldest($x))"
                                .formatted(version)
                        + (drools
                                ? " $g : Gauge(level > 0, plus(1) > 1) from Gauge.of($v) eval(content(new Box($g)) > 0)"
                                : "");
        Trip trip = new Trip(
                repository,
                engine,
                drools ? prefix : "",
                "when " + conditions + " then SAY(Gauge.of($v).plus(" + version + "));",
                "g = Gauge.of(" + version + "); h = new Gauge(1.0); g.plus(h.level)");
        assertThat(trip.run()).containsExactly(4.0 + version, 1.0 + version);
        return trip;
    }

    private static boolean isCollected(Reference<?> reference) {
        for (int attempt = 0; attempt < 5 && !reference.refersTo(null); attempt++) {
            System.gc();
        }
        return reference.refersTo(null);
    }

    @SuppressWarnings("unchecked")
    private static <T> T make(ClassLoader loader, String name) throws ReflectiveOperationException {
        return (T) loader.loadClass(name).getConstructor().newInstance();
    }

    public record Fresh(String text) {
        public Fresh() {
            this("");
        }
    }

    private record Usage(int classes, int threads, long heap) {
        static Usage now() {
            System.gc();
            System.gc();
            return new Usage(
                    ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                    ManagementFactory.getThreadMXBean().getThreadCount(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
    }

    /** Has its own copy of the classes whose names begin in certain ways, as a bundle has. */
    private static final class Bundle extends ClassLoader {
        private final List<String> own;

        Bundle(String... own) {
            super(LeakTest.class.getClassLoader());
            this.own = List.of(own);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (own.stream().noneMatch(name::startsWith)) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (in == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytecode = in.readAllBytes();
                return defineClass(name, bytecode, 0, bytecode.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
