package org.fovea.streams.internal.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Event;
import org.jspecify.annotations.Nullable;

/** The texts and records of spilled events as bytes. A block spells each text once, since records repeat most of theirs. */
final class Payloads {
    private static final byte[] NONE = {};

    private final Map<String, Integer> written = new HashMap<>();
    private final List<String> read = new ArrayList<>();

    private Payloads() {}

    /** Roughly how many plain events take as much memory. */
    static long weight(@Nullable Object payload) {
        if (payload instanceof Event event) {
            return 8 + weight(event.payload());
        }
        if (payload instanceof Map<?, ?> fields) {
            return 8 + weight(fields.keySet()) + weight(fields.values());
        }
        if (payload instanceof Collection<?> items) {
            return 4 + items.stream().mapToLong(Payloads::weight).sum();
        }
        return payload instanceof String text ? 4 + text.length() / 8 : 2;
    }

    static byte[] encode(Chunk chunk, int from, int to) {
        if (chunk.payloads == null) {
            return NONE;
        }
        Payloads block = new Payloads();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (int i = from; i < to; i++) {
                block.write(chunk.payload(i), out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static void decode(byte[] bytes, Chunk into) {
        Payloads block = new Payloads();
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            for (int i = 0; in.available() > 0; i++) {
                Object payload = block.read(in);
                if (payload != null) {
                    into.keep(payload, i);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(@Nullable Object value, DataOutputStream out) throws IOException {
        if (value instanceof String text) {
            writeText(text, out);
        } else if (value instanceof Long whole) {
            out.writeByte('W');
            out.writeLong(whole);
        } else if (value instanceof Double number) {
            out.writeByte('N');
            out.writeDouble(number);
        } else if (value instanceof Boolean truth) {
            out.writeByte('B');
            out.writeBoolean(truth);
        } else if (value instanceof List<?> items) {
            out.writeByte('L');
            out.writeInt(items.size());
            for (Object item : items) {
                write(item, out);
            }
        } else if (value instanceof Map<?, ?> fields) {
            out.writeByte('R');
            out.writeInt(fields.size());
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                write(field.getKey(), out);
                write(field.getValue(), out);
            }
        } else if (value instanceof Event event) {
            out.writeByte('E');
            write(event.type(), out);
            write(event.node(), out);
            out.writeLong(event.time());
            out.writeDouble(event.value());
            write(event.text(), out);
            write(event.fields(), out);
        } else if (value instanceof Number number) {
            write(number instanceof Integer whole ? (Object) whole.longValue() : (Object) number.doubleValue(), out);
        } else {
            out.writeByte('0');
        }
    }

    private void writeText(String text, DataOutputStream out) throws IOException {
        Integer earlier = written.putIfAbsent(text, written.size());
        if (earlier == null) {
            out.writeByte('T');
            out.writeInt(text.length());
            out.writeChars(text);
        } else {
            out.writeByte('t');
            out.writeInt(earlier);
        }
    }

    private @Nullable Object read(DataInputStream in) throws IOException {
        return switch (in.readByte()) {
            case 'T' -> readText(in);
            case 't' -> read.get(in.readInt());
            case 'W' -> in.readLong();
            case 'N' -> in.readDouble();
            case 'B' -> in.readBoolean();
            case 'L' -> readList(in);
            case 'R' -> readRecord(in);
            case 'E' -> readEvent(in);
            default -> null;
        };
    }

    private String readText(DataInputStream in) throws IOException {
        char[] text = new char[in.readInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = in.readChar();
        }
        read.add(new String(text));
        return read.get(read.size() - 1);
    }

    private Object readList(DataInputStream in) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(read(in));
        }
        return Collections.unmodifiableList(items);
    }

    private Event readEvent(DataInputStream in) throws IOException {
        String type = String.valueOf(read(in));
        String node = (String) read(in);
        long time = in.readLong();
        double value = in.readDouble();
        String text = (String) read(in);
        in.readByte();
        return new Event(type, node, time, value, text, readRecord(in));
    }

    private Map<String, @Nullable Object> readRecord(DataInputStream in) throws IOException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            fields.put(String.valueOf(read(in)), read(in));
        }
        return Collections.unmodifiableMap(fields);
    }
}
