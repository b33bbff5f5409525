package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;

/**
 * One coordinate of a tile, as a function of a place. The tiles across one cell are split into a high part, whose product
 * with a cell number is exact in a float, and a low part, whose product is small.
 */
final class TileAxis {
    // Tiles a metre.
    private double exactX;
    private double exactZ;
    float perX;
    float perZ;

    private float highX;
    private float highZ;
    private float lowX;
    private float lowZ;

    void set(double tilesPerX, double tilesPerZ) {
        exactX = tilesPerX;
        exactZ = tilesPerZ;
        perX = (float) tilesPerX;
        perZ = (float) tilesPerZ;
        double cellX = FastSine.reduce(tilesPerX * Places.CELL_METRES);
        double cellZ = FastSine.reduce(tilesPerZ * Places.CELL_METRES);
        highX = Places.highPart(cellX);
        highZ = Places.highPart(cellZ);
        lowX = (float) (cellX - highX);
        lowZ = (float) (cellZ - highZ);
    }

    /** Within half a tile of zero. Whole tiles come off the exact part before the rest is added. */
    void turns(Places places, WarpRows warped, int count, float[] dest) {
        Rows.setTurns(dest, 0, places.cellX, highX, places.cellZ, highZ, count);
        Rows.addTurns(dest, start(places), places.cellX, lowX, places.cellZ, lowZ, count);
        Rows.addTurns(dest, 0, warped.x, perX, warped.z, perZ, count);
    }

    /** The same for one point. */
    float turns(Places places, WarpRows warped, int i) {
        float turns = Rows.turns(0, places.cellX[i], highX, places.cellZ[i], highZ);
        turns = Rows.moreTurns(turns, start(places), places.cellX[i], lowX, places.cellZ[i], lowZ);
        return Rows.moreTurns(turns, 0, warped.x[i], perX, warped.z[i], perZ);
    }

    private float start(Places places) {
        return (float) FastSine.reduce(exactX * places.originX + exactZ * places.originZ);
    }
}
