package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.source.Document;

/** A cloud case as a live feed. Its times are moved beyond the watermark, which earlier tests have advanced. */
final class Sky {
    private static final long DAY = 86_400;

    private final Karaf karaf;
    private final Path knowledge;
    private final Path events;
    private final String[] nodes;
    private final List<String> rows = new ArrayList<>();
    private final Intake.Source source;
    private int sent;

    /** Also deploys the case's knowledge. */
    Sky(Karaf karaf, String name, Path scratch) throws IOException {
        Path folder = KarafTestSupport.ROOT.resolve("itests/cases").resolve(name);
        List<String> lines = Files.readAllLines(folder.resolve("events.csv"));
        Long watermark = karaf.retrying(Monitor.class, Monitor::statistics).watermark();
        long shift = (watermark == null ? 1_000_000_000 : watermark / 1000 + DAY) - time(lines.get(1));
        lines.stream().skip(1).forEach(row -> rows.add(time(row) + shift + row.substring(row.indexOf(','))));
        this.karaf = karaf;
        this.nodes = lines.get(0).split(",");
        this.source = new Intake.Source("test", scratch.getFileName().toString());
        this.knowledge = folder.resolve("knowledge.ttl");
        this.events =
                Files.writeString(scratch.resolve("events.csv"), lines.get(0) + "\n" + String.join("\n", rows) + "\n");
        karaf.run("fovea:deploy-knowledge " + knowledge);
    }

    Path knowledge() {
        return knowledge;
    }

    Path events() {
        return events;
    }

    /** Sends rows in small messages, as a producer would, until this share of them has been taken. */
    void flowTo(double share) {
        int end = (int) Math.round(share * rows.size());
        while (sent < end) {
            int to = Math.min(end, sent + 10);
            Document body = new Document("rows", message(rows.subList(sent, to)).getBytes(StandardCharsets.UTF_8));
            Intake.Submission submission = new Intake.Submission(source, "row-" + sent, MessageFormat.CSV, body);
            Intake.Receipt receipt = karaf.retrying(Intake.class, intake -> intake.submit(submission));
            assertEquals(receipt.examples().toString(), (to - sent) * (nodes.length - 1), receipt.accepted());
            sent = to;
        }
    }

    /** Returns once all that was sent has been processed. */
    void settle() {
        karaf.retrying(Intake.class, intake -> intake.advanceTo(time(rows.get(sent - 1)) * 1000 + 1));
    }

    void finish() {
        flowTo(1);
        settle();
        karaf.end(source);
    }

    private String message(List<String> wideRows) {
        StringBuilder text = new StringBuilder("time,node,measurement,value\n");
        for (String row : wideRows) {
            String[] cells = row.split(",");
            for (int column = 1; column < cells.length; column++) {
                text.append(String.join(",", cells[0], nodes[column], "PVPowerProduced", cells[column]))
                        .append('\n');
            }
        }
        return text.toString();
    }

    private static long time(String row) {
        return Long.parseLong(row.substring(0, row.indexOf(',')));
    }
}
