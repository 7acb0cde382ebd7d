package org.fovea.templates.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.api.model.Area;
import org.fovea.api.model.NaturalOrder;
import org.jspecify.annotations.Nullable;

/** How the runtime takes and shows a template's values. */
public final class Values {
    private static final Pattern IDENTITY_HASH = Pattern.compile("(?<=[\\w;])@[0-9a-f]{5,8}\\b(?![=.])|/0x[0-9a-f]+");

    private Values() {}

    /** A set's members in natural order, a list's in its own. A single value counts as one, null as none. */
    public static Collection<?> members(@Nullable Object value) {
        if (value == null) {
            return List.of();
        }
        if (value instanceof Area area) {
            return Area.of(area);
        }
        if (value instanceof Set<?> set) {
            List<@Nullable Object> sorted = new ArrayList<>(set);
            sorted.sort(NaturalOrder::compareValues);
            return sorted;
        }
        if (value instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        return value instanceof Object[] array ? Arrays.asList(array) : List.of(value);
    }

    /** A set in natural order. */
    public static Set<?> setOf(Collection<?> members) {
        if (members.stream().allMatch(String.class::isInstance)) {
            return Area.from(members).copy();
        }
        return new LinkedHashSet<>(members(new LinkedHashSet<>(members)));
    }

    /** The only member of a collection of one; anything else as it is. */
    public static @Nullable Object unwrap(@Nullable Object value) {
        return value instanceof Collection<?> many && many.size() == 1
                ? many.iterator().next()
                : value;
    }

    /** Short, and the same in every run. */
    public static String describe(@Nullable Object value) {
        if (value instanceof Collection<?> many) {
            String kind = many instanceof Set<?> ? "set" : "list";
            return many.isEmpty() ? "an empty " + kind : "a " + kind + " of " + many.size();
        }
        String text = Diagnostics.brief(withoutIdentityHashes(String.valueOf(value)));
        return value instanceof String ? "\"" + text + "\"" : text;
    }

    public static String withoutIdentityHashes(String text) {
        return IDENTITY_HASH.matcher(text).replaceAll("");
    }
}
