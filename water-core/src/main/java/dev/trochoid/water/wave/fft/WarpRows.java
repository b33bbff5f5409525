package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.FftWarp;
import java.util.Arrays;

/** A sea's warp at many points: where each is read, and the derivatives of that place by the rest position. */
final class WarpRows {
    /** Metres from the point's cell. */
    final float[] x;

    final float[] z;

    private final float[] xByX;
    private final float[] xByZ;
    private final float[] zByX;
    private final float[] zByZ;
    private final float[] turns;
    private final float[] wave;

    WarpRows(int width) {
        x = new float[width];
        z = new float[width];
        xByX = new float[width];
        xByZ = new float[width];
        zByX = new float[width];
        zByZ = new float[width];
        turns = new float[width];
        wave = new float[width];
    }

    void set(FftWarp warp, Places places, int count) {
        System.arraycopy(places.x, 0, x, 0, count);
        System.arraycopy(places.z, 0, z, 0, count);
        Arrays.fill(xByX, 0, count, 1);
        Arrays.fill(xByZ, 0, count, 0);
        Arrays.fill(zByX, 0, count, 0);
        Arrays.fill(zByZ, 0, count, 1);
        float radius = (float) warp.radius();
        for (int term = 0; term < FftWarp.TERMS; term++) {
            float kx = (float) warp.wavenumberX(term);
            float kz = (float) warp.wavenumberZ(term);
            float atOrigin = (float) (warp.phase(term, places.originX, places.originZ) / FastSine.TURN);
            float perRadian = (float) (1 / FastSine.TURN);
            float perCell = (float) (places.cellMetres / FastSine.TURN);
            Rows.setTurns(turns, atOrigin, places.cellX, kx * perCell, places.cellZ, kz * perCell, count);
            Rows.addTurns(turns, 0, places.x, kx * perRadian, places.z, kz * perRadian, count);
            FastSine.cosines(turns, count, wave);
            Rows.addToEach(wave, count, x, radius, zByX, radius * kx, zByZ, radius * kz);
            FastSine.sines(turns, count, wave);
            Rows.addToEach(wave, count, z, radius, xByX, -radius * kx, xByZ, -radius * kz);
        }
    }

    /** Turns derivatives by the warped position into derivatives by the rest position. */
    void chain(float[] byX, float[] byZ, int count) {
        chain(byX, byZ, xByX, xByZ, zByX, zByZ, count);
    }

    private static void chain(float[] byX, float[] byZ, float[] xx, float[] xz, float[] zx, float[] zz, int count) {
        for (int i = 0; i < count; i++) {
            float alongX = byX[i];
            float alongZ = byZ[i];
            float first = alongX * xx[i] + alongZ * zx[i];
            byZ[i] = alongX * xz[i] + alongZ * zz[i];
            byX[i] = first;
        }
    }
}
