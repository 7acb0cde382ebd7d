package org.fovea.learning.internal.recommend;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Tables;
import org.fovea.api.learning.Examples;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** MovieLens' ratings as events of the type {@code Rating}: lines with {@code ::}, with tabs, or CSV with its header. */
@Component
public final class MovieLensEvents implements EventDecoder {
    private static final String RATING =
            "\\d++(?<mark>::|\\t)\\d++\\k<mark>\\d(?:\\.\\d++)?\\k<mark>\\d++\\h*+(?:\\R|$)";
    private static final Pattern START = Pattern.compile(
            "(?i)\\s*+(?:" + RATING + "|\"?user_?id\\W++movie_?id\\W++rating\\W++timestamp\\W*?(?:\\R|$))");

    private final Tables tables;

    @Activate
    public MovieLensEvents(@Reference Tables tables) {
        this.tables = tables;
    }

    @Override
    public boolean recognizes(String head) {
        return START.matcher(head).lookingAt();
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public List<String> mediaTypes() {
        return List.of("text/x-movielens");
    }

    @Override
    public void decode(Document document, ObjIntConsumer<Event> events) {
        List<Tables.Column> columns = tables.read(document, List.of("rating"), Notation.DETECTED);
        if (columns.size() != 4) {
            throw new InputException(
                    SourcePosition.of(document.name()), "bad-row", "a rating is a user, a film, a number and a time");
        }
        long[] times = columns.get(3).times();
        Map<Object, String> names = new HashMap<>();
        for (int row = 0; row < times.length; row++) {
            String user = name(columns.get(0), row, names);
            String item = name(columns.get(1), row, names);
            double rating = columns.get(2).number(row);
            SourcePosition position = columns.get(0).position(row);
            if (user == null || item == null || Double.isNaN(rating)) {
                throw new InputException(position, "bad-row", "this rating lacks its user, film or number");
            }
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("user", user);
            fields.put("item", item);
            fields.put("rating", rating);
            events.accept(new Event("Rating", user, times[row], rating, null, fields), position.line());
        }
    }

    /** A spreadsheet may have made 12.0 of 12. Each name is kept once, since a million ratings share a few thousand. */
    private static @Nullable String name(Tables.Column column, int row, Map<Object, String> names) {
        Object value = column.value(row);
        return value == null ? null : names.computeIfAbsent(value, Examples::label);
    }
}
