package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.fovea.api.model.Times;

/** A rating is the film's quality, plus the user's generosity, plus chance, in whole stars. */
record RatingsSimulation(int users, int films, int ratings, Timeline timeline, long seed) implements Simulation {
    private static final List<String> FIRST_WORDS = List.of(
            "Amber",
            "Borrowed",
            "Crooked",
            "Distant",
            "Eleventh",
            "Folded",
            "Gentle",
            "Hollow",
            "Idle",
            "Northern",
            "Salted");
    private static final List<String> SECOND_WORDS = List.of(
            "Almanac",
            "Barge",
            "Causeway",
            "Ferry",
            "Granary",
            "Kettle",
            "Ledger",
            "Orchard",
            "Quarry",
            "Semaphore",
            "Tram",
            "Weir");
    private static final List<String> GENRES = List.of("Comedy", "Drama", "Mystery", "Western", "Animation");

    @Override
    public String eventsFile() {
        return "ratings.dat";
    }

    @Override
    public String summary() {
        return "Simulated " + Readings.count(ratings, "rating") + " of " + Readings.count(films, "film") + " by "
                + Readings.count(users, "user");
    }

    @Override
    public Map<String, String> tables() {
        StringBuilder table = new StringBuilder();
        int titles = FIRST_WORDS.size() * SECOND_WORDS.size();
        for (int film = 0; film < films; film++) {
            table.append((film + 1) + "::The " + FIRST_WORDS.get(film % FIRST_WORDS.size()) + " "
                    + SECOND_WORDS.get(film % SECOND_WORDS.size()) + (film < titles ? "" : " " + (film / titles + 1))
                    + " (" + (1960 + film * 7 % 60) + ")::" + GENRES.get(film % GENRES.size()) + "\n");
        }
        return Map.of("movies.dat", table.toString());
    }

    @Override
    public void play(Writer events, Truth truth) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        double[] quality = random.doubles(films, 1.5, 4.5).toArray();
        double[] generosity = random.doubles(users, -0.7, 0.7).toArray();
        truth.header("ratings", seed, timeline);
        for (int film = 0; film < films; film++) {
            truth.line("film")
                    .with("film", film + 1)
                    .with("quality", quality[film])
                    .write();
        }
        for (int i = 0; i < ratings; i++) {
            int user = random.nextInt(users);
            // The first films are the most seen.
            int film = Math.min(random.nextInt(films), random.nextInt(films));
            long stars = Math.round(quality[film] + generosity[user] + Readings.noise(random, 1));
            events.write((user + 1) + "::" + (film + 1) + "::" + Math.max(1, Math.min(5, stars)) + "::"
                    + Times.format(timeline.at((double) i / ratings)) + "\n");
        }
    }
}
