package org.fovea.kernel.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlidingWindowTest {
    private static final int INSTANCES = 5;

    @Test
    void thePoolShrinksAfterABurstAndLosesNothing() {
        EventWindow window = new EventWindow(INSTANCES, SlidingWindow.UNBOUNDED, 10_000);
        for (int time = 0; time < 10_000; time++) {
            window.add(time % INSTANCES, time, time / 2.0, "event " + time);
            if (time == 9_990) {
                IntStream.range(0, INSTANCES).forEach(window::settle);
            }
        }
        assertThat(window.capacity()).isGreaterThanOrEqualTo(10_000);

        IntStream.range(0, INSTANCES).forEach(instance -> window.expire(instance, 19_984));
        window.add(2, 19_984, 1, null);

        assertThat(window.capacity()).isLessThan(200);
        assertThat(from(window, 2, window.first(2)))
                .containsExactly(
                        "9987 4993.5 event 9987", "9992 4996.0 event 9992", "9997 4998.5 event 9997", "19984 1.0 null");
        assertThat(from(window, 0, window.firstNew(0))).containsExactly("9995 4997.5 event 9995");
    }

    @Test
    void aBusyStreamCostsItsNeighboursNothing() {
        NumberWindow window = new NumberWindow(1000, SlidingWindow.UNBOUNDED, 10_000, true, false, false);
        IntStream.range(0, 5000).forEach(time -> window.add(7, time, 1));
        assertThat(window.sum(7)).isEqualTo(5000);
        assertThat(window.capacity()).isLessThan(8000);
    }

    private static List<String> from(EventWindow window, int instance, int first) {
        return IntStream.iterate(first, cell -> cell != SlidingWindow.NONE, cell -> window.after(instance, cell))
                .mapToObj(cell -> window.time(cell) + " " + window.value(cell) + " " + window.detail(cell))
                .toList();
    }
}
