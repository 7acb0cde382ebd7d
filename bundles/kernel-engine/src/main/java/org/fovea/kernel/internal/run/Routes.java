package org.fovea.kernel.internal.run;

import java.util.Arrays;
import java.util.List;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.events.EventBatch;

/**
 * Finds who reads a stream. A reader is one slot of one instance; readers are numbered in the order of their instances.
 * Size and set-up time depend on the number of readers only, however high the streams' numbers are.
 */
public final class Routes {
    public static final int NONE = -1;

    /** Up to this many places for each reader, a table with a place for every stream number is worth its memory. */
    private static final int MAX_SPREAD = 16;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final int slotBits;
    private final int lowestStream;
    private final int hashShift;
    /** The stream in each place of a hashed table; empty if a stream's place follows from its number. */
    private final int[] keys;

    /** Where a stream has further readers, its first is stored as {@link #flip} gives it. */
    private final int[] firstReaders;

    /** Each instance's stream, or {@link #NONE} if it is shared. Empty unless the rule has one slot. */
    private final int[] ownStreams;

    /** Empty until a stream has a second reader. */
    private int[] nextReaders = {};

    Routes(List<RuleBinding> instances, int slots) {
        slotBits = slotBits(slots);
        int[] streams = streamsByReader(instances);
        int lowest = Integer.MAX_VALUE;
        int highest = NONE;
        for (int stream : streams) {
            lowest = stream == NONE ? lowest : Math.min(lowest, stream);
            highest = Math.max(highest, stream);
        }
        lowestStream = lowest;
        int range = highest == NONE ? 0 : highest - lowest + 1;
        boolean hashed = range > (long) MAX_SPREAD * streams.length;
        keys = new int[hashed ? Integer.highestOneBit(streams.length) * 8 : 0];
        hashShift = Integer.numberOfLeadingZeros(keys.length) + 1;
        firstReaders = new int[hashed ? keys.length : range];
        Arrays.fill(firstReaders, NONE);
        for (int reader = streams.length - 1; reader >= 0; reader--) {
            if (streams[reader] != NONE) {
                add(streams[reader], reader, streams.length);
            }
        }
        ownStreams = new int[slotBits == 0 ? streams.length : 0];
        for (int reader = 0; reader < ownStreams.length; reader++) {
            ownStreams[reader] = streams[reader] != NONE && only(streams[reader]) == reader ? streams[reader] : NONE;
        }
    }

    /** How many of a reader's low bits are its slot. The others are its instance. */
    public static int slotBits(int slots) {
        return slots < 2 ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(slots - 1);
    }

    /** A stream's one reader, or {@link #NONE}, or less than that if it has several. */
    public int only(int stream) {
        int place = place(stream);
        return place >= 0 && place < firstReaders.length ? firstReaders[place] : NONE;
    }

    /** How many events of a range, from its start, go to one instance after the other and to no one else. */
    int inOrder(EventBatch batch, int from, int to) {
        int reader = only(batch.stream(from));
        return reader < 0 || ownStreams.length == 0 ? 0 : batch.following(from, to, ownStreams, reader);
    }

    int first(int stream) {
        int reader = only(stream);
        return reader < NONE ? flip(reader) : reader;
    }

    /** The next reader of the same stream. */
    int next(int reader) {
        return nextReaders.length == 0 ? NONE : nextReaders[reader];
    }

    int instance(int reader) {
        return reader >> slotBits;
    }

    int slot(int reader) {
        return reader & ((1 << slotBits) - 1);
    }

    private int place(int stream) {
        if (keys.length == 0) {
            return stream - lowestStream;
        }
        int place = (stream * GOLDEN_RATIO) >>> hashShift;
        while (firstReaders[place] != NONE && keys[place] != stream) {
            place = (place + 1) & (keys.length - 1);
        }
        return place;
    }

    private void add(int stream, int reader, int readers) {
        int place = place(stream);
        if (keys.length > 0) {
            keys[place] = stream;
        }
        if (firstReaders[place] != NONE) {
            if (nextReaders.length == 0) {
                nextReaders = new int[readers];
                Arrays.fill(nextReaders, NONE);
            }
            nextReaders[reader] = first(stream);
        }
        firstReaders[place] = firstReaders[place] == NONE ? reader : flip(reader);
    }

    /** Mirrors a number at {@link #NONE}. */
    private static int flip(int reader) {
        return 2 * NONE - reader;
    }

    private int[] streamsByReader(List<RuleBinding> instances) {
        int[] streams = new int[instances.size() << slotBits];
        Arrays.fill(streams, NONE);
        int instance = 0;
        for (RuleBinding binding : instances) {
            for (int slot = 0; slot < binding.inputs().size(); slot++) {
                if (binding.inputs().get(slot) instanceof StreamRef.External external) {
                    streams[(instance << slotBits) + slot] = external.stream();
                }
            }
            instance++;
        }
        return streams;
    }
}
