package org.fovea.score.internal.solar;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.fovea.score.internal.Scores;

/** Adds up how far forecasts were off, beside how far "nothing changes" was. */
final class Skill {
    private final double shade;
    private final Errors forecast = new Errors();
    private final Errors unchanged = new Errors();
    private final List<Double> arrivalErrors = new ArrayList<>();
    private long readings;
    private long covered;
    private long announced;
    private long darkened;

    private final class Errors {
        private double sum;
        private long wrongCalls;

        void add(double expected, double outcome, Series series) {
            sum += Math.abs(expected - outcome) / series.level();
            wrongCalls += isShaded(expected, series) == isShaded(outcome, series) ? 0 : 1;
        }
    }

    Skill(double shade) {
        this.shade = shade;
    }

    /** Counts a node if it has a reading before the forecast, and another from then up to the time that it is for. */
    void add(Outlook outlook, String node, Series series) {
        Map.Entry<Double, Double> present = series.readings().lowerEntry(outlook.issued());
        Map.Entry<Double, Double> outcome = series.readings().floorEntry(outlook.due());
        if (present == null
                || outcome == null
                || outcome.getKey() < outlook.issued()
                || series.readings().lastKey() < outlook.due()) {
            return;
        }
        readings++;
        covered += outlook.readings().containsKey(node) ? 1 : 0;
        forecast.add(outlook.reading(node, present.getValue()), outcome.getValue(), series);
        unchanged.add(present.getValue(), outcome.getValue(), series);
        if (!isShaded(present.getValue(), series)) {
            OptionalDouble arrival = arrival(series, present.getKey(), 2 * (outlook.due() - present.getKey()));
            Double expected = outlook.secondsToShade().get(node);
            darkened += arrival.isPresent() ? 1 : 0;
            announced += expected == null ? 0 : 1;
            if (expected != null && arrival.isPresent()) {
                arrivalErrors.add(Math.abs(expected - arrival.getAsDouble()));
            }
        }
    }

    boolean metAForecast() {
        return covered > 0;
    }

    void writeTo(Scores scores) {
        scores.section("forecasts").put("readings", readings).put("covered", covered);
        scores.section("meanErrorPercent")
                .put("forecast", 100 * forecast.sum / readings)
                .put("nothingChanges", 100 * unchanged.sum / readings)
                .put("gainPercent", 100 * (1 - forecast.sum / unchanged.sum));
        scores.section("wrongCalls")
                .put("forecast", forecast.wrongCalls)
                .put("nothingChanges", unchanged.wrongCalls)
                .put("gainPercent", 100 * (1 - (double) forecast.wrongCalls / unchanged.wrongCalls));
        scores.section("nextNodes")
                .put("precision", (double) arrivalErrors.size() / announced)
                .put("recall", (double) arrivalErrors.size() / darkened);
        scores.section("arrivalErrorSeconds").spread(arrivalErrors);
    }

    /** The seconds to the first shaded reading, if there is one within so many. */
    private OptionalDouble arrival(Series series, double time, double within) {
        return series.readings().subMap(time, false, time + within, true).entrySet().stream()
                .filter(reading -> isShaded(reading.getValue(), series))
                .mapToDouble(reading -> reading.getKey() - time)
                .findFirst();
    }

    private boolean isShaded(double reading, Series series) {
        return reading < (1 - shade) * series.level();
    }
}
