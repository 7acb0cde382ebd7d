package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import org.fovea.api.engine.Workers;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ValueCodec;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The promises of a {@link FunctionLibrary}. */
public abstract class FunctionLibraryContract {
    protected abstract FunctionLibrary library();

    /** At least one value for each of the library's codecs. */
    protected List<Object> sampleValues() {
        return List.of();
    }

    @Test
    public void offersSomethingAndLoadsWithoutOsgi() {
        FunctionLibrary library = library();

        assertThat(library.types().size()
                        + library.windowFunctions().size()
                        + library.codecs().size())
                .isPositive();
        assertThat(ServiceLoader.load(FunctionLibrary.class).stream())
                .anyMatch(found -> found.type() == library.getClass());
    }

    @Test
    public void typesArePublicAndHaveNamesOfTheirOwn() {
        List<Class<?>> types = library().types();

        assertThat(types).allMatch(type -> Modifier.isPublic(type.getModifiers()));
        assertThat(new Functions(List.of(library())).types().values()).containsAll(types);
    }

    @Test
    public void windowFunctionsHaveNamesOfTheirOwn() {
        assertThat(library().windowFunctions())
                .map(WindowFunction::name)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("(?!(count|sum|average|min|max)$)[A-Za-z]\\w*"));
    }

    @Test
    public void aWindowFunctionDependsOnItsWindowAloneOnAnyThread() {
        int windows = 200;
        try (Workers workers = new Workers(4)) {
            for (WindowFunction function : library().windowFunctions()) {
                List<Double> forwards = Workers.SINGLE.map(windows, seed -> function.apply(new RandomWindow(seed)));
                List<Double> backwards =
                        new ArrayList<>(workers.map(windows, n -> function.apply(new RandomWindow(windows - 1 - n))));
                Collections.reverse(backwards);

                assertThat(backwards).as(function.name()).isEqualTo(forwards);
            }
        }
    }

    @Test
    public void aCodecWritesPlainDataAndReadsItBack() {
        library().codecs().forEach(this::checkCodec);
    }

    private <T> void checkCodec(ValueCodec<T> codec) {
        List<T> samples = sampleValues().stream()
                .filter(codec.type()::isInstance)
                .map(codec.type()::cast)
                .toList();
        assertThat(samples).as("sample values of %s", codec.type()).isNotEmpty();
        for (T sample : samples) {
            Object data = codec.encode(sample);
            assertThat(data).matches(FunctionLibraryContract::isPlain, "is plain data");
            assertThat(codec.decode(data)).usingRecursiveComparison().isEqualTo(sample);
        }
    }

    private static boolean isPlain(@Nullable Object data) {
        if (data instanceof Map<?, ?> map) {
            return isPlain(map.keySet()) && isPlain(map.values());
        }
        return data instanceof Collection<?> members
                ? members.stream().allMatch(FunctionLibraryContract::isPlain)
                : data == null || data instanceof Boolean || data instanceof Number || data instanceof String;
    }

    /** From 1 to 9 readings; now and then one is no finite number, or they share a time. */
    private static final class RandomWindow implements Window {
        private static final double[] ODD = {Double.NaN, Double.POSITIVE_INFINITY, 0, -1e300};

        private final double[] values;
        private final long step;

        RandomWindow(int seed) {
            Random random = new Random(seed);
            this.values = random.doubles(1 + seed % 9, -10, 100).toArray();
            this.step = 1000L * random.nextInt(5);
            if (random.nextInt(5) == 0) {
                values[random.nextInt(values.length)] = ODD[random.nextInt(ODD.length)];
            }
        }

        @Override
        public int size() {
            return values.length;
        }

        @Override
        public double value(int index) {
            return values[index];
        }

        @Override
        public long timestamp(int index) {
            return index * step;
        }
    }
}
