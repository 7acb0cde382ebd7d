package org.fovea.eml.internal.model;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.fovea.api.eml.CustomView;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.SchemaTypes;

/** Reads a {@code View}. */
final class ViewReader {
    private static final List<String> USER_DEFINED = List.of("TimeBatchWithParameter", "SelectLast");

    private final Extensions extensions;
    private final GenericViewReader generic;

    ViewReader(Extensions extensions, GenericViewReader generic) {
        this.extensions = extensions;
        this.generic = generic;
    }

    View read(Element holder) {
        holder.allow("LengthView", "TimeView", "TimeLengthView", "AllView", "UserDefinedView", "GenericView");
        if (holder.children().isEmpty()) {
            return View.ALL;
        }
        Element view = holder.onlyChild();
        return switch (view.name()) {
            case "LengthView" -> limited(view, count(view.allow("EventCount")), 0);
            case "TimeView" -> limited(view, 0, duration(view.allow("Duration")));
            case "TimeLengthView" -> limited(view, count(view.allow("EventCount", "Duration")), duration(view));
            case "UserDefinedView" ->
                UserParameters.apply(view, "ViewParameter", parameters -> userDefined(view, parameters));
            case "GenericView" -> generic.read(view);
            default -> {
                view.allow();
                yield View.ALL;
            }
        };
    }

    static int count(Element holder) {
        Element count = holder.required("EventCount");
        return SchemaTypes.integer(count, count.simpleText(), 1, View.CAPACITY);
    }

    private static long duration(Element view) {
        Element duration = view.required("Duration");
        return SchemaTypes.duration(duration, duration.simpleText());
    }

    private static View limited(Element view, int count, long duration) {
        return SchemaTypes.flag(view, "isBatch", false)
                ? new View.Batch(count, duration, false, false, View.Focus.EACH)
                : new View.Sliding(count, duration, View.Focus.NEWEST);
    }

    private View userDefined(Element view, UserParameters parameters) {
        return switch (view.requiredAttribute("name").toLowerCase(Locale.ROOT)) {
            case "timebatchwithparameter" ->
                new View.Batch(
                        0,
                        parameters.duration("Duration"),
                        parameters.flag("isStartEager"),
                        parameters.flag("isForceUpdates"),
                        View.Focus.EACH);
            case "selectlast" -> last(parameters);
            default -> {
                CustomView custom = extensions.view(view, USER_DEFINED).create(parameters);
                yield new View.Custom(
                        custom, custom.horizon().map(Duration::toMillis).orElse(0L));
            }
        };
    }

    private static View last(UserParameters parameters) {
        String type = parameters.required("type").toLowerCase(Locale.ROOT);
        if (!type.equals("length") && !type.equals("time")) {
            throw new IllegalArgumentException("the type is length or time, not " + Element.quote(type));
        }
        long duration = type.equals("time") ? parameters.duration("Duration") : 0;
        int count = duration > 0
                ? 0
                : SchemaTypes.integer(parameters.place("Duration"), parameters.required("Duration"), 1, View.CAPACITY);
        return parameters.flag("isBatch")
                ? new View.Batch(count, duration, false, false, View.Focus.LAST)
                : new View.Sliding(count, duration, View.Focus.LAST);
    }
}
