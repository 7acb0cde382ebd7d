package org.fovea.desk.internal.forms;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Block;
import org.jspecify.annotations.Nullable;

/** A block's text as words and blanks. */
final class Wording {
    private static final Pattern BLANK = Pattern.compile("\\{([^{}]+)}");

    private Wording() {}

    /** Words, or else the id of an input. */
    record Piece(String text, boolean blank) {
        Map<String, Object> view() {
            return Json.object(blank ? "input" : "text", text);
        }
    }

    /** A fixed input's value is part of the words. */
    static List<Piece> of(Block block) {
        List<Piece> pieces = new ArrayList<>();
        Matcher blank = BLANK.matcher(block.text());
        int end = 0;
        while (blank.find()) {
            for (Block.Parameter input : block.inputs()) {
                if (input.id().equals(blank.group(1))) {
                    pieces.add(new Piece(block.text().substring(end, blank.start()), false));
                    pieces.add(new Piece(
                            input.editable() || input.value() == null ? input.id() : show(input.value()),
                            input.editable()));
                    end = blank.end();
                }
            }
        }
        pieces.add(new Piece(block.text().substring(end), false));
        pieces.removeIf(piece -> piece.text().isEmpty());
        return pieces;
    }

    /** Plain data, as a rule's sentence has it. */
    static String show(@Nullable Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return entry.getKey() + ": " + show(entry.getValue());
        }
        Object items = value instanceof Map<?, ?> map ? map.entrySet() : value;
        return items instanceof Collection<?> many
                ? many.stream().map(Wording::show).collect(Collectors.joining(", "))
                : Objects.toString(value, "");
    }
}
