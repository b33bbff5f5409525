package dev.trochoid.water.wave.fft;

/** Rest points, each the sum of a shared origin, a whole number of cells up to ±4096, and a few metres. */
public final class Places {
    public final float[] cellX;
    public final float[] cellZ;
    public final float[] x;
    public final float[] z;
    public double originX;
    public double originZ;

    final double cellMetres;

    Places(int width, double cellMetres) {
        this.cellMetres = cellMetres;
        cellX = new float[width];
        cellZ = new float[width];
        x = new float[width];
        z = new float[width];
    }
}
