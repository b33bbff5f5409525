package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.DebugView;
import org.joml.Vector3d;

/** Draws the spray of hulls and splashes, each puff on its parabola. */
final class BowSprayPass implements Pass {
    /** A puff swells by this many radii a second. */
    private static final double SWELLING = 3;

    private final Instances instances = new Instances();

    private record Flying(BowSpray spray, Mesh square) implements State {
        Flying(Device device) {
            this(new BowSpray(), Instances.square(device, 4, 4, 2));
        }

        @Override
        public void close() {
            square.close();
        }
    }

    @Override
    public void draw(Frame frame, Body body) {
        Disturbances record = body.disturbances();
        double amount = body.material().sprayAmount();
        if (record == null || amount == 0 || frame.view().debugView() != DebugView.NONE) {
            return;
        }
        Flying flying = body.state(Flying.class, Flying::new);
        flying.spray.advance(record, body.seconds());
        for (BowSpray.Puff puff : flying.spray.puffs) {
            gather(puff, body.seconds() - puff.born, body.surface().water().gravity(), amount, frame.camera());
        }
        if (!instances.isEmpty()) {
            frame.device().setRaster(Raster.TRANSLUCENT);
            frame.device().use(WaterProgram.WAKE_SPRAY, frame.features());
            instances.draw(flying.square, 6);
        }
    }

    private void gather(BowSpray.Puff puff, double age, double gravity, double amount, Camera camera) {
        Vector3d velocity = puff.velocity;
        double life = Math.min(BowSpray.LIFE, 2 * velocity.y / gravity + 0.15);
        if (age >= 0 && age < life) {
            double left = 1 - age / life;
            instances
                    .next()
                    .put(
                            puff.place.x + age * velocity.x - camera.x(),
                            puff.place.y + age * (velocity.y - 0.5 * gravity * age) - camera.y(),
                            puff.place.z + age * velocity.z - camera.z(),
                            puff.radius * (1 + SWELLING * age))
                    .put(velocity.x, velocity.y - gravity * age, velocity.z, amount * puff.opacity * left * left)
                    .put(puff.patternU)
                    .put(puff.patternV);
        }
    }
}
