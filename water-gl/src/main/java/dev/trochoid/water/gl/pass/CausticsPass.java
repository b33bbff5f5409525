package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.WaterProgram;
import dev.trochoid.water.gl.uniform.SceneBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import org.joml.Vector3fc;

/** Casts the sun through the waves onto a few square windows ahead of the camera; see {@code caustics/read.glsl}. */
final class CausticsPass implements Pass {
    /** Each window is this many times as wide, as coarse and as deep as the one before. */
    private static final double GROWTH = 2.6;

    /** Metres down for each metre between rays: about where the shortest waves that the rays resolve come to a focus. */
    private static final double FOCUS_PER_CELL = 42;

    private static final int TEXELS_PER_CELL = 2;

    /** Windows move by whole texels of the third mip level, so that the pattern does not crawl. */
    private static final int SNAP_CELLS = 4;

    /** The cells along a work group of caustics/cast.comp, which divide those of a window, and where its sums start. */
    private static final int GROUP_CELLS = 8;

    private static final float SUMMED_DARK = 64;

    private record Detail(int windows, int cells, double finestCell) {}

    private static final Detail MEDIUM = new Detail(2, 144, 0.085);
    private static final Detail HIGH = new Detail(SceneBlock.MAX_CAUSTIC_WINDOWS, 320, 0.055);

    private final SceneBlock block;
    private final UnitGrid grid;
    private final Canvas cast;
    private final Canvas summed;
    private final Canvas map;

    CausticsPass(Device device, SceneBlock block) {
        this.block = block;
        grid = new UnitGrid(device);
        cast = new Canvas(device, Format.R16F);
        summed = new Canvas(device, Format.R32F);
        map = new Canvas(
                device,
                Format.RGBA16F,
                spec -> TextureSpec.array(spec.format(), spec.width(), spec.height(), 1)
                        .withLevels(ComputeChores.MIP_LEVELS),
                false);
    }

    @Override
    public void draw(Frame frame, Body body) {
        Detail detail = frame.quality() == Quality.HIGH ? HIGH : MEDIUM;
        if (!isWanted(frame, body) || !placeWindows(frame.camera(), body, detail)) {
            return;
        }
        Device device = frame.device();
        int side = TEXELS_PER_CELL * detail.cells;
        device.bind(block.setCausticMap(detail.windows, side));
        if (device.usesAtomics()) {
            castByCompute(frame, detail, side);
        } else {
            castByFragments(frame, detail, side);
        }
        device.bind("waterCausticMap", map.texture());
        frame.features().add(Feature.CAUSTICS);
    }

    private void castByFragments(Frame frame, Detail detail, int side) {
        Device device = frame.device();
        cast.sized(detail.windows * side, side).clear(0, 0, 0, 0);
        device.setRaster(Raster.ADDITIVE);
        device.use(WaterProgram.CAUSTICS_CAST, frame.features()).set("waterGridCells", detail.cells);
        grid.draw(detail.cells, detail.windows);

        device.bind("waterCastLight", cast.texture());
        device.drawInto(map.sized(detail.windows * side, side));
        device.use(WaterProgram.CAUSTICS_FRINGE).set("waterCastDark", 0);
        device.drawFullscreen();
        map.texture().generateMipmaps();
    }

    private void castByCompute(Frame frame, Detail detail, int side) {
        Device device = frame.device();
        summed.sized(detail.windows * side, side);
        ComputeChores.fill(device, summed.texture(), SUMMED_DARK);
        device.use(WaterProgram.CAUSTICS_CAST_BY_COMPUTE, frame.features())
                .set("waterGridCells", detail.cells)
                .setImage(0, summed.texture(), 0, Access.BITS);
        device.dispatch(detail.cells / GROUP_CELLS, detail.cells / GROUP_CELLS, detail.windows);

        device.bind("waterCastLight", summed.texture());
        map.sized(detail.windows * side, side);
        device.use(WaterProgram.CAUSTICS_FRINGE_BY_COMPUTE)
                .set("waterCastDark", SUMMED_DARK)
                .setImage(0, map.texture(), 0, Access.WRITE);
        device.dispatchOver(map.texture(), GROUP_CELLS);
        ComputeChores.makeMipmaps(device, map.texture(), 1);
    }

    private static boolean isWanted(Frame frame, Body body) {
        WaterView view = frame.view();
        boolean mayBeSeen =
                ScenePass.wants(frame, Effect.REFRACTION) || frame.features().contains(Feature.UNDERWATER);
        return mayBeSeen
                && frame.quality() != Quality.LOW
                && view.scene().isOn(Effect.CAUSTICS)
                && view.sunColour().lengthSquared() > 0
                && body.waves().significantHeight() > 0;
    }

    /** Starts each window at the nearest water in view. Returns false if all miss it, or are finer than the pixels. */
    private boolean placeWindows(Camera camera, Body body, Detail detail) {
        Vector3fc forward = camera.forward();
        double clearance = Math.max(camera.y() - body.levelNear(camera), 0);
        // Looking straight down, distances are divided by this and must stay finite.
        double level = Math.sqrt(forward.x() * forward.x() + forward.z() * forward.z()) + 1e-9;
        double down = Math.max(-forward.y(), 0);
        // Tangent of half the field of view; the distances below are along the water.
        double spread = 0.5 * camera.height() * (camera.pixelFootprint(1) - camera.pixelFootprint(0));
        double nearest = clearance * (level - spread * down) / (down + spread * level + 1e-6);
        double lookedAt = (clearance + FOCUS_PER_CELL * detail.finestCell) * level / (down + 1e-6);
        double cell = detail.finestCell;
        boolean reached = false;
        for (int i = 0; i < detail.windows; i++, cell *= GROWTH) {
            double size = cell * detail.cells;
            double ahead = Math.min(nearest + 0.3 * size, lookedAt) / level;
            double x = snapped(camera.x(), ahead * forward.x(), SNAP_CELLS * cell);
            double z = snapped(camera.z(), ahead * forward.z(), SNAP_CELLS * cell);
            block.setCausticWindow(i, x, z, size, FOCUS_PER_CELL * cell);
            reached |= body.mayReach(camera.x() + x, camera.z() + z, size / 2);
        }
        return reached && camera.pixelFootprint(Math.max(clearance, nearest)) < cell;
    }

    private static double snapped(double camera, double offset, double step) {
        return Math.rint((camera + offset) / step) * step - camera;
    }
}
