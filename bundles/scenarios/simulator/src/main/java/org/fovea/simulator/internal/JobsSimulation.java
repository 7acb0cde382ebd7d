package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.fovea.api.model.Times;

/** A job scheduler, minute by minute. Each kind of incident happens once, among harmless events that resemble it. */
final class JobsSimulation implements Simulation {
    static final Duration SHORTEST = Duration.ofHours(1);

    private static final List<String> TASKS = List.of("backup", "billing", "import", "index", "payroll", "report");
    private static final List<String> COLUMNS =
            List.of("task agent runtime estimate kind user client number text host cpu diskFree activities".split(" "));
    private static final int CLIENTS = 3;
    private static final int DATABASE_CALL = 3524;

    private final Timeline timeline;
    private final int agents;
    private final long seed;
    private final SplittableRandom random;
    private final Map<Incident, Integer> victims = new EnumMap<>(Incident.class);
    private long events;

    private enum Incident {
        LATE_TASKS(4),
        DENIED_ACCESS(3),
        LOST_AGENT(15),
        OVERLOAD(2),
        FULL_DISK(1),
        SLOW_DATABASE(1);

        private final int minutes;

        Incident(int minutes) {
            this.minutes = minutes;
        }
    }

    JobsSimulation(Timeline timeline, int agents, long seed) {
        this.timeline = timeline;
        this.agents = agents;
        this.seed = seed;
        random = new SplittableRandom(seed);
        for (Incident incident : Incident.values()) {
            victims.put(incident, random.nextInt(incident == Incident.LATE_TASKS ? TASKS.size() : agents));
        }
    }

    @Override
    public void play(Writer out, Truth truth) throws IOException {
        truth.header("jobs", seed, timeline);
        for (Incident incident : Incident.values()) {
            truth.line("incident")
                    .with("kind", incident.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                    .with("subject", subject(incident))
                    .withTime("start", timeline.time(start(incident)))
                    .withTime("end", timeline.time(start(incident) + incident.minutes))
                    .write();
        }
        out.write("time,type," + String.join(",", COLUMNS) + "\n");
        for (long minute = 0; minute < timeline.steps(); minute++) {
            hosts(out, minute);
            messages(out, minute);
            log(out, minute);
            tasks(out, minute);
        }
    }

    private long start(Incident incident) {
        return timeline.steps() * (List.of(Incident.values()).indexOf(incident) + 1) / (victims.size() + 1);
    }

    private boolean lasts(Incident incident, long minute) {
        return minute >= start(incident) && minute < start(incident) + incident.minutes;
    }

    private boolean hits(Incident incident, long minute, int victim) {
        return lasts(incident, minute) && victim == victim(incident);
    }

    private int victim(Incident incident) {
        return victims.getOrDefault(incident, 0);
    }

    private String subject(Incident incident) {
        int victim = victim(incident);
        return switch (incident) {
            case LATE_TASKS -> TASKS.get(victim);
            case DENIED_ACCESS -> name("user", victim);
            case LOST_AGENT -> name("agent", victim);
            case OVERLOAD, FULL_DISK -> name("host", victim);
            case SLOW_DATABASE -> "UPDATE";
        };
    }

    private static String name(String kind, int index) {
        return kind + "-" + (index + 1);
    }

    private void hosts(Writer out, long minute) throws IOException {
        for (int host = 0; host < agents; host++) {
            long overload = start(Incident.OVERLOAD);
            boolean spike = minute % 17 == 0 && Math.abs(minute - overload) > Incident.OVERLOAD.minutes;
            int cpu = spike || hits(Incident.OVERLOAD, minute, host) ? random.nextInt(85, 100) : random.nextInt(20, 60);
            int free = hits(Incident.FULL_DISK, minute, host) ? random.nextInt(2, 9) : random.nextInt(30, 50);
            row(
                    out,
                    minute,
                    0,
                    "HostSample",
                    Map.of(
                            "host",
                            name("host", host),
                            "cpu",
                            cpu,
                            "diskFree",
                            free,
                            "activities",
                            random.nextInt(100, 400)));
        }
    }

    private void messages(Writer out, long minute) throws IOException {
        int lost = victim(Incident.LOST_AGENT);
        long since = minute - start(Incident.LOST_AGENT);
        if (since == 0 || since == Incident.LOST_AGENT.minutes) {
            tellClients(out, minute, since == 0 ? "agent-down" : "agent-up", lost);
        }
        // Another agent restarts, and is back in time.
        if (minute == 2 || minute == 4) {
            tellClients(out, minute, minute == 2 ? "agent-down" : "agent-up", (lost + 1) % agents);
        }
        if (lasts(Incident.DENIED_ACCESS, minute) || minute % 20 == 0) {
            String user = lasts(Incident.DENIED_ACCESS, minute) ? subject(Incident.DENIED_ACCESS) : "guest";
            row(out, minute, 2, "Message", Map.of("kind", "access-denied", "user", user, "client", 1));
        }
    }

    private void tellClients(Writer out, long minute, String kind, int agent) throws IOException {
        for (int client = 0; client < CLIENTS; client++) {
            row(out, minute, 1, "Message", Map.of("kind", kind, "agent", name("agent", agent), "client", client));
        }
    }

    private void log(Writer out, long minute) throws IOException {
        String call = minute % 25 == 0 ? "COMMIT took 4.2 s" : "SELECT took 0." + random.nextInt(1, 10) + " s";
        String text = lasts(Incident.SLOW_DATABASE, minute) ? subject(Incident.SLOW_DATABASE) + " took 3.5 s" : call;
        row(out, minute, 3, "LogLine", Map.of("number", DATABASE_CALL, "text", text));
        row(out, minute, 4, "LogLine", Map.of("number", 1100, "text", "Queue checked"));
    }

    private void tasks(Writer out, long minute) throws IOException {
        for (int task = 0; task < TASKS.size(); task++) {
            int estimate = 30 * (task + 1);
            double ratio = hits(Incident.LATE_TASKS, minute, task) ? 4 : 1 + Readings.noise(random, 0.1);
            boolean discarded = ratio < 2 && random.nextInt(40) == 0;
            long runtime = discarded ? 0 : Math.round(estimate * ratio);
            row(
                    out,
                    minute,
                    5 + 9 * task,
                    "Task",
                    Map.of(
                            "task",
                            TASKS.get(task),
                            "agent",
                            name("agent", random.nextInt(agents)),
                            "runtime",
                            runtime,
                            "estimate",
                            estimate));
        }
    }

    private void row(Writer out, long minute, int second, String type, Map<String, Object> fields) throws IOException {
        String cells = COLUMNS.stream()
                .map(column -> fields.getOrDefault(column, "").toString())
                .collect(Collectors.joining(","));
        out.write(Times.format(timeline.time(minute) + 1000L * second) + "," + type + "," + cells + "\n");
        events++;
    }

    @Override
    public String summary() {
        return Readings.count(agents, "agent") + ", " + Readings.count(events, "event") + ", "
                + Readings.count(victims.size(), "incident");
    }
}
