package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.uniform.SceneBlock;
import java.util.ArrayList;
import java.util.List;

/** The passes, in the order in which they run. */
public final class Passes {
    private final List<String> names = new ArrayList<>();
    private final List<Pass> passes = new ArrayList<>();
    private final Companies companies = new Companies();

    /** Makes every pass, on a device that has begun. */
    public Passes(Device device) {
        add("fft", new FftPass());
        add("sky", new SkyPass(device));
        add("light", new LightPass(device));
        add("wave table", new WavesPass());
        add("rain", new RainPass(device));
        add("shore", new ShorePass());
        add("flow", new FlowPass());
        SceneBlock scene = new SceneBlock();
        Lens lens = new Lens();
        SurfacePass surface = new SurfacePass(device);
        add("scene", new ScenePass(device, scene));
        add("lens", lens);
        add("caustics", new CausticsPass(device, scene));
        add("mirror", new MirrorPass(device, scene));
        add("underwater", new UnderwaterPass(lens, surface));
        add("surface", surface);
        add("spray", new SprayPass());
        add("meniscus", new MeniscusPass(lens));
    }

    /** Appends a pass. Its GPU time is reported under the name. */
    public void add(String name, Pass pass) {
        names.add(name);
        passes.add(pass);
    }

    /** Draws the waters. */
    public void render(Frame frame, List<Body> all) {
        List<Body> bodies = companies.gather(all, frame.camera());
        prepare(frame);
        // Rivers go last, as their ends fade into the others.
        for (int turn = 0; turn < 2 * bodies.size(); turn++) {
            Body body = bodies.get(turn % bodies.size());
            if (body.isRiver() != (turn >= bodies.size())) {
                continue;
            }
            frame.features().clear();
            if (body.isStale(frame.quality())) {
                for (int i = 0; i < passes.size(); i++) {
                    enter(frame, i).simulate(frame, body);
                }
                body.markSimulated(frame.quality());
            }
            for (int i = 0; i < passes.size(); i++) {
                enter(frame, i).draw(frame, body);
            }
        }
    }

    /** Draws the background. */
    public void renderSky(Frame frame) {
        prepare(frame);
        for (int i = 0; i < passes.size(); i++) {
            enter(frame, i).drawSky(frame);
        }
    }

    /** Draws the falling rain. */
    public void renderRain(Frame frame) {
        prepare(frame);
        for (int i = 0; i < passes.size(); i++) {
            enter(frame, i).drawRain(frame);
        }
    }

    private void prepare(Frame frame) {
        for (int i = 0; i < passes.size(); i++) {
            enter(frame, i).prepare(frame);
        }
    }

    private Pass enter(Frame frame, int index) {
        frame.enter(names.get(index));
        return passes.get(index);
    }
}
