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

    Places(int width) {
        cellX = new float[width];
        cellZ = new float[width];
        x = new float[width];
        z = new float[width];
    }
}
