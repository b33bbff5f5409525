package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import java.util.BitSet;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The built-in sky, fine enough to look at. Clouds are slow to draw, so each tile is baked when it comes into view. */
final class SkyBackdrop implements State {
    private static final int TILES_A_SIDE = 16;
    private static final float TILE = 1f / TILES_A_SIDE;

    /** The horizon's radius as a share of the map, as in sky/sky_map.glsl. */
    private static final double HORIZON = 0.47;

    /** From a tile's centre to just past its corner, where the horizon's radius is 1. */
    private static final double TILE_RADIUS = 0.75 * TILE / HORIZON;

    private final Device device;
    private final BitSet baked = new BitSet(TILES_A_SIDE * TILES_A_SIDE);
    private @Nullable SkyImage image;

    SkyBackdrop(Device device) {
        this.device = device;
    }

    /** Bakes the tiles that the view lacks, and binds {@code waterBackdrop}. */
    void bind(WaterView view, Quality quality, SkyModel model) {
        SkyImage map = SkyImage.sized(image, device, side(view.camera(), quality), false);
        image = map;
        if (map.turnTo(view)) {
            baked.clear();
        }
        boolean begun = false;
        for (int tile = baked.nextClearBit(0);
                tile < TILES_A_SIDE * TILES_A_SIDE;
                tile = baked.nextClearBit(tile + 1)) {
            int row = tile / TILES_A_SIDE;
            float u = tile % TILES_A_SIDE * TILE;
            float v = row * TILE;
            if (maySee(view.camera(), (u + TILE / 2 - 0.5) / HORIZON, (v + TILE / 2 - 0.5) / HORIZON)) {
                if (!begun) {
                    model.begin(view.sky(), map.sun());
                    begun = true;
                }
                model.draw(map.target(), u, v, TILE);
                baked.set(tile);
            }
        }
        device.bind("waterBackdrop", map.texture());
    }

    /** By the viewport and not the field of view, so that zooming bakes nothing anew. */
    private static int side(Camera camera, Quality quality) {
        int most = quality == Quality.LOW ? 1024 : quality == Quality.MEDIUM ? 2048 : 4096;
        return Math.min(most, Math.max(256, 4 * Integer.highestOneBit(camera.height())));
    }

    private static boolean maySee(Camera camera, double discX, double discZ) {
        double squared = discX * discX + discZ * discZ;
        double inner = Math.max(0, Math.sqrt(squared) - TILE_RADIUS);
        if (inner > 1) {
            return false;
        }
        double radians = 2 * TILE_RADIUS / (1 + inner * inner);
        double x = 2 * discX / (1 + squared);
        double y = (1 - squared) / (1 + squared);
        double z = 2 * discZ / (1 + squared);
        for (int side = 0; side < Camera.SIDES; side++) {
            Vector4fc plane = camera.sidePlane(side);
            if (plane.x() * x + plane.y() * y + plane.z() * z < -radians) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        if (image != null) {
            image.close();
        }
    }
}
