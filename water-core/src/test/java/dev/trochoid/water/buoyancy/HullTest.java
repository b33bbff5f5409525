package dev.trochoid.water.buoyancy;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static dev.trochoid.water.buoyancy.Tank.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class HullTest {
    @Test
    void volumesAndInertiasAreThoseOfTheSolids() {
        assertEquals(24, Hull.box(2, 3, 4).volume(), 1e-12);
        assertEquals(Math.PI * (4 / 3.0 + 5), Hull.capsule(1, 5).volume(), 1e-9);
        assertEquals(Math.PI * 4 / 3, Hull.capsule(1, 0).volume(), 1e-9);
        assertEquals(7, Hull.ofPoints(new float[] {0, 0, 0, 1, 0, 0}, 7).volume(), 1e-9);
        assertEquals(0, wedge(4, 3).centroid(new Vector3d()).distance(0, 2, 0), 1e-12);
        assertTrue(inertia(Hull.box(2, 3, 4), 12).equals(new Matrix3d().scaling(25, 20, 13), 1e-9));
        assertTrue(inertia(Hull.sphere(1), 5).equals(new Matrix3d().scaling(2), 1e-9));
        assertTrue(inertia(Hull.sphere(10), 5).equals(new Matrix3d().scaling(200), 0.5));
    }

    private static Matrix3d inertia(Hull hull, double mass) {
        return new RigidBody(hull, mass).inertia(new Matrix3d());
    }

    @Test
    void cellsAndTrianglesDoNotChangeTheForcesOfStillWater() {
        Hull box = Hull.box(1.5, 1, 2);
        Random random = new Random(5);
        for (int trial = 0; trial < 50; trial++) {
            Quaterniond turn = new Quaterniond().rotateXYZ(random.nextDouble(7), random.nextDouble(7), trial);
            double y = random.nextDouble(-1.5, 1.5);
            WaterForces whole = pressure(box, y, turn);
            for (Hull cut : new Hull[] {box.withCellSize(0.3), meshOf(box.triangles())}) {
                assertEquals(0, whole.force().distance(pressure(cut, y, turn).force()), 0.01);
                assertEquals(0, whole.torque().distance(pressure(cut, y, turn).torque()), 0.01);
            }
        }
    }

    private static WaterForces pressure(Hull hull, double y, Quaterniond turn) {
        FloatingBody body = body(hull, 0.5, y, turn);
        body.setHydrodynamics(Hydrodynamics.NONE);
        return forces(STILL, body);
    }

    @Test
    void whatExportersWriteIsAccepted() {
        // Every vertex is a copy, and the poles are rings of triangles without area.
        float[] capsule = Hull.capsule(0.5, 2).triangles();
        Random random = new Random(1);
        for (int i = 0; i < capsule.length; i++) {
            capsule[i] += random.nextFloat(-2e-7f, 2e-7f);
        }
        assertEquals(Hull.capsule(0.5, 2).volume(), meshOf(capsule).volume(), 1e-5);
        float[] withSliver = Arrays.copyOf(Hull.box(1, 1, 1).triangles(), 13 * 9);
        withSliver[12 * 9 + 3] = 0.1f;
        withSliver[12 * 9 + 6] = 0.2f;
        assertEquals(1, meshOf(withSliver).volume(), 1e-9);
    }

    @Test
    void twoShellsMakeACatamaran() {
        float[] one = Hull.box(6, 1, 1).triangles();
        float[] both = new float[2 * one.length];
        for (int i = 0; i < both.length; i++) {
            both[i] = one[i % one.length] + (i % 3 < 2 ? 0 : i < one.length ? 2 : -2);
        }
        FloatingBody catamaran = body(meshOf(both), 0.5, 0, new Quaterniond().rotateX(0.3));
        run(catamaran, STILL, 20, 0.05);
        assertEquals(0, catamaran.orientation().x(), 1e-4);
        assertEquals(0, catamaran.position().y(), 1e-4);
    }

    @Test
    void aMeshThatHoldsNoWaterIsToldWhy() {
        float[] box = Hull.box(1, 1, 1).triangles();
        int[] flipped = IntStream.range(0, 36).toArray();
        flipped[0] = 1;
        flipped[1] = 0;
        assertRefused("mesh is open", () -> meshOf(Arrays.copyOf(box, box.length - 9)));
        assertRefused("mesh is partly inside out", () -> Hull.ofMesh(box, flipped));
        assertRefused(
                "mesh is inside out",
                () -> Hull.ofMesh(box, IntStream.range(0, 36).map(i -> 35 - i).toArray()));
        assertRefused("mesh is flat", () -> Hull.ofMesh(box, new int[] {0, 1, 2, 2, 1, 0}));
        assertRefused("index", () -> Hull.ofMesh(box, new int[] {0, 1, 36}));
        assertRefused("indices", () -> Hull.ofMesh(box, new int[4]));
        assertRefused("indices", () -> Hull.ofMesh(box, new int[3_000_003]));
        assertRefused("positions", () -> Hull.ofMesh(new float[0], new int[3]));
        assertRefused("position", () -> Hull.ofPoints(new float[] {0, Float.NaN, 0}, 1));
    }

    @Test
    void badSizesAndSettingsAreRefusedAndChangeNothing() {
        assertRefusesEach("sizeY", size -> Hull.box(1, size, 1), 0, 1e5);
        assertRefusesEach("radius", Hull::sphere, -1);
        assertRefusesEach("length", length -> Hull.capsule(1, length), -1);
        assertRefusesEach("cell size", Hull.box(64, 1, 1)::withCellSize, 0.9);
        assertRefusesEach("damping", Hydrodynamics.DEFAULT::withDamping, -0.1, 11);
        FloatingBody body = body(Hull.box(1, 2, 3), 0.5, 1);
        double[] before = body.saveState(0, new double[FloatingBody.STATE_SIZE]);
        Matrix3d inertia = body.inertia(new Matrix3d());
        assertRefusesEach("mass", body::setMass, 0);
        assertRefusesEach("dt", dt -> body.step(STILL, dt), -1);
        assertRefusesEach("inertia", moment -> body.setInertia(1, 1, moment), 0);
        assertRefusesEach("velocity", speed -> body.setVelocity(new Vector3d(0, 1, speed)));
        assertRefusesEach("point", z -> body.addForceAt(new Vector3d(1), new Vector3d(0, 0, z)));
        assertRefused("orientation", () -> body.setPose(new Vector3d(5), new Quaterniond(0, 0, 0, 0)));
        assertRefused("orientation", () -> body.restoreState(0, new double[FloatingBody.STATE_SIZE]));
        assertRefused("offset", () -> body.saveState(1, before));
        assertTrue(Arrays.equals(before, body.saveState(0, before.clone())));
        assertEquals(inertia, body.inertia(new Matrix3d()));
    }

    @Test
    void descriptionsAreValues() {
        assertEquals(Hull.capsule(1, 2), Hull.capsule(1, 2));
        assertEquals(Hull.sphere(1).hashCode(), Hull.sphere(1).hashCode());
        assertNotEquals(Hull.box(1, 2, 3), Hull.box(1, 3, 2));
        assertNotEquals(Hull.sphere(1), Hull.sphere(1).withCellSize(1));
        assertEquals(Hydrodynamics.DEFAULT, Hydrodynamics.DEFAULT.withLift(1).withLift(0.2));
    }
}
