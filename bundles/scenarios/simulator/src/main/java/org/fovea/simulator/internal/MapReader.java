package org.fovea.simulator.internal;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.fovea.api.knowledge.Position;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Reads a network from nodes.csv and links.csv. */
final class MapReader {
    private MapReader() {}

    static Network read(Path folder) {
        Map<String, Integer> numbers = new HashMap<>();
        Set<String> ids = new LinkedHashSet<>();
        Table nodes = Table.read(folder.resolve("nodes.csv"));
        for (CsvRecord row : nodes.rows()) {
            String name = nodes.cell(row, "node", "id");
            // Names must suit Turtle, and underscores part the two routers in an interface's name.
            if (!ids.add(name.replaceAll("[^\\p{L}0-9-]|[^\\x00-\\x7f\\xc0-\\ud7ff]", "-"))) {
                throw nodes.error(row, "duplicate-node", "the name " + name + " is taken, punctuation aside");
            }
            numbers.put(name, numbers.size());
        }
        Network network = new Network(List.copyOf(ids));
        for (int router = 0; router < network.size(); router++) {
            OptionalDouble lat = nodes.number(nodes.rows().get(router), "lat", "latitude");
            OptionalDouble lon = nodes.number(nodes.rows().get(router), "lon", "longitude");
            if (lat.isPresent() && lon.isPresent()) {
                network.place(router, new Position(lat.getAsDouble(), lon.getAsDouble()));
            }
        }
        Table links = Table.read(folder.resolve("links.csv"));
        for (CsvRecord row : links.rows()) {
            List<Integer> ends = new ArrayList<>();
            for (String name : List.of(links.cell(row, "source", "from"), links.cell(row, "target", "to"))) {
                Integer router = numbers.get(name);
                if (router == null) {
                    throw links.error(row, "unknown-node", name + " is not in nodes.csv");
                }
                ends.add(router);
            }
            network.link(ends.get(0), ends.get(1));
            links.number(row, "length_km", "length")
                    .ifPresent(length -> network.measure(ends.get(0), ends.get(1), Math.abs(length)));
        }
        if (network.linkedRouters().isEmpty()) {
            throw new InputException(SourcePosition.of(links.file().toString()), "no-links", "this map has no links");
        }
        return network;
    }

    private record Table(Path file, List<String> header, List<CsvRecord> rows) {
        static Table read(Path file) {
            List<CsvRecord> rows = List.of();
            for (char separator : List.of(',', ';', '\t')) {
                if (rows.isEmpty() || rows.get(0).getFieldCount() == 1) {
                    rows = records(file, separator);
                }
            }
            if (rows.isEmpty()) {
                throw new InputException(SourcePosition.of(file.toString()), "empty-file", "this file is empty");
            }
            List<String> header = rows.get(0).getFields().stream()
                    .map(name -> name.strip().toLowerCase(Locale.ROOT))
                    .toList();
            return new Table(file, header, rows.subList(1, rows.size()));
        }

        private static List<CsvRecord> records(Path file, char separator) {
            try (CsvReader<CsvRecord> reader = CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(true)
                    .trimWhitespacesAroundQuotes(true)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(file)) {
                return reader.stream()
                        .filter(row -> !String.join("", row.getFields()).isBlank())
                        .toList();
            } catch (IOException e) {
                throw InputException.unreadable(file, e);
            } catch (UncheckedIOException e) {
                throw InputException.unreadable(file, Objects.requireNonNull(e.getCause()));
            } catch (CsvParseException e) {
                if (separator != '\t') {
                    return List.of();
                }
                throw new InputException(SourcePosition.of(file.toString()), "bad-row", String.valueOf(e.getMessage()));
            }
        }

        String cell(CsvRecord row, String name, String alias) {
            int column = header.contains(name) ? header.indexOf(name) : header.indexOf(alias);
            if (column < 0) {
                throw new InputException(
                        new SourcePosition(file.toString(), 1, 1), "missing-column", "there is no " + name + " column");
            }
            if (column >= row.getFieldCount() || row.getField(column).isBlank()) {
                throw error(row, "bad-row", "the " + name + " is missing");
            }
            return row.getField(column).strip();
        }

        /** Empty if the column or the cell is. */
        OptionalDouble number(CsvRecord row, String name, String alias) {
            int column = header.contains(name) ? header.indexOf(name) : header.indexOf(alias);
            if (column < 0
                    || column >= row.getFieldCount()
                    || row.getField(column).isBlank()) {
                return OptionalDouble.empty();
            }
            String text = cell(row, name, alias);
            if (!text.matches("[-+]?\\d{1,9}([.,]\\d+)?")) {
                throw error(row, "bad-row", "the " + name + " " + text + " is not a number");
            }
            return OptionalDouble.of(Double.parseDouble(text.replace(',', '.')));
        }

        InputException error(CsvRecord row, String code, String message) {
            return new InputException(
                    new SourcePosition(file.toString(), (int) row.getStartingLineNumber(), 1), code, message);
        }
    }
}
