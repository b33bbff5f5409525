package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.FftWarp;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sea's warp at many points: where each is read, and the derivatives of that place by the rest position. */
final class WarpRows {
    private static final float CELL = (float) Places.CELL_METRES;

    /** Metres from the point's cell. */
    final float[] x;

    final float[] z;

    private final float[] xByX;
    private final float[] xByZ;
    private final float[] zByX;
    private final float[] zByZ;
    private final float[] turns;
    private final float[] wave;

    private final Term[] terms = Stream.generate(Term::new).limit(FftWarp.TERMS).toArray(Term[]::new);
    private @Nullable FftWarp taken;
    private double originX;
    private double originZ;
    private float radius;

    /** One sinusoid: its turns at the origin and for each metre, and the slopes of its shift. */
    private static final class Term {
        float atOrigin;
        float perX;
        float perZ;
        float slopeX;
        float slopeZ;
    }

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
        takeTerms(warp, places);
        if (count < Rows.FEW) {
            for (int i = 0; i < count; i++) {
                setOne(places, i);
            }
            return;
        }
        System.arraycopy(places.x, 0, x, 0, count);
        System.arraycopy(places.z, 0, z, 0, count);
        Arrays.fill(xByX, 0, count, 1);
        Arrays.fill(xByZ, 0, count, 0);
        Arrays.fill(zByX, 0, count, 0);
        Arrays.fill(zByZ, 0, count, 1);
        for (Term term : terms) {
            Rows.setTurns(turns, term.atOrigin, places.cellX, CELL * term.perX, places.cellZ, CELL * term.perZ, count);
            Rows.addTurns(turns, 0, places.x, term.perX, places.z, term.perZ, count);
            FastSine.cosines(turns, count, wave);
            Rows.addToEach(wave, count, x, radius, zByX, term.slopeX, zByZ, term.slopeZ);
            FastSine.sines(turns, count, wave);
            Rows.addToEach(wave, count, z, radius, xByX, -term.slopeX, xByZ, -term.slopeZ);
        }
    }

    private void setOne(Places places, int i) {
        float atX = places.x[i];
        float atZ = places.z[i];
        float xx = 1;
        float xz = 0;
        float zx = 0;
        float zz = 1;
        for (Term term : terms) {
            float angle =
                    Rows.turns(term.atOrigin, places.cellX[i], CELL * term.perX, places.cellZ[i], CELL * term.perZ);
            angle = Rows.moreTurns(angle, 0, places.x[i], term.perX, places.z[i], term.perZ);
            float cos = FastSine.cos(angle);
            float sin = FastSine.sin(angle);
            atX += radius * cos;
            zx += term.slopeX * cos;
            zz += term.slopeZ * cos;
            atZ += radius * sin;
            xx -= term.slopeX * sin;
            xz -= term.slopeZ * sin;
        }
        x[i] = atX;
        z[i] = atZ;
        xByX[i] = xx;
        xByZ[i] = xz;
        zByX[i] = zx;
        zByZ[i] = zz;
    }

    private void takeTerms(FftWarp warp, Places places) {
        if (warp.equals(taken) && places.originX == originX && places.originZ == originZ) {
            return;
        }
        taken = warp;
        originX = places.originX;
        originZ = places.originZ;
        radius = (float) warp.radius();
        for (int i = 0; i < terms.length; i++) {
            terms[i].atOrigin = (float) (warp.phase(i, originX, originZ) * (1 / FastSine.TURN));
            terms[i].perX = (float) (warp.wavenumberX(i) * (1 / FastSine.TURN));
            terms[i].perZ = (float) (warp.wavenumberZ(i) * (1 / FastSine.TURN));
            terms[i].slopeX = (float) (warp.radius() * warp.wavenumberX(i));
            terms[i].slopeZ = (float) (warp.radius() * warp.wavenumberZ(i));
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
