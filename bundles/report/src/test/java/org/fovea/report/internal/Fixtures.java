package org.fovea.report.internal;

import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.results.Output;
import org.fovea.api.source.Document;
import org.fovea.json.JsonReader;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.report.internal.json.Json;

/** Small knowledge and output for the tests, and ways to look into JSON. */
public final class Fixtures {
    private static final String PREFIXES = """
            @prefix t: <urn:test#> . @prefix fsp: <urn:fovea:model#> . @prefix telco: <urn:fovea:telco#> .
            """;

    private Fixtures() {}

    public static Knowledge turtle(String triples) {
        return knowledge("k.ttl", PREFIXES + triples.replace("MEASURED", "fsp:providesMeasurement [ a t:level ]"));
    }

    /** Every row provides {@code level}. */
    public static Knowledge knowledge(String name, String text) {
        return new JenaKnowledgeBase()
                .read(List.of(new Document(name, text.getBytes(StandardCharsets.UTF_8))), List.of("level"));
    }

    /** The nodes {@code node:n0} and onward, in rows of 100, ten metres apart. */
    public static Knowledge field(int nodes) {
        return knowledge(
                "nodes.csv",
                IntStream.range(0, nodes)
                        .mapToObj(i -> "n" + i + "," + i % 100 * 10 + "," + i / 100 * 10)
                        .collect(Collectors.joining("\n", "id,x,y\n", "\n")));
    }

    public static Output.Result result(
            int situation, int iteration, Output.Result.Type type, Map<String, Object> values) {
        return new Output.Result(
                "t", situation, iteration, type, iteration, frame(iteration), false, values, null, null, null);
    }

    public static Output.Requested granted(int situation, int iteration, Area area) {
        return new Output.Requested(
                "t", new AreaRegistration(situation, iteration, frame(iteration), area, area), List.of());
    }

    private static TimeFrame frame(int iteration) {
        return new TimeFrame(iteration * 1000L, iteration * 1000L + 1000);
    }

    public static Map<String, Object> parse(String text) {
        try (JsonParser json = Json.parser(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)))) {
            json.nextToken();
            return JsonReader.DECIMALS.object(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Object> list(Object value) {
        return new ArrayList<>((List<?>) value);
    }

    public static double[] numbers(Object value) {
        return list(value).stream()
                .mapToDouble(each -> each == null ? Double.NaN : ((Number) each).doubleValue())
                .toArray();
    }
}
