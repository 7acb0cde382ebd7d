package org.fovea.streams.internal.store;

import java.nio.ByteBuffer;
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

    private ByteBuffer bytes;

    private Payloads(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Roughly how many plain events take as much memory. */
    static long weight(@Nullable Object payload) {
        if (payload instanceof String text) {
            return 4L + text.length() / 8;
        }
        if (payload instanceof Event event) {
            return 8 + weight(event.payload());
        }
        if (payload instanceof Map<?, ?> fields) {
            long sum = 16;
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                sum += weight(field.getKey()) + weight(field.getValue());
            }
            return sum;
        }
        if (payload instanceof Collection<?> items) {
            long sum = 4;
            for (Object item : items) {
                sum += weight(item);
            }
            return sum;
        }
        return 2;
    }

    static byte[] encode(Chunk chunk, int from, int to) {
        if (chunk.payloads == null) {
            return NONE;
        }
        Payloads block = new Payloads(ByteBuffer.allocate(1 << 12));
        for (int i = from; i < to; i++) {
            block.write(chunk.payload(i));
        }
        byte[] encoded = new byte[block.bytes.position()];
        block.bytes.get(0, encoded);
        return encoded;
    }

    static void decode(byte[] bytes, Chunk into) {
        Payloads block = new Payloads(ByteBuffer.wrap(bytes));
        for (int i = 0; block.bytes.hasRemaining(); i++) {
            Object payload = block.read();
            if (payload != null) {
                into.keep(payload, i);
            }
        }
    }

    /** Writes a tag, and leaves room for so many bytes after it. */
    private ByteBuffer tag(char tag, int following) {
        return room(1 + following).put((byte) tag);
    }

    private ByteBuffer room(int needed) {
        if (bytes.remaining() < needed) {
            int capacity = Math.max(bytes.position() + needed, bytes.capacity() * 2);
            bytes = ByteBuffer.allocate(capacity).put(bytes.flip());
        }
        return bytes;
    }

    private void write(@Nullable Object value) {
        if (value instanceof String text) {
            writeText(text);
        } else if (value instanceof Long whole) {
            tag('W', Long.BYTES).putLong(whole);
        } else if (value instanceof Double number) {
            tag('N', Double.BYTES).putDouble(number);
        } else if (value instanceof Boolean truth) {
            tag('B', 1).put((byte) (truth ? 1 : 0));
        } else if (value instanceof List<?> items) {
            tag('L', Integer.BYTES).putInt(items.size());
            for (Object item : items) {
                write(item);
            }
        } else if (value instanceof Map<?, ?> fields) {
            tag('R', Integer.BYTES).putInt(fields.size());
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                write(field.getKey());
                write(field.getValue());
            }
        } else if (value instanceof Event event) {
            tag('E', 0);
            write(event.type());
            write(event.node());
            room(Long.BYTES + Double.BYTES).putLong(event.time()).putDouble(event.value());
            write(event.text());
            write(event.fields());
        } else if (value instanceof Number number) {
            write(number instanceof Integer whole ? (Object) whole.longValue() : (Object) number.doubleValue());
        } else {
            tag('0', 0);
        }
    }

    private void writeText(String text) {
        Integer earlier = written.get(text);
        if (earlier == null) {
            written.put(text, written.size());
            tag('T', Integer.BYTES).putInt(text.length());
            room(text.length() * Character.BYTES);
            for (int i = 0; i < text.length(); i++) {
                bytes.putChar(text.charAt(i));
            }
        } else {
            tag('t', Integer.BYTES).putInt(earlier);
        }
    }

    private @Nullable Object read() {
        return switch (bytes.get()) {
            case 'T' -> readText();
            case 't' -> read.get(bytes.getInt());
            case 'W' -> bytes.getLong();
            case 'N' -> bytes.getDouble();
            case 'B' -> bytes.get() != 0;
            case 'L' -> readList();
            case 'R' -> readRecord();
            case 'E' -> readEvent();
            default -> null;
        };
    }

    private String readText() {
        char[] text = new char[bytes.getInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = bytes.getChar();
        }
        read.add(new String(text));
        return read.get(read.size() - 1);
    }

    private Object readList() {
        int size = bytes.getInt();
        List<@Nullable Object> items = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            items.add(read());
        }
        return Collections.unmodifiableList(items);
    }

    private Event readEvent() {
        String type = String.valueOf(read());
        String node = (String) read();
        long time = bytes.getLong();
        double value = bytes.getDouble();
        String text = (String) read();
        bytes.get();
        return new Event(type, node, time, value, text, readRecord());
    }

    private Map<String, @Nullable Object> readRecord() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int left = bytes.getInt(); left > 0; left--) {
            fields.put(String.valueOf(read()), read());
        }
        return Collections.unmodifiableMap(fields);
    }
}
