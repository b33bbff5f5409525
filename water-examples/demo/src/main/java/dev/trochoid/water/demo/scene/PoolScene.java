package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.BeachBall;
import dev.trochoid.water.demo.prop.Loungers;
import dev.trochoid.water.demo.prop.Plants;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.spectrum.SeaState;
import org.joml.Vector3f;

final class PoolScene implements Scene {
    private static final double HALF_X = 3.5;
    private static final double HALF_Z = 7;
    private static final double DEPTH = 1.6;
    private static final double DECK = 0.14;
    private static final double TERRACE = 6;

    @Override
    public String name() {
        return "pool";
    }

    @Override
    public String description() {
        return "A tiled pool with caustics and a ball: water inside an outline";
    }

    @Override
    public void build(World world) {
        // The outline ends inside the walls, so that no gap can show.
        Outline outline = Outline.rectangle(0, 0, 2 * HALF_X + 0.1, 2 * HALF_Z + 0.1);
        world.setPlace(water -> water.withOutline(outline).withDensity(1000));
        world.setSea(Sea.fft(SeaState.ofHeight(0.022, 0.9).towardDegrees(250).withSeed(2)));
        world.setMaterial(WaterMaterial.tropical()
                .withAbsorption(0.34, 0.057, 0.02)
                .withScattering(0.004, 0.008, 0.012)
                .withRoughness(0.01)
                .withFoamAmount(0));
        world.setSun(28, 56).setExposure(0.75).setShadows(0, -3, 18).setMirrored(true);
        world.add(basin()).add(terrace()).add(ladder()).add(Loungers.pair(-5.9f, DECK, -4.5f));
        Shape wall = new Shape(Substance.PAVING).paint(Finish.of(0.6, 0.5, 0.4));
        world.add(frame(wall, TERRACE, TERRACE + 0.3, 0, 2.4));
        new Plants((x, z) -> DECK, 7)
                .palm(-5.2, -11)
                .palm(0.6, -12)
                .palm(6.8, -9.5)
                .palm(-8.5, -4)
                .hedge(-8.5, 8.5, -12.2)
                .addTo(world);
        world.setFleet(BeachBall.tossed(0.28, -0.4, 1.2, 2 * HALF_Z));
        world.camera().at(2.2, 2.3, 7.6).toward(255, -19);
    }

    private static Shape basin() {
        Shape tiles = new Shape(Substance.TILES).paint(Finish.of(0.26, 0.42, 0.52));
        block(tiles, -HALF_X, HALF_X, -DEPTH - 0.1, -DEPTH, -HALF_Z, HALF_Z);
        frame(tiles, 0, 0.2, -DEPTH, DECK - 0.05);
        for (int step = 1; step <= 4; step++) {
            block(tiles, -HALF_X, HALF_X, -DEPTH, -DEPTH * step / 5, -HALF_Z, -HALF_Z + 0.4 * step);
        }
        tiles.paint(Finish.of(0.02, 0.07, 0.25));
        for (double x : new double[] {-1.8, 0, 1.8}) {
            block(tiles, x - 0.1, x + 0.1, -DEPTH, 0.003 - DEPTH, -4.2, 5.8);
            block(tiles, x - 0.4, x + 0.4, -DEPTH, 0.003 - DEPTH, -4.4, -4.2);
        }
        return tiles;
    }

    private static Shape terrace() {
        Shape stone = new Shape(Substance.PAVING).paint(Finish.of(0.5, 0.46, 0.4));
        frame(stone, -0.04, 0.5, DECK - 0.05, DECK + 0.015);
        return frame(stone.paint(Finish.of(0.36, 0.22, 0.13)), 0.5, TERRACE, DECK - 0.2, DECK);
    }

    private static Shape ladder() {
        Shape steel = new Shape().paint(Finish.of(0.55, 0.57, 0.6).withRoughness(0.2));
        float wall = (float) -HALF_X;
        for (float z : new float[] {0.2f, 0.75f}) {
            Vector3f from = new Vector3f(wall + 0.2f, -1.2f, z);
            for (int i = 0; i <= 9; i++) {
                double angle = Math.PI * Math.min(i, 8) / 8;
                double y = i == 9 ? DECK : 0.6 + 0.28 * Math.sin(angle);
                Vector3f to = new Vector3f(wall - 0.08f + 0.28f * (float) Math.cos(angle), (float) y, z);
                steel.rod(from, to, 0.022);
                from = to;
            }
        }
        for (int rung = 0; rung < 4; rung++) {
            block(steel, wall + 0.15, wall + 0.25, -0.15 - 0.3 * rung, -0.12 - 0.3 * rung, 0.2, 0.75);
        }
        return steel;
    }

    /** Four blocks round the pool, from one distance outside its edge to another. */
    private static Shape frame(Shape shape, double inner, double outer, double bottom, double top) {
        for (int side : new int[] {-1, 1}) {
            block(
                    shape,
                    side * (HALF_X + inner),
                    side * (HALF_X + outer),
                    bottom,
                    top,
                    -HALF_Z - inner,
                    HALF_Z + inner);
            block(
                    shape,
                    -HALF_X - outer,
                    HALF_X + outer,
                    bottom,
                    top,
                    side * (HALF_Z + inner),
                    side * (HALF_Z + outer));
        }
        return shape;
    }

    private static void block(Shape shape, double x0, double x1, double y0, double y1, double z0, double z1) {
        shape.block(
                new Vector3f().set(x0 + x1, y0 + y1, z0 + z1).mul(0.5f),
                new Vector3f().set(x1 - x0, y1 - y0, z1 - z0).absolute().mul(0.5f));
    }
}
