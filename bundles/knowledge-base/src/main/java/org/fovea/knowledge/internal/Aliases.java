package org.fovea.knowledge.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Streams by their further names. Blanks, a unit in brackets and the form of an arrow do not matter. */
final class Aliases {
    private static final Pattern ARROW = Pattern.compile("[-=]>|→");
    private static final Pattern BLANK = Pattern.compile("[\\s\\h]");
    private static final Pattern UNIT = Pattern.compile("(\\([^()]*+\\)|\\[[^\\[\\]]*+])$");

    private final Map<String, SortedSet<Integer>> exact = new HashMap<>();
    private final Map<String, SortedSet<Integer>> folded = new HashMap<>();

    void add(String alias, int stream) {
        exact.computeIfAbsent(plain(alias), name -> new TreeSet<>()).add(stream);
        folded.computeIfAbsent(fold(alias), name -> new TreeSet<>()).add(stream);
    }

    /** The closest spelling that any alias has decides. */
    List<Integer> find(String name) {
        SortedSet<Integer> streams = exact.getOrDefault(plain(name), folded.get(fold(name)));
        if (streams == null) {
            streams = folded.get(UNIT.matcher(fold(name)).replaceFirst(""));
        }
        return streams == null ? List.of() : List.copyOf(streams);
    }

    private static String plain(String name) {
        return BLANK.matcher(ARROW.matcher(name).replaceAll(">")).replaceAll("");
    }

    private static String fold(String name) {
        return plain(name).toLowerCase(Locale.ROOT);
    }
}
