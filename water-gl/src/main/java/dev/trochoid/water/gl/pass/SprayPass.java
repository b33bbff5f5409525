package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.model.Whitecaps;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.wave.WaveInstant;

/** Draws the spray of surf, and that which a strong wind tears off breaking crests: see spray.vert. */
final class SprayPass implements Pass {
    private static final double LIFE_SECONDS = 1.4;

    /** The grid lies this share of its width ahead of the camera. */
    private static final double LEAD = 0.33;

    /** The significant height, in metres, under which breakers throw up nothing. */
    private static final double LOWEST_SURF = 0.5;

    private static final double SURF_STRENGTH = 2.5;

    @Override
    public void draw(Frame frame, Body body) {
        WaveInstant waves = body.waves();
        double wind = Math.sqrt(waves.windX() * waves.windX() + waves.windZ() * waves.windZ());
        double strength = Whitecaps.spray(wind) * body.material().sprayAmount();
        boolean surf = waves.shore() != null && waves.significantHeight() > LOWEST_SURF;
        double surfStrength = surf ? SURF_STRENGTH * body.material().sprayAmount() : 0;
        if (strength + surfStrength == 0
                || frame.quality() == Quality.LOW
                || body.patch() != null
                || !body.surface().water().outline().isEndless()
                || frame.view().debugView() != DebugView.NONE) {
            return;
        }
        Device device = frame.device();
        device.setRaster(Raster.TRANSLUCENT);
        Program program = device.use(WaterProgram.SPRAY, frame.features());
        double lives = body.seconds() / LIFE_SECONDS;
        program.set("waterSprayClock", (float) (lives - 256 * Math.floor(lives / 256)), (float) LIFE_SECONDS);
        // Cells are powers of two, so that they stay put as a sea grows. Two sizes share the puffs between them.
        double octave = Math.log(Math.max(waves.significantHeight(), 1) / 3.5) / Math.log(2);
        double size = Math.scalb(1.0, (int) Math.floor(octave));
        double larger = octave - Math.floor(octave);
        int side = frame.quality() == Quality.HIGH ? 112 : 64;
        drawGrid(frame, body, program, size, side, strength * (1 - larger / 2), 0);
        drawGrid(frame, body, program, 2 * size, side, strength * (1 + larger) / 2, 0);
        drawGrid(frame, body, program, Math.max(size, 0.5), 2 * side, 0, surfStrength);
    }

    private static void drawGrid(
            Frame frame, Body body, Program program, double size, int side, double overCaps, double overSurf) {
        Camera camera = frame.camera();
        // From high above, puffs are specks on the foam that they came from.
        double shown = Math.min(1, 2 - Math.abs(camera.y() - body.level()) / (0.5 * size * side));
        if (shown <= 0 || overCaps + overSurf == 0) {
            return;
        }
        double cellX =
                Math.floor(camera.x() / size + LEAD * side * camera.forward().x());
        double cellZ =
                Math.floor(camera.z() / size + LEAD * side * camera.forward().z());
        program.set(
                "waterSprayGrid",
                (float) (cellX * size - camera.x()),
                (float) (cellZ * size - camera.z()),
                (float) size,
                side);
        program.set("waterSprayCell", (float) (cellX % 65_536), (float) (cellZ % 65_536));
        program.set("waterSprayStrengths", shown * overCaps, shown * overSurf);
        frame.device().drawTriangles(6 * side * side, 1);
    }
}
