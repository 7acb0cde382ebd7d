package org.fovea.eml.internal.observation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.gml.Reading;
import org.fovea.eml.internal.gml.TimeReader;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlWriter;
import org.jspecify.annotations.Nullable;

/** Makes an event of each block of an array's text. */
final class DataArray {
    /** The events of a longer observation have a copy of it with just their own block. */
    private static final int MAX_WHOLE_MESSAGE = 16_384;

    private final Observation observation;
    private final Fields fields;
    private final Element values;
    private final Pattern betweenBlocks;
    private final Pattern betweenTokens;
    private final String decimalSeparator;
    private final @Nullable Interval commonTime;
    private final List<String> frame;
    private final boolean oneSeparator;

    DataArray(Observation observation, Element array) {
        this.observation = observation;
        Element type = part(array, "elementType");
        fields = new Fields(
                type.attribute("name").orElse(""), type.target().orElseThrow(() -> TimeReader.notInline(type)));
        commonTime = fields.hasTime() ? null : observation.time();
        Element property = part(array, "encoding");
        Element encoding = property.target().orElseThrow(() -> TimeReader.notInline(property));
        if (!encoding.is(Namespace.SWE, "TextBlock") && !encoding.is(Namespace.SWE, "TextEncoding")) {
            throw encoding.unsupported(List.of("TextBlock", "TextEncoding"));
        }
        betweenBlocks = separator(encoding, "blockSeparator");
        betweenTokens = separator(encoding, "tokenSeparator");
        oneSeparator = betweenBlocks.pattern().equals(betweenTokens.pattern());
        decimalSeparator = encoding.attribute("decimalSeparator")
                .filter(mark -> !mark.isEmpty())
                .orElse(".");
        values = part(array, "values");
        if (values.simpleText().isEmpty() && values.link().isPresent()) {
            throw TimeReader.notInline(values);
        }
        String whole = observation.element().xml();
        List<Element> gaps = new ArrayList<>();
        array.optional(Namespace.SWE, "elementCount")
                .flatMap(count -> count.find(
                        value -> value.name().equals("value") && !value.text().isEmpty()))
                .filter(count ->
                        array.children().indexOf(values) == array.children().size() - 1)
                .ifPresent(gaps::add);
        gaps.add(values);
        frame = whole.length() <= MAX_WHOLE_MESSAGE
                ? List.of(whole)
                : frame(observation.element().xmlAround(gaps));
    }

    private static List<String> frame(List<String> pieces) {
        return pieces.size() == 2 ? pieces : List.of(pieces.get(0) + "1" + pieces.get(1), pieces.get(2));
    }

    private static Element part(Element array, String name) {
        return array.optional(Namespace.SWE, name)
                .orElseThrow(() -> array.error("missing-element", array.written() + " lacks " + name));
    }

    /** A space stands for any white space, since a program may have read a line break as one and written that back. */
    private static Pattern separator(Element encoding, String name) {
        String separator = encoding.untrimmedAttribute(name)
                .filter(given -> !given.isEmpty())
                .orElseThrow(
                        () -> encoding.error("missing-attribute", encoding.written() + " lacks the attribute " + name))
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        if (separator.isBlank()) {
            boolean breaksLine = separator.contains("\n") || encoding.breaksLineIn(name);
            return Pattern.compile(breaksLine ? "\n" : separator.contains("\t") ? "\t" : "\\s+");
        }
        return Pattern.compile(Pattern.quote(separator.strip()));
    }

    void read(ObjIntConsumer<Event> sink) {
        String text = values.untrimmedText();
        Matcher separator = betweenBlocks.matcher(text);
        int line = values.positionInText(0).line();
        int counted = 0;
        boolean continued = false;
        for (int start = skipSpace(text, 0); start < text.length(); ) {
            boolean found = separator.find(start);
            for (int i = 1; found && oneSeparator && i < fields.all().size(); i++) {
                found = separator.find();
            }
            String block = text.substring(start, found ? separator.start() : text.length());
            for (; counted < start; counted++) {
                line += text.charAt(counted) == '\n' ? 1 : 0;
            }
            if (!block.isBlank()) {
                sink.accept(event(block, continued, start), line);
                continued = true;
            }
            start = found ? skipSpace(text, separator.end()) : text.length();
        }
    }

    private static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private Event event(String block, boolean continued, int index) {
        try {
            return event(block, continued);
        } catch (InputException e) {
            Diagnostic fault = e.diagnostics().get(0);
            throw new InputException(values.positionInText(index), fault.code(), fault.message());
        }
    }

    private Event event(String block, boolean continued) {
        Deque<String> tokens = new ArrayDeque<>();
        for (String token : betweenTokens.split(block, -1)) {
            tokens.add(token.strip());
        }
        int given = tokens.size();
        List<Reading> readings = new ArrayList<>();
        for (Fields.Field field : fields.all()) {
            if (tokens.isEmpty()) {
                throw mismatch(block, given);
            }
            String token = tokens.remove();
            if (field.is("TimeRange") && !token.contains("/") && !tokens.isEmpty()) {
                token += "/" + tokens.remove();
            }
            readings.add(field.parser().apply(field.is("Quantity") ? token.replace(decimalSeparator, ".") : token));
        }
        if (tokens.stream().anyMatch(token -> !token.isEmpty())) {
            throw mismatch(block, given);
        }
        Interval time = commonTime == null ? fields.time(readings) : commonTime;
        if (time == null) {
            throw values.error("bad-time", "the block " + Element.quote(block) + " has no time");
        }
        Message message = frame.size() == 1
                ? new Message(frame, observation.topic(), continued)
                : new Message(List.of(frame.get(0), XmlWriter.escape(block), frame.get(1)), observation.topic(), false);
        return fields.event(observation, readings, time, message);
    }

    private InputException mismatch(String block, int given) {
        return values.error(
                "bad-block",
                "the block " + Element.quote(block.strip()) + " has " + given + " values for "
                        + fields.all().size() + " fields");
    }
}
