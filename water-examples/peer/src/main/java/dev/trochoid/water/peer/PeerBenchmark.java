package dev.trochoid.water.peer;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.Waters;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.Turns;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.spectrum.SeaState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * The cost of water: the time of a frame with it, less the time of one without. The contestants take turns, so that a
 * drift of the clock rate touches them alike, and each figure is the median of its turns.
 *
 * <p>{@code java -jar water-peer.jar [folder for pictures]}; {@code -Dwidth}, {@code -Dheight}, {@code -Dturns} and
 * {@code -DturnSeconds} change the defaults, and {@code -Drows} is a pattern for the rows to time.
 */
public final class PeerBenchmark {
    private static final int WIDTH = Integer.getInteger("width", 1920);
    private static final int HEIGHT = Integer.getInteger("height", 1080);
    private static final String ROWS = System.getProperty("rows", ".*");
    private static final String NO_WATER = "no water";
    private static final String PEER = "WaterFilter";

    private final PeerScene scene = new PeerScene(WIDTH, HEIGHT);
    private final Map<String, Runnable> frames = new LinkedHashMap<>();
    private final Map<String, Contestant> contestants = new LinkedHashMap<>();

    /** One renderer with waters of its own, which move on with every frame. */
    private final class Contestant {
        final Waters waters;
        final WaterRenderer renderer = WaterRenderer.create();
        final WaterView view;
        boolean forgetsIsland;
        long renderNanos;

        Contestant(Quality quality, boolean compute, WaterView view, List<Water> all, WaterMaterial material) {
            waters = Waters.of(all.stream().map(WaterSurface::new).toList());
            this.view = view;
            renderer.setQuality(quality);
            if (!compute) {
                renderer.setComputeShaders(false);
            }
            waters.surfaces().forEach(surface -> renderer.add(surface, material));
        }

        void frame() {
            waters.update(waters.surfaces().get(0).time() + PeerScene.FRAME_SECONDS);
            scene.drawWithoutWater();
            if (forgetsIsland) {
                glClear(GL_DEPTH_BUFFER_BIT);
            }
            long start = System.nanoTime();
            renderer.render(view);
            renderNanos = System.nanoTime() - start;
        }
    }

    private PeerBenchmark() {}

    public static void main(String[] arguments) {
        Logger.getLogger("").setLevel(Level.SEVERE);
        try (HeadlessContext context = HeadlessContext.open()) {
            print("%s, %dx%d, Java %s%n", context.describe(), WIDTH, HEIGHT, Runtime.version());
            PeerBenchmark benchmark = new PeerBenchmark();
            benchmark.enter();
            benchmark.compare();
            benchmark.breakDown();
            if (arguments.length > 0) {
                benchmark.frames.forEach((name, frame) -> {
                    frame.run();
                    Picture.read(context.gl(), WIDTH, HEIGHT, false)
                            .write(Path.of(arguments[0], name.replaceAll("\\W+", "-") + ".png"));
                });
            }
            benchmark.contestants.values().forEach(contestant -> contestant.renderer.close());
            if (glGetError() != GL_NO_ERROR) {
                throw new IllegalStateException("The run raised a GL error, so its figures are void");
            }
        }
    }

    private void enter() {
        frames.put(NO_WATER, scene::drawWithoutWater);
        frames.put(PEER, scene::drawWithWaterFilter);
        scene.drawWithoutWater();
        glFinish();
        long start = System.nanoTime();
        enter("medium", Quality.MEDIUM, true, scene.view()).frame();
        glFinish();
        print("From create to the end of the first frame: %.0f ms%n", (System.nanoTime() - start) / 1e6);
        enter("medium, fragment path", Quality.MEDIUM, false, scene.view());
        enter("medium, scene handed in", Quality.MEDIUM, true, scene.viewWithSceneTextures());
        enter("low", Quality.LOW, true, scene.view());
        enter("high", Quality.HIGH, true, scene.view());
        // Both of these pay for one more clear, so only their difference counts.
        enter("empty", Quality.MEDIUM, true, scene.view()).forgetsIsland = true;
        WaterView bare = scene.view();
        bare.scene().setAll(false);
        enter("empty, effects off", Quality.MEDIUM, true, bare).forgetsIsland = true;
        enter("stylised", List.of(Water.of(SeaState.beaufort(4).asGerstner(8))), WaterMaterial.stylized());
        enter("1 pond", ponds(1), WaterMaterial.lake());
        enter("100 ponds", ponds(10), WaterMaterial.lake());
    }

    /** Square ponds, each at its own level, that together cover the same 40 m square whatever their number. */
    private static List<Water> ponds(int across) {
        Water water = Water.of(SeaState.beaufort(2).asFft());
        double side = 40.0 / across;
        List<Water> ponds = new ArrayList<>();
        for (int i = 0; i < across * across; i++) {
            int row = i / across;
            Outline square = Outline.rectangle(side * (i % across + 0.5) - 10, 22 - side * (row + 0.5), side, side);
            ponds.add(water.withLevel(1e-4 * i).withOutline(square));
        }
        return ponds;
    }

    private void enter(String name, List<Water> waters, WaterMaterial material) {
        enter(name, new Contestant(Quality.MEDIUM, true, scene.view(), waters, material));
    }

    private Contestant enter(String name, Quality quality, boolean compute, WaterView view) {
        List<Water> sea = List.of(Water.of(SeaState.beaufort(4).asFft()));
        return enter(name, new Contestant(quality, compute, view, sea, WaterMaterial.ocean()));
    }

    private Contestant enter(String name, Contestant contestant) {
        if (name.matches(ROWS)) {
            contestants.put(name, contestant);
            frames.put(name, contestant::frame);
        }
        return contestant;
    }

    private void compare() {
        frames.values().forEach(Turns::millisecondsPerFrame);
        Map<String, double[]> turns = new LinkedHashMap<>();
        for (int turn = 0; turn < Turns.COUNT; turn++) {
            for (var entry : frames.entrySet()) {
                turns.computeIfAbsent(entry.getKey(), name -> new double[Turns.COUNT])[turn] =
                        Turns.millisecondsPerFrame(entry.getValue());
            }
        }
        List<double[]> inOrder = new ArrayList<>(turns.values());
        double without = Turns.median(inOrder.get(0));
        double peer = Turns.median(inOrder.get(1)) - without;
        print("%n%-24s %9s %19s %9s %9s%n", "", "frame ms", "(least to most)", "water ms", "of peer");
        turns.forEach((name, times) -> {
            double cost = Turns.median(times) - without;
            var range = Arrays.stream(times).summaryStatistics();
            print(
                    "%-24s %9.3f %9.3f %9.3f %9.3f %9.2f%n",
                    name, Turns.median(times), range.getMin(), range.getMax(), cost, cost / peer);
        });
    }

    /** With the GPU idle at the start of each frame, so that no full queue holds the CPU up. */
    private void breakDown() {
        print("%nMedians in ms: the CPU's time in render, then the GPU's in each pass%n");
        contestants.forEach((name, contestant) -> {
            double[] cpu = new double[Turns.COUNT];
            for (int i = 0; i < Turns.COUNT; i++) {
                glFinish();
                contestant.frame();
                cpu[i] = contestant.renderNanos / 1e6;
            }
            contestant.renderer.setTiming(true);
            Map<String, double[]> passes = new LinkedHashMap<>();
            for (int i = -3; i < Turns.COUNT; i++) {
                glFinish();
                contestant.frame();
                for (var pass : contestant.renderer.gpuMilliseconds().entrySet()) {
                    passes.computeIfAbsent(pass.getKey(), key -> new double[Turns.COUNT])[Math.max(0, i)] =
                            pass.getValue();
                }
            }
            print("%-24s CPU %.3f", name, Turns.median(cpu));
            passes.forEach((pass, times) -> print(" | %s %.3f", pass, Turns.median(times)));
            print("%n");
        });
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format, values);
    }
}
