package org.fovea.learning.internal.recommend;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.results.Output;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** Learns from each rating as it comes, and emits the best items for the users who were active. */
public final class SlopeOneOperator implements StreamOperator {
    private static final int USERS_AT_ONCE = 32;

    @Override
    public String name() {
        return "slope-one";
    }

    @Override
    public Plan init(Setting settings, Context context) {
        settings.only("user", "item", "rating", "mode", "every", "variant", "top", "clamp");
        boolean tumbling = settings.find("mode")
                .map(mode -> mode.oneOf("cumulative", "tumbling").equals("tumbling"))
                .orElse(false);
        return new Recommender(
                context,
                context.formula(settings, "user", firstOf(context, "user", "userId", "node")),
                context.formula(settings, "item", firstOf(context, "item", "movieId", "itemId")),
                context.formula(settings, "rating", firstOf(context, "rating", "value")),
                tumbling,
                (tumbling ? Optional.of(settings.require("every")) : settings.find("every"))
                        .map(Setting::millis)
                        .orElse(0L),
                settings.find("variant").map(SlopeOne.Variant::of).orElse(SlopeOne.Variant.GENERAL),
                settings.find("top").map(top -> top.whole(1, 100_000)).orElse(10),
                settings.find("clamp").map(SlopeOneOperator::clamp).orElse(DoubleUnaryOperator.identity()));
    }

    private static Formula firstOf(Context context, String... names) {
        context.mayRead(List.of(names));
        return (variables, time) -> Stream.of(names)
                .map(variables::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new TemplateException("this event has no field " + names[0]));
    }

    private static DoubleUnaryOperator clamp(Setting bounds) {
        if (bounds.items().size() != 2) {
            throw bounds.error("expected the lowest and the highest rating, as in [1, 5]");
        }
        double least = bounds.items().get(0).number(-SlopeOne.HIGHEST_RATING, SlopeOne.HIGHEST_RATING);
        double most = bounds.items().get(1).number(least, SlopeOne.HIGHEST_RATING);
        return rating -> Math.max(least, Math.min(most, rating));
    }

    /** With a period of 0, it answers each rating. */
    private record Recommender(
            Context context,
            Formula user,
            Formula item,
            Formula rating,
            boolean tumbling,
            long period,
            SlopeOne.Variant variant,
            int top,
            DoubleUnaryOperator clamp)
            implements Plan {
        @Override
        public List<String> fields() {
            return List.of("user", "item", "prediction", "rank", "partial");
        }

        @Override
        public Instance open(Output output, @Nullable Object state) {
            return new Running(this, output, new Parameters("state", state));
        }
    }

    private static final class Running implements Instance {
        private final Recommender plan;
        private final Output output;
        private final Set<String> active = new TreeSet<>(NaturalOrder::compare);
        private SlopeOne ratings = new SlopeOne();
        private long due;

        Running(Recommender plan, Output output, Parameters state) {
            this.plan = plan;
            this.output = output;
            if (state.isPresent()) {
                ratings = SlopeOne.read(state);
                active.addAll(state.get("active").texts());
                due = (long) state.get("due").number();
            }
        }

        @Override
        public void push(int input, Event event) {
            Map<String, @Nullable Object> variables = plan.context.variables(event);
            String user = Examples.label(plan.user.evaluate(variables, event.time()));
            ratings.rate(
                    user,
                    Examples.label(plan.item.evaluate(variables, event.time())),
                    Examples.number(plan.rating.evaluate(variables, event.time())));
            if (plan.period == 0) {
                advise(List.of(user), false);
            } else {
                active.add(user);
                due = (Math.floorDiv(event.time(), plan.period) + 1) * plan.period;
            }
        }

        @Override
        public long nextHeartbeat() {
            return active.isEmpty() ? NEVER : due;
        }

        @Override
        public void heartbeat(long time) {
            if (time >= nextHeartbeat()) {
                advise(List.copyOf(active), false);
                active.clear();
                ratings = plan.tumbling ? new SlopeOne() : ratings;
            }
        }

        @Override
        public void done() {
            advise(List.copyOf(active), true);
        }

        private void advise(List<String> users, boolean partial) {
            for (int from = 0; from < users.size(); from += USERS_AT_ONCE) {
                List<String> some = users.subList(from, Math.min(users.size(), from + USERS_AT_ONCE));
                List<List<SlopeOne.Advice>> best = ratings.best(some, plan.top, plan.variant);
                IntStream.range(0, some.size()).forEach(i -> emit(some.get(i), best.get(i), partial));
            }
        }

        private void emit(String user, List<SlopeOne.Advice> best, boolean partial) {
            long rank = 0;
            for (SlopeOne.Advice advice : best) {
                double prediction = plan.clamp.applyAsDouble(advice.rating());
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                fields.put("user", user);
                fields.put("item", advice.item());
                fields.put("prediction", prediction);
                fields.put("rank", ++rank);
                if (partial) {
                    fields.put("partial", true);
                }
                output.emit(user, prediction, fields);
            }
        }

        @Override
        public Object save() {
            Map<String, Object> state = ratings.write();
            state.put("active", List.copyOf(active));
            state.put("due", due);
            return state;
        }
    }
}
