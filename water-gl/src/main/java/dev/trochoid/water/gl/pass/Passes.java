package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.program.SceneBlock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The passes, in the order in which they run. */
public final class Passes {
    private final List<String> names = new ArrayList<>();
    private final List<Pass> passes = new ArrayList<>();
    private final BitSet forEveryLook = new BitSet();
    private final Companies companies = new Companies();
    private boolean started;

    /** Makes every pass, on a device that has begun. */
    public Passes(Device device) {
        addForEveryLook("fft", new FftPass());
        add("sky", new SkyPass(device));
        addForEveryLook("light", new LightPass());
        addForEveryLook("wave table", new WavesPass());
        addForEveryLook("rain", new RainPass(device));
        addForEveryLook("shore", new ShorePass());
        addForEveryLook("flow", new FlowPass());
        add("wakes", new WakePass());
        SceneBlock scene = new SceneBlock();
        Lens lens = new Lens(scene);
        SurfacePass surface = new SurfacePass(device);
        add("scene", new ScenePass(device, scene));
        add("lens", lens);
        add("mirror", new MirrorPass(device, scene, surface));
        add("caustics", new CausticsPass(device, scene));
        add("underwater", new UnderwaterPass(lens, surface));
        addForEveryLook("stylized", new StylizedPass(scene));
        addForEveryLook("surface", surface);
        addForEveryLook("motion vectors", new MotionPass(device, scene, surface));
        add("spray", new SprayPass());
        add("bow spray", new BowSprayPass());
        add("meniscus", new MeniscusPass(lens));
    }

    /** Appends a pass. Its GPU time is reported under the name. */
    public void add(String name, Pass pass) {
        names.add(name);
        passes.add(pass);
    }

    /** Appends one of the few passes that stylised water runs too. */
    private void addForEveryLook(String name, Pass pass) {
        forEveryLook.set(passes.size());
        add(name, pass);
    }

    /** Draws the waters. */
    public void render(Frame frame, List<Body> all) {
        List<Body> bodies = companies.gather(all, frame.camera());
        if (!started) {
            started = true;
            anticipate(frame, bodies);
        }
        boolean physical = false;
        for (int b = 0; b < all.size(); b++) {
            physical |= !all.get(b).isStylized();
        }
        for (int i = next(0, !physical); i < passes.size(); i = next(i + 1, !physical)) {
            enter(frame, i).prepare(frame);
        }
        // Rivers go last, as their ends fade into the others.
        for (int turn = 0; turn < 2 * bodies.size(); turn++) {
            Body body = bodies.get(turn % bodies.size());
            if (body.isRiver() != (turn >= bodies.size())) {
                continue;
            }
            boolean stylized = body.isStylized();
            frame.features().clear();
            if (body.isStale(frame.quality())) {
                for (int i = next(0, stylized); i < passes.size(); i = next(i + 1, stylized)) {
                    enter(frame, i).simulate(frame, body);
                }
                body.markSimulated(frame.quality());
            }
            for (int i = next(0, stylized); i < passes.size(); i = next(i + 1, stylized)) {
                enter(frame, i).draw(frame, body);
            }
        }
        for (int i = 0; i < passes.size(); i++) {
            passes.get(i).finish(frame);
        }
    }

    private void anticipate(Frame frame, List<Body> bodies) {
        for (Body body : bodies) {
            for (int i = next(0, body.isStylized()); i < passes.size(); i = next(i + 1, body.isStylized())) {
                passes.get(i).anticipate(frame, body);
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
    public void renderRain(Frame frame, List<Body> all) {
        prepare(frame);
        for (int i = 0; i < passes.size(); i++) {
            enter(frame, i).drawRain(frame, all);
        }
    }

    private void prepare(Frame frame) {
        for (int i = 0; i < passes.size(); i++) {
            enter(frame, i).prepare(frame);
        }
    }

    /** The first pass from an index on that a look needs; past the last, their number. */
    private int next(int index, boolean stylized) {
        int found = stylized ? forEveryLook.nextSetBit(index) : index;
        return found < 0 ? passes.size() : found;
    }

    private Pass enter(Frame frame, int index) {
        frame.enter(names.get(index));
        return passes.get(index);
    }
}
