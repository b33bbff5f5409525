package dev.trochoid.water.gl.pattern;

import dev.trochoid.water.gl.pattern.TileNoise.Cells;
import java.nio.ByteBuffer;

/** The generated textures of stylised water. They tile, and need mip maps. Each call makes a new buffer. */
public final class StylizedPatterns {
    /** Texels a side of each. */
    public static final int SIDE = 256;

    private StylizedPatterns() {}

    /** RG8: the normals' X and Z, of rounded swells that meet in soft ridges. */
    public static ByteBuffer normals() {
        float[] height = wobbled(new Cells(SIDE, 2, 7, 41).nearest, 24);
        float[] lumps = TileNoise.fractal(SIDE, 8, 2, 0.4f, 42);
        for (int i = 0; i < height.length; i++) {
            height[i] = 0.7f * height[i] + lumps[i];
        }
        float[] alongX = new float[height.length];
        float[] alongZ = new float[height.length];
        for (int i = 0; i < height.length; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            alongX[i] = 0.5f + TileNoise.sample(height, SIDE, x - 3, y) - TileNoise.sample(height, SIDE, x + 3, y);
            alongZ[i] = 0.5f + TileNoise.sample(height, SIDE, x, y - 3) - TileNoise.sample(height, SIDE, x, y + 3);
        }
        return Patterns.interleave(alongX, alongZ);
    }

    /** R8: a net of bright lines about dark cells, for caustics and for the lace of foam. */
    public static ByteBuffer net() {
        float[] walls = wobbled(TileNoise.equalise(new Cells(SIDE, 2, 6, 43).walls()), 22);
        for (int i = 0; i < walls.length; i++) {
            walls[i] *= walls[i];
        }
        return Patterns.interleave(walls);
    }

    private static float[] wobbled(float[] image, float texels) {
        float[] shiftX = TileNoise.fractal(SIDE, 4, 2, 0.5f, 44);
        float[] shiftY = TileNoise.fractal(SIDE, 4, 2, 0.5f, 45);
        float[] result = new float[image.length];
        for (int i = 0; i < result.length; i++) {
            int row = i / SIDE;
            result[i] = TileNoise.sample(image, SIDE, i % SIDE + texels * shiftX[i], row + texels * shiftY[i]);
        }
        return result;
    }
}
