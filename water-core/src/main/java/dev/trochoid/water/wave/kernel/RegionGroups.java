package dev.trochoid.water.wave.kernel;

import java.util.Arrays;

/** Sorts the slots of a batch into groups that share a region, in time that grows only with their number. */
final class RegionGroups {
    private static final int BUCKET_BITS = 9;
    private static final int NONE = -1;

    private final int[] heads = new int[1 << BUCKET_BITS];
    private final int[] next = new int[Lanes.WIDTH];
    private final long[] regions;

    RegionGroups(long[] regions) {
        this.regions = regions;
        Arrays.fill(heads, NONE);
    }

    /** Every slot must then be taken. */
    void fill(int count) {
        for (int slot = 0; slot < count; slot++) {
            int bucket = bucket(regions[slot]);
            next[slot] = heads[bucket];
            heads[bucket] = slot;
        }
    }

    /** Lists the records of the points in a region, and returns how many; none if it was taken before. */
    int take(long region, int[] dest) {
        int bucket = bucket(region);
        int count = 0;
        int others = NONE;
        for (int slot = heads[bucket]; slot != NONE; ) {
            int following = next[slot];
            if (regions[slot] == region) {
                dest[count++] = slot * Points.SIZE;
            } else {
                next[slot] = others;
                others = slot;
            }
            slot = following;
        }
        heads[bucket] = others;
        return count;
    }

    private static int bucket(long region) {
        return (int) ((region * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BUCKET_BITS));
    }
}
