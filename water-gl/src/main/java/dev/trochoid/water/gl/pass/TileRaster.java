package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.HostTarget;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Camera;
import java.nio.ByteBuffer;

/** Finds each pixel's triangle in a compute shader, for an endless mesh whose triangles are small. */
final class TileRaster implements State {
    /** A few threads fill a triangle, so a large one would hold up all the rest. */
    private static final double WIDEST_CELL_PIXELS = 120;

    /** Tiles in a row of their texture; it divides the capacity of {@link EndlessMesh#tiles}. */
    private static final int ROW = 256;

    /** As many as a key of deferred/key.glsl can name. */
    private static final int MOST_TILES = 4096;

    /** The image of corners grows by this many tiles at a time. */
    private static final int CORNER_ROWS = 1024;

    private static final int CORNER_TEXELS = 2 * (EndlessMesh.TILE_CELLS + 1) * (EndlessMesh.TILE_CELLS + 1);

    private final Device device;
    private final Canvas tiles;
    private final Canvas depths;
    private final Canvas corners;
    private int cornerRows;

    TileRaster(Device device) {
        this.device = device;
        tiles = new Canvas(device, Format.RGBA32F);
        corners = new Canvas(device, Format.RGBA32F);
        depths = new Canvas(device, Format.R32F);
    }

    static boolean suits(EndlessMesh mesh, Camera camera) {
        double cell = mesh.nearestCellSize();
        double distance = mesh.focus().y();
        return mesh.tileCount() <= MOST_TILES
                && cell < distance / 8
                && cell < WIDEST_CELL_PIXELS * camera.pixelFootprint(distance);
    }

    void draw(Frame frame, EndlessMesh mesh) {
        upload(mesh);
        depths.sized(frame, 1);
        cornerRows = Math.max(cornerRows, (mesh.tileCount() + CORNER_ROWS - 1) / CORNER_ROWS * CORNER_ROWS);
        corners.sized(CORNER_TEXELS, cornerRows);
        ComputeChores.fill(device, depths(), 0);

        HostTarget host = device.host();
        device.use(WaterProgram.SURFACE_RASTER, frame.features())
                .set("waterDepthScale", (host.rangeFar() - host.rangeNear()) * (host.isZeroToOne() ? 1 : 0.5))
                .setImage(0, depths(), 0, Access.BITS)
                .setImage(1, corners.texture(), 0, Access.WRITE);
        device.dispatch(mesh.tileCount(), 1, 1);

        device.bind("waterPlacedCorners", corners.texture());
    }

    /** Holds the keys, until deferred/shade.comp turns them into depths. */
    Texture depths() {
        return depths.texture();
    }

    private void upload(EndlessMesh mesh) {
        int used = (mesh.tileCount() + ROW - 1) / ROW;
        tiles.sized(ROW, MOST_TILES / ROW);
        ByteBuffer bytes = mesh.tiles().limit(used * ROW * EndlessMesh.TILE_BYTES);
        tiles.texture().upload(0, 0, 0, ROW, used, bytes);
        device.bind("waterTiles", tiles.texture());
    }

    @Override
    public void close() {
        tiles.close();
        corners.close();
        depths.close();
    }
}
