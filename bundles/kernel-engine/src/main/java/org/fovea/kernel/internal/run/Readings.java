package org.fovea.kernel.internal.run;

import java.util.Arrays;

/**
 * One queue of readings for each instance. Neighbouring instances interleave their rings in one block, so that streams
 * that tick together walk through memory in order, while a busy stream makes only its few neighbours' rings grow.
 *
 * <p>A reading takes two cells: its time and the bits of its value. Its <em>position</em> counts up for good, a row at
 * a time; masking turns that into a cell, whatever the size of the block.
 */
class Readings {
    private static final int LANE_BITS = 3;
    private static final int LANES = 1 << LANE_BITS;
    private static final int FIRST_ROWS = 2;
    private static final long[] NO_CELLS = {};

    /** The binary logarithm of the cells in a row, which is less than full only if there are few instances. */
    private final int rowBits;

    private final long[][] blocks;
    /** For each instance, the position of its oldest reading and that after its newest. */
    private final int[] ends;

    Readings(int instances) {
        rowBits = 1 + Math.min(LANE_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(instances - 1));
        blocks = new long[((instances - 1) >> LANE_BITS) + 1][];
        Arrays.fill(blocks, NO_CELLS);
        ends = new int[2 * instances];
        Arrays.setAll(ends, end -> 2 * (end / 2 % LANES));
    }

    static long timeAt(long[] block, int position) {
        return block[position & (block.length - 1)];
    }

    static double valueAt(long[] block, int position) {
        return Double.longBitsToDouble(block[(position + 1) & (block.length - 1)]);
    }

    public final int size(int instance) {
        return (ends[2 * instance + 1] - ends[2 * instance]) >> rowBits;
    }

    public final long time(int instance, int index) {
        return timeAt(block(instance), position(instance, index));
    }

    public final double value(int instance, int index) {
        return valueAt(block(instance), position(instance, index));
    }

    /** Valid until the next reading is appended. */
    final long[] block(int instance) {
        return blocks[instance >> LANE_BITS];
    }

    final int position(int instance, int index) {
        return after(ends[2 * instance], index);
    }

    final int after(int position, int readings) {
        return position + (readings << rowBits);
    }

    final void append(int instance, long time, double value) {
        int end = ends[2 * instance + 1];
        long[] block = block(instance);
        if (end - ends[2 * instance] == block.length) {
            block = grow(instance);
        }
        ends[2 * instance + 1] = after(end, 1);
        block[end & (block.length - 1)] = time;
        block[(end + 1) & (block.length - 1)] = Double.doubleToRawLongBits(value);
    }

    final void removeFirst(int instance) {
        ends[2 * instance] += 1 << rowBits;
    }

    final void removeLast(int instance) {
        ends[2 * instance + 1] -= 1 << rowBits;
    }

    private long[] grow(int instance) {
        long[] old = block(instance);
        long[] block = Arrays.copyOf(old, Math.max(FIRST_ROWS << rowBits, Math.multiplyExact(old.length, 2)));
        // With the old rings in both halves, every reading is found under the wider mask too.
        System.arraycopy(old, 0, block, old.length, old.length);
        blocks[instance >> LANE_BITS] = block;
        return block;
    }
}
