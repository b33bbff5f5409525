package dev.trochoid.water.benchmarks;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Buoyancy;
import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.buoyancy.WaterForces;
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

    @Param("OPEN")
    public WaterSet water;

    private final Buoyancy buoyancy = new Buoyancy();
    private WaterSurface surface;
    private FloatingBody[] fleet;
    private WaterForces[] forces;

    @Setup
    public void setUp() {
        surface = new WaterSurface(water.water(WaveSet.GERSTNER_64.waves()));
        Hull shape =
                switch (hull) {
                    case "box" -> Hull.box(1, 1, 1);
                    case "sphere" -> Hull.sphere(0.5);
                    default -> {
                        Ellipsoid mesh = new Ellipsoid(Integer.parseInt(hull));
                        yield Hull.ofMesh(mesh.positions, mesh.indices);
                    }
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
