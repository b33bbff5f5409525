package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.program.WaterProgram;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Draws the hulls, walls and splashes of one step into the chosen target: see wake/source.vert. */
final class WakeSources implements State {
    /** Copies of a hull, a little apart, which smooth its outline. */
    private static final int COPIES = 4;

    /** The pressure under a hull, against that of its draught: at rest, and what planing adds, set by eye. */
    private static final double STILL_PRESSURE = 1;

    private static final double PLANING_PRESSURE = 0.9;

    /** A skimming hull hardly dips, but still bears on the water: it counts as lower by this share of its length. */
    private static final double SKIRT = 0.025;

    /** M/s through the water at which a hull starts to whiten it, and at which it does so fully. */
    private static final double FIRST_FOAM = 1;

    private static final double FULL_FOAM = 7;

    private final Device device;
    private final Mesh square;
    private final List<Loaded> loaded = new ArrayList<>();
    private final Instances instances = new Instances();
    private final Stance stance = new Stance();
    private final Vector3d velocity = new Vector3d();

    private record Loaded(Footprint footprint, Mesh mesh) {}

    WakeSources(Device device) {
        this.device = device;
        square = Instances.square(device, 4, 1);
    }

    /** Before a frame's steps: uploads new hulls, and frees those that are gone. */
    void load(List<Footprint> footprints) {
        for (int i = loaded.size() - 1; i >= 0; i--) {
            if (loaded.get(i).footprint.tracks.isEmpty()) {
                loaded.remove(i).mesh.close();
            }
        }
        // New ones are always at the end.
        for (int i = loaded.size(); i < footprints.size(); i++) {
            loaded.add(new Loaded(footprints.get(i), upload(footprints.get(i).triangles)));
        }
    }

    /** Returns whether anything that makes waves was drawn. */
    boolean draw(Disturbances record, WakeWindow window, long step) {
        boolean stirred = false;
        device.setRaster(Raster.ADDITIVE);
        for (int i = 0; i < loaded.size(); i++) {
            Footprint footprint = loaded.get(i).footprint;
            for (int t = 0; t < footprint.tracks.size(); t++) {
                stirred |= gather(footprint.tracks.get(t), window, step * window.step);
            }
            flush(WaterProgram.WAKE_SOURCE, window, loaded.get(i).mesh, COPIES * footprint.triangles.length / 3);
        }
        for (int i = 0; i < record.splashes.count(); i++) {
            Splashes.Splash splash = record.splashes.get(i);
            Vector3d at = splash.stance.place;
            if (window.stepAt(splash.stance.seconds) + 1 == step && window.touches(at.x, at.z, splash.radius)) {
                instances.next().put(at.x - window.x(), at.z - window.z(), splash.radius, splash.depth);
                instances.put(splash.white ? 4 * splash.depth / splash.radius : 0);
                stirred = true;
            }
        }
        flush(WaterProgram.WAKE_SPLASH, window, square, 6);
        return stirred;
    }

    private boolean gather(Track track, WakeWindow window, double seconds) {
        Footprint footprint = track.footprint;
        Vector3d at = stance.place;
        if (!track.stanceAt(seconds, stance, velocity) || !window.touches(at.x, at.z, footprint.length)) {
            return false;
        }
        double froudeSquared =
                (velocity.x * velocity.x + velocity.z * velocity.z) / (window.gravity * footprint.length);
        double planing = Math.min(1, froudeSquared);
        double pressure = STILL_PRESSURE + PLANING_PRESSURE * planing;
        double y = at.y - SKIRT * footprint.length * planing * planing;
        // A wall presses on the water only where a current runs past it.
        double presence = track.presence(seconds) * (track.solid ? Math.min(1, velocity.length()) : 1);
        double white = Math.max(0, Math.min(1, (velocity.length() - FIRST_FOAM) / (FULL_FOAM - FIRST_FOAM)));
        instances.next().put(at.x - window.x(), y, at.z - window.z(), pressure * presence);
        instances.put(stance.turn.x, stance.turn.y, stance.turn.z, stance.turn.w);
        instances.put(velocity.x, velocity.z, 1.7 * stance.churn, footprint.length);
        instances.put(footprint.beam, 1.2 * white, track.solid ? 1 : 0, 0);
        return !track.solid || velocity.lengthSquared() > 0;
    }

    private void flush(WaterProgram program, WakeWindow window, Mesh mesh, int corners) {
        if (!instances.isEmpty()) {
            device.use(program).set("waterWindow", window.size, window.cell, window.step);
            instances.draw(mesh, corners);
        }
    }

    private Mesh upload(float[] triangles) {
        float[] vertices = new float[COPIES * triangles.length / 3 * 7];
        int at = 0;
        for (int i = 0; i < triangles.length; i += 9) {
            Vector3f first = new Vector3f(triangles[i], triangles[i + 1], triangles[i + 2]);
            Vector3f normal = new Vector3f(triangles[i + 3], triangles[i + 4], triangles[i + 5])
                    .sub(first)
                    .cross(new Vector3f(triangles[i + 6], triangles[i + 7], triangles[i + 8]).sub(first));
            for (int corner = 0; corner < 3 * COPIES; corner++, at += 7) {
                int copy = corner / 3;
                System.arraycopy(triangles, i + 3 * (corner % 3), vertices, at, 3);
                System.arraycopy(new float[] {copy, normal.x, normal.y, normal.z}, 0, vertices, at + 3, 4);
            }
        }
        return Instances.mesh(device, vertices, new int[] {4, 3}, 4, 4, 4, 4);
    }

    @Override
    public void close() {
        square.close();
        loaded.forEach(each -> each.mesh.close());
    }
}
