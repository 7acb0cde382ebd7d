package org.fovea.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Area;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.junit.jupiter.api.Test;

class ValueFormatTest {
    private static final ValueFormat<IterationOutcome> OUTCOMES = ValueFormat.of(IterationOutcome.class);

    private static IterationOutcome outcome() {
        Map<String, Object> context = new LinkedHashMap<>();
        context.put("$$z", null);
        context.put("$$a", List.of(1, 2L, 3.0f, "x"));
        return new IterationOutcome(
                List.of(Map.of("n", 1)),
                new IterationOutcome.Terminate(new SourcePosition("t.sptl", 3, 4), false, Map.of(), true, context),
                List.of(new IterationOutcome.Continue(
                        new TimeFrame(-5, 7), Area.of(List.of("a")), Area.of(List.of("a", "b")), context)),
                null);
    }

    @Test
    void aValueComesBackEqual() {
        assertThat(OUTCOMES.read(OUTCOMES.write(outcome()))).isEqualTo(outcome());
    }

    @Test
    void aMapWithAnOrderOfItsOwnKeepsIt() {
        Map<String, Integer> natural = new TreeMap<>(NaturalOrder::compare);
        natural.putAll(Map.of("panel10", 1, "panel9", 2));
        ValueFormat<Object> plain = ValueFormat.of(Object.class);
        assertThat(plain.read(plain.write(natural))).hasToString("{panel9=2, panel10=1}");
    }

    @Test
    void aReadingTakesElevenBytes() {
        EventBatch.Builder events = new EventBatch.Builder(0);
        IntStream.range(0, 10_000).forEach(stream -> events.add(1_700_000_000_000L, stream, stream * 0.1, null));
        assertThat(ValueFormat.of(EventBatch.class).write(events.build()).length)
                .isBetween(110_000, 110_030);
    }

    @Test
    void anotherReleaseIsRefusedByName() {
        byte[] newer = OUTCOMES.write(outcome());
        newer[1] += 2;
        assertThatThrownBy(() -> OUTCOMES.read(newer))
                .hasMessageStartingWith("this message has version 2 of the wire format");
        assertThatThrownBy(() -> ValueFormat.of(Iteration.class).read(OUTCOMES.write(outcome())))
                .hasMessageStartingWith("this message has another shape");
        assertThatThrownBy(() -> OUTCOMES.read(new byte[] {(byte) 0xAC, (byte) 0xED, 0, 5}))
                .hasMessage("this is not a message of Fovea");
    }

    @Test
    void aDamagedMessageIsReadOrRefused() {
        byte[] whole = OUTCOMES.write(outcome());
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                OUTCOMES.read(damaged);
            } catch (IllegalArgumentException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(2500);
    }

    @Test
    void whatIsCodeCannotBeSent() {
        assertThatThrownBy(() -> ValueFormat.of(ScenarioTemplate.class))
                .hasMessageEndingWith("is not a value, and cannot be sent");
    }
}
