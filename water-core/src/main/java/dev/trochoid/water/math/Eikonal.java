package dev.trochoid.water.math;

/** Least travel times on a grid, by fast sweeping (Zhao, "A fast sweeping method for Eikonal equations", 2005). */
public final class Eikonal {
    /** A round carries a front round one corner or more. Few coasts wind further, and a maze must not take long. */
    private static final int MOST_ROUNDS = 12;

    /** A change of less than this share of a cell's cost calls for no further round. */
    private static final float SETTLED = 0.02f;

    private Eikonal() {}

    /**
     * Lowers each time until none is later than the way from a neighbour allows.
     *
     * @param times with x running fastest; infinite where not yet known
     * @param costs the time to cross each cell
     */
    public static void relax(float[] times, float[] costs, int columns) {
        boolean changed = true;
        for (int round = 0; round < MOST_ROUNDS && changed; round++) {
            changed = false;
            for (int corner = 0; corner < 4; corner++) {
                changed |= sweep(times, costs, columns, corner % 2 == 0, corner < 2);
            }
        }
    }

    private static boolean sweep(float[] times, float[] costs, int columns, boolean rightward, boolean downward) {
        int rows = times.length / columns;
        boolean changed = false;
        for (int j = 0; j < rows; j++) {
            int row = downward ? j : rows - 1 - j;
            for (int i = 0; i < columns; i++) {
                int column = rightward ? i : columns - 1 - i;
                int at = row * columns + column;
                float alongX = lesser(times[column > 0 ? at - 1 : at], times[column < columns - 1 ? at + 1 : at]);
                float alongZ = lesser(times[row > 0 ? at - columns : at], times[row < rows - 1 ? at + columns : at]);
                if (lesser(alongX, alongZ) + 0.7f * costs[at] < times[at]) {
                    float time = arrival(alongX, alongZ, costs[at]);
                    changed |= time < times[at] - SETTLED * costs[at];
                    times[at] = lesser(time, times[at]);
                }
            }
        }
        return changed;
    }

    private static float arrival(float alongX, float alongZ, float cost) {
        float gap = Math.abs(alongX - alongZ);
        return gap < cost
                ? (alongX + alongZ + (float) Math.sqrt(2 * cost * cost - gap * gap)) / 2
                : lesser(alongX, alongZ) + cost;
    }

    private static float lesser(float first, float second) {
        return first < second ? first : second;
    }
}
