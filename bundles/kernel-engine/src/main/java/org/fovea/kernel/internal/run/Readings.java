package org.fovea.kernel.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One queue of readings for each instance. Neighbouring instances interleave their rings in one array, so that streams
 * that tick together walk through memory in order, while a busy stream makes only its few neighbours' rings grow.
 */
final class Readings {
    private static final int MAX_LANE_BITS = 3;
    private static final int FIRST_ROWS = 2;
    private static final long[] NO_CELLS = {};

    private final int laneBits;
    /** A reading takes two cells: its time and the bits of its value. */
    private final long[][] blocks;
    /** Counts up for good; masking turns it into a place, whatever the size of the ring. */
    private final int[] heads;

    private final int[] sizes;
    private final @Nullable Object[] @Nullable [] details;

    Readings(int instances) {
        laneBits = Math.min(MAX_LANE_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(instances - 1));
        blocks = new long[((instances - 1) >> laneBits) + 1][];
        Arrays.fill(blocks, NO_CELLS);
        details = new Object[blocks.length][];
        heads = new int[instances];
        sizes = new int[instances];
    }

    int size(int instance) {
        return sizes[instance];
    }

    long time(int instance, int index) {
        long[] block = blocks[instance >> laneBits];
        return block[cell(block, instance, index)];
    }

    double value(int instance, int index) {
        long[] block = blocks[instance >> laneBits];
        return Double.longBitsToDouble(block[cell(block, instance, index) + 1]);
    }

    @Nullable
    Object detail(int instance, int index) {
        @Nullable Object[] objects = details[instance >> laneBits];
        return objects == null ? null : objects[cell(blocks[instance >> laneBits], instance, index) >> 1];
    }

    /** Attaches an object to a reading. Whoever does so must detach it before the reading is removed. */
    void detail(int instance, int index, @Nullable Object detail) {
        long[] block = blocks[instance >> laneBits];
        @Nullable Object[] objects = details[instance >> laneBits];
        if (objects == null) {
            if (detail == null) {
                return;
            }
            objects = new Object[block.length >> 1];
            details[instance >> laneBits] = objects;
        }
        objects[cell(block, instance, index) >> 1] = detail;
    }

    void add(int instance, long time, double value) {
        int size = sizes[instance];
        long[] block = blocks[instance >> laneBits];
        if (size == block.length >> (laneBits + 1)) {
            block = grow(instance >> laneBits);
        }
        int cell = cell(block, instance, size);
        block[cell] = time;
        block[cell + 1] = Double.doubleToRawLongBits(value);
        sizes[instance] = size + 1;
    }

    void removeFirst(int instance) {
        heads[instance]++;
        sizes[instance]--;
    }

    void removeLast(int instance) {
        sizes[instance]--;
    }

    private int cell(long[] block, int instance, int index) {
        int lane = instance & ((1 << laneBits) - 1);
        return ((((heads[instance] + index) << laneBits) + lane) << 1) & (block.length - 1);
    }

    private long[] grow(int number) {
        long[] old = blocks[number];
        long[] block = new long[Math.max(FIRST_ROWS << (laneBits + 1), Math.multiplyExact(old.length, 2))];
        // With the old ring in both halves, every reading is found under the wider mask too.
        System.arraycopy(old, 0, block, 0, old.length);
        System.arraycopy(old, 0, block, old.length, old.length);
        blocks[number] = block;
        @Nullable Object[] oldObjects = details[number];
        if (oldObjects != null) {
            @Nullable Object[] objects = new Object[block.length >> 1];
            int end = Math.min(sizes.length, (number + 1) << laneBits);
            for (int instance = number << laneBits; instance < end; instance++) {
                for (int index = 0; index < sizes[instance]; index++) {
                    objects[cell(block, instance, index) >> 1] = oldObjects[cell(old, instance, index) >> 1];
                }
            }
            details[number] = objects;
        }
        return block;
    }
}
