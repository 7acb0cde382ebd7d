package org.fovea.web.internal.routes;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.fovea.api.live.Operations.Situation;
import org.fovea.web.internal.http.Json;

/** The situations that have all of some words: in their template, state or first nodes, or as their number. */
final class SituationSearch implements Paging.Fetch<Situation> {
    private final List<String> words;
    private final Paging.Fetch<Situation> all;

    SituationSearch(String text, Paging.Fetch<Situation> all) {
        this.words = List.of(text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        this.all = all;
    }

    @Override
    public List<Situation> from(long position, int limit) {
        return Stream.iterate(0L, offset -> offset + Paging.MOST)
                .map(offset -> all.from(offset, Paging.MOST))
                .takeWhile(page -> !page.isEmpty())
                .flatMap(List::stream)
                .filter(situation -> words.stream().allMatch(word -> has(situation, word)))
                .skip(position)
                .limit(limit)
                .toList();
    }

    private static boolean has(Situation situation, String word) {
        String number = Integer.toString(situation.number());
        if (word.matches("#?\\d+")) {
            return word.equals("#" + number) || word.equals(number) || names(situation, word);
        }
        String state = situation.ending() == null ? "live" : Json.word(situation.ending());
        String seen = situation.acknowledgedBy() == null ? "unacknowledged" : "acknowledged";
        return state.startsWith(word)
                || seen.startsWith(word)
                || word.equalsIgnoreCase(situation.acknowledgedBy())
                || word.equalsIgnoreCase(situation.template() + "/" + number)
                || names(situation, word);
    }

    private static boolean names(Situation situation, String word) {
        return Stream.concat(Stream.of(situation.template()), situation.nodes().stream())
                .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(word));
    }
}
