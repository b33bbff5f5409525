package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.wave.Role;
import java.util.EnumSet;
import java.util.Set;

/**
 * The compute path of the open surface: the mesh only notes which rest point each pixel shows, and a compute shader
 * then shades each pixel once. Small triangles waste no shading, and all of the GPU takes part.
 */
final class DeferredSurface implements State {
    // The pixels of a work group of deferred/shade.comp.
    private static final int GROUP_WIDTH = 32;
    private static final int GROUP_HEIGHT = 24;

    /** As in deferred/patches.glsl. */
    private static final int PATCH_PIXELS = 64;

    private static final int STAMPS = 1 << 20;

    /** With more, it pays to let the vertices sum the long waves for their pixels. */
    private static final int MOST_HARMONICS = 16;

    /** What needs no derivative but the rest point's, no blending and no back face. */
    private static final Set<Switch> POSSIBLE = EnumSet.of(
            Switch.NO_HARMONICS,
            Switch.NO_NOISE,
            Switch.FFT_SEAS,
            Switch.SEABED,
            Switch.FLOW,
            Switch.WAKES,
            Switch.SCENE,
            Switch.SEE_THROUGH,
            Switch.COARSE_DEPTH,
            Switch.MIRROR,
            Switch.SCREEN_REFLECTIONS,
            Switch.SHADOW_MAP,
            Switch.LAMPS,
            Switch.DRY_VOLUMES,
            Switch.CAUSTICS,
            Switch.WAKE_CAUSTICS,
            Switch.RAIN_RINGS,
            Switch.SHELTER,
            Switch.PLAIN_LIGHT,
            Switch.FACING,
            Switch.CUBE_SKY);

    private final Device device;
    private final Canvas rests;
    private final Canvas shaded;
    private final Canvas stamps;
    private final TileRaster raster;
    private int stamp;

    DeferredSurface(Device device) {
        this.device = device;
        rests = new Canvas(device, Format.RG32F, spec -> spec, true);
        raster = new TileRaster(device);
        stamps = new Canvas(device, Format.R32F);
        shaded = new Canvas(device, Format.RGBA16F);
    }

    /** It shades whole pixels into half floats, so it would waste a multisampled or a finer target. */
    static boolean suits(Frame frame, Body body) {
        return frame.device().shadesByCompute()
                && !frame.device().host().isFinerThanHalfFloats()
                && frame.samples() <= 1
                && !frame.camera().isOrthographic()
                && body.waves().end(Role.NOISE) <= MOST_HARMONICS
                && POSSIBLE.containsAll(frame.features());
    }

    /** Chooses the target for the fixed pipeline to draw the mesh into, with {@link WaterProgram#SURFACE_RESTS}. */
    void awaitMesh(Frame frame) {
        Target target = rests.sized(frame, 1);
        target.clearDepth(frame.camera().farStoredDepth());
        device.drawIntoLikeHost(target);
        device.bind("waterShownRests", rests.texture());
        device.bind("waterShownDepths", rests.depth());
    }

    /** In place of that, for a mesh that {@link TileRaster#suits}. */
    void rasterise(Frame frame, EndlessMesh mesh) {
        raster.draw(frame, mesh);
        device.bind("waterShownDepths", raster.depths());
    }

    /** After the mesh is drawn, by {@link #rasterise} or not. */
    void finish(Frame frame, boolean rasterised) {
        shaded.sized(frame, 1);
        stamps.sized(frame, PATCH_PIXELS);
        stamp = (stamp + 1) % STAMPS;
        frame.time("shade");
        device.use(WaterProgram.SURFACE_SHADE, frame.features())
                .set("waterPatchStamp", stamp)
                .setImage(0, shaded.texture(), 0, Access.WRITE)
                .setImage(1, stamps.texture(), 0, Access.WRITE)
                .setInt("waterHasKeys", rasterised ? 1 : 0)
                // Without keys, any image of that format will do.
                .setImage(2, rasterised ? raster.depths() : stamps.texture(), 0, Access.BITS);
        device.dispatchOver(shaded.texture(), GROUP_WIDTH, GROUP_HEIGHT);

        frame.time("show");
        device.bind("waterShadedSurface", shaded.texture());
        device.bind("waterPatchStamps", stamps.texture());
        device.drawIntoHost();
        device.setRaster(Raster.OPAQUE);
        device.use(WaterProgram.SURFACE_SHOW)
                .set("waterPatchStamp", stamp)
                .set("waterUpward", device.host().isUpperLeft() ? -1 : 1);
        device.drawTriangles(
                6 * stamps.texture().spec().width() * stamps.texture().spec().height(), 1);
    }

    @Override
    public void close() {
        rests.close();
        shaded.close();
        stamps.close();
        raster.close();
    }
}
