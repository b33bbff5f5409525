package dev.trochoid.water.wave.fft;

/** Rest points, each the sum of a shared origin, a whole number of cells up to ±4096, and a few metres. */
public final class Places {
    public static final double CELL_METRES = 4;

    public final float[] cellX;
    public final float[] cellZ;
    public final float[] x;
    public final float[] z;
    public double originX;
    public double originZ;

    /** The part of some turns across one cell whose product with a cell number, of 12 bits and a sign, is exact in a float. */
    public static float highPart(double turnsPerCell) {
        return (float) (Math.rint(turnsPerCell * 4096) / 4096);
    }

    Places(int width) {
        cellX = new float[width];
        cellZ = new float[width];
        x = new float[width];
        z = new float[width];
    }
}
