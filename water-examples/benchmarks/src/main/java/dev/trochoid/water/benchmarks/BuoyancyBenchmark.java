package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Buoyancy;
import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.buoyancy.WaterForces;
import dev.trochoid.water.spectrum.SeaState;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of 1/60 s, the water's update included, for bodies of half its density scattered over ±250 m. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class BuoyancyBenchmark {
    private static final double DT = 1 / 60.0;

    @Param("1000")
    public int bodies;

    /** A box of 1 m, a sphere of 1 m, or the number of triangles in a mesh that is 12 m long. */
    @Param("box")
    public String hull;

    /** Beaufort 5 by FFT in place of the 64 waves. */
    @Param("false")
    public boolean fft;

    private final Buoyancy buoyancy = new Buoyancy();
    private WaterSurface surface;
    private FloatingBody[] fleet;
    private WaterForces[] forces;

    @Setup
    public void setUp() {
        surface = new WaterSurface(Water.of(fft ? SeaState.beaufort(5).asFft() : WaveSet.GERSTNER_64.waves()));
        Hull shape =
                switch (hull) {
                    case "box" -> Hull.box(1, 1, 1);
                    case "sphere" -> Hull.sphere(0.5);
                    default -> ellipsoid((int) Math.round(Math.sqrt(Integer.parseInt(hull) / 2.0)));
                };
        double[] xs = QueryBenchmark.scatter(bodies, 500, 1);
        double[] zs = QueryBenchmark.scatter(bodies, 500, 2);
        fleet = new FloatingBody[bodies];
        for (int i = 0; i < bodies; i++) {
            fleet[i] = new FloatingBody(shape, 0.5 * 1025 * shape.volume());
            fleet[i].setPose(new Vector3d(xs[i], surface.height(xs[i], zs[i]), zs[i]), new Quaterniond().rotateY(i));
        }
        forces = Stream.generate(WaterForces::new).limit(bodies).toArray(WaterForces[]::new);
        for (int tick = 0; tick < 120; tick++) {
            step();
        }
    }

    /** Of rings × rings quadrilaterals. */
    private static Hull ellipsoid(int rings) {
        float[] positions = new float[3 * rings * (rings + 1)];
        int[] indices = new int[6 * rings * rings];
        for (int i = 0; i < rings * (rings + 1); i++) {
            int ring = i / rings;
            double along = Math.PI * ring / rings;
            double round = 2 * Math.PI * (i % rings) / rings;
            positions[3 * i] = (float) (-6 * Math.cos(along));
            positions[3 * i + 1] = (float) (Math.sin(along) * Math.cos(round));
            positions[3 * i + 2] = (float) (2 * Math.sin(along) * Math.sin(round));
            if (ring < rings) {
                int next = ring * rings + (i + 1) % rings;
                System.arraycopy(new int[] {i, next, next + rings, i, next + rings, i + rings}, 0, indices, 6 * i, 6);
            }
        }
        return Hull.ofMesh(positions, indices);
    }

    @Benchmark
    public FloatingBody[] step() {
        surface.update(surface.time() + DT);
        buoyancy.step(surface, fleet, 0, bodies, DT);
        return fleet;
    }

    @Benchmark
    public FloatingBody[] stepEachAlone() {
        surface.update(surface.time() + DT);
        for (FloatingBody body : fleet) {
            body.step(surface, DT);
        }
        return fleet;
    }

    /** Nothing moves the bodies here, so the water swings back and forth by a tick. */
    @Benchmark
    public WaterForces[] compute() {
        surface.update(surface.time() > 2 ? 2 : 2 + DT);
        buoyancy.compute(surface, fleet, 0, bodies, DT, forces);
        return forces;
    }
}
