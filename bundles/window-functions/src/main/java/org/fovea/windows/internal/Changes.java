package org.fovea.windows.internal;

import org.fovea.api.model.Window;

/** How a window's readings differ between its old end and its new one. NaN stands for no result. */
final class Changes {
    private Changes() {}

    static double first(Window window) {
        return window.value(0);
    }

    static double last(Window window) {
        return window.value(window.size() - 1);
    }

    static double drop(Window window) {
        return window.size() < 2 ? Double.NaN : first(window) - last(window);
    }

    static double relativeDrop(Window window) {
        return first(window) == 0 ? Double.NaN : drop(window) / first(window);
    }

    static double shift(Window window) {
        int size = window.size();
        int half = size / 2;
        if (half == 0) {
            return Double.NaN;
        }
        // Summing differences keeps a large common level from swallowing a small shift.
        double sum = 0;
        for (int i = 0; i < half; i++) {
            sum += window.value(size - half + i) - window.value(i);
        }
        return sum / half;
    }

    static double rate(Window window) {
        long millis = window.timestamp(window.size() - 1) - window.timestamp(0);
        if (millis == 0) {
            return Double.NaN;
        }
        double increase = 0;
        for (int i = 1; i < window.size(); i++) {
            double before = window.value(i - 1);
            double now = window.value(i);
            // A counter that falls was reset, and has counted up from zero since.
            increase += now < before ? now : now - before;
        }
        return increase / (millis / 1000.0);
    }
}
