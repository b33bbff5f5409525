package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.Shots.FAR_OUT;
import static dev.trochoid.water.gl.parts.Shots.HEIGHT;
import static dev.trochoid.water.gl.parts.Shots.WIDTH;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.Waters;
import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.wave.GerstnerWave;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Each pixel must show the water that a ray cast through {@link Waters} meets, and none where it meets none. */
class ManyWatersTest extends Darkroom {
    private static final Water RIPPLED =
            Water.of(GerstnerWave.ofLength(12).withSteepness(0.1).towardDegrees(20));

    private final List<WaterHandle> handles = new ArrayList<>();

    ManyWatersTest() {
        super(WIDTH, HEIGHT, TargetFormat.FLOAT);
    }

    @AfterEach
    void removeAll() {
        handles.forEach(WaterHandle::remove);
        handles.clear();
    }

    private WaterSurface add(Water water) {
        WaterSurface surface = new WaterSurface(water);
        surface.update(3);
        handles.add(renderer.add(surface, WaterMaterial.ocean()));
        return surface;
    }

    @Test
    void aLakeWithIslandsAPoolAndASeaWithAHoleAreCutToTheirOutlines() {
        Random random = new Random(2);
        double[] corners = new double[400];
        for (int i = 0; i < corners.length; i += 2) {
            double radius = 14 + 4 * Math.sin(i * Math.PI / 40) + random.nextDouble();
            corners[i] = FAR_OUT + radius * Math.cos(i * Math.PI / 200);
            corners[i + 1] = radius * Math.sin(i * Math.PI / 200);
        }
        List<Outline> islands = List.of(Outline.circle(FAR_OUT - 4, 0, 3), Outline.rectangle(FAR_OUT + 4, 3, 5, 2, 30));
        add(RIPPLED.withLevel(2).withOutline(Outline.polygon(corners).withHoles(islands)));
        add(RIPPLED.withLevel(6).withOutline(Outline.rectangle(FAR_OUT + 12, -8, 8, 4)));
        add(RIPPLED.withOutline(Outline.everywhere().withHole(Outline.circle(FAR_OUT, 0, 24))));
        assertDrawnAsQueried(FAR_OUT, 45, 0, 0, 90);
        assertDrawnAsQueried(FAR_OUT + 20, 14, 20, -45, 40);
    }

    @Test
    void aHundredPondsAreDrawnAtTheirOwnLevelsWithFewTriangles() {
        for (int i = 0; i < 100; i++) {
            int row = i / 10;
            add(RIPPLED.withLevel(0.1 * i).withOutline(Outline.circle(10 * (i % 10), -10 * row, 4)));
        }
        assertDrawnAsQueried(45, 30, 15, 0, 40);
        assertDrawnAsQueried(45, 4, -45, 100, 0);
        WaterView view = Shots.view(45, 30, 15, 0, 40);
        assertTrue(triangles(view) < 200_000, "the mesh is drawn again, small, for the reflections");
        view.scene().set(Effect.SCREEN_REFLECTIONS, false);
        assertTrue(triangles(view) < 100_000, "the budget of one sea");
        assertTrue(triangles(Shots.view(45, 30, 15, 180, 10)) < 16, "with none in view, only whole-screen passes run");
    }

    @Test
    void aPondLeavesItsCompanyWhenItsClockWavesOrOutlineChange() {
        List<WaterSurface> ponds = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            ponds.add(add(RIPPLED.withLevel(i).withOutline(Outline.circle(10 * i - 15, 0, 4))));
        }
        assertDrawnAsQueried(0, 25, 0, 0, 90);
        ponds.get(1).update(4.4);
        ponds.get(2)
                .set(ponds.get(2).water().withBlend(GerstnerWave.ofLength(15).withSteepness(0.3), 0, 1));
        ponds.get(3).set(ponds.get(3).water().withOutline(Outline.rectangle(14, 5, 6, 9)));
        assertDrawnAsQueried(0, 25, 0, 0, 90);
        handles.remove(0).remove();
        assertDrawnAsQueried(0, 25, 0, 0, 90);
    }

    private int triangles(WaterView view) {
        renderer.render(view);
        return Meters.triangles(() -> renderer.render(view));
    }

    private void assertDrawnAsQueried(double x, double y, double z, double right, double down) {
        Waters waters = Waters.of(handles.stream().map(WaterHandle::surface).toList());
        Matrix4f turn = Shots.turned(right, down);
        Matrix4f lens = Shots.lens(60, 1, 1000);
        target.clear(0, 0, 0, 1);
        renderer.render(Shots.view(x, y, z, turn, lens));
        float[] depths = target.readDepth();
        Matrix4d unproject = new Matrix4d(lens).mul(new Matrix4d(turn)).invert();
        Vector3d eye = new Vector3d(x, y, z);
        Vector3d hit = new Vector3d();
        int wet = 0;
        int wrong = 0;
        for (int i = 0; i < depths.length; i += 3) {
            Vector3d drawn = Shots.unproject(unproject, depths, i);
            boolean meets = waters.raycast(eye, drawn, 1000, hit);
            wet += meets ? 1 : 0;
            // Far cells are wide, so the drawn height may be off by a share of the distance.
            boolean agrees = meets ? Math.abs(y + drawn.y - hit.y) < 1e-3 * drawn.length() : depths[i] == 1;
            wrong += agrees ? 0 : 1;
        }
        assertTrue(wet > 500 && wet < depths.length / 3 - 500, wet + " pixels of water");
        // Those few lie on a shore, which that error of height moves across them.
        assertTrue(wrong <= wet / 200, wrong + " of " + wet + " pixels differ");
    }
}
