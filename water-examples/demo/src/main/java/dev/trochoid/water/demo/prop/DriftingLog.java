package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A log that the current carries from source to mouth, again and again. Its way is traced once, so time may jump. */
public final class DriftingLog implements Actor {
    private static final double STEP_SECONDS = 0.05;
    private static final double HALF_LENGTH = 1.2;

    /** It comes up and goes under over this many seconds at the ends of its way. */
    private static final double SINKING_SECONDS = 4;

    private final WaterSurface water;
    private final int firstStep;
    private final List<Vector2d> way = new ArrayList<>();
    private final Shape shape = new Shape(Substance.WOOD);

    /**
     * @param across where it starts, from 0 at the left bank to 1
     * @param head the share of the river's length that it has come at time 0
     */
    public DriftingLog(WaterSurface water, double across, double head) {
        this.water = water;

        River river = Objects.requireNonNull(water.water().river());
        RiverSample place = river.grid().node(1, (int) (across * river.grid().laneCount()), new RiverSample());
        Vector2d at = new Vector2d(place.x(), place.z());
        int passed = 0;
        while (river.sample(at.x, at.y, place).isInside() && way.size() < 20_000) {
            way.add(new Vector2d(at));
            passed += place.along() < head * river.length() ? 1 : 0;
            at.add(STEP_SECONDS * place.currentX(), STEP_SECONDS * place.currentZ());
        }
        firstStep = passed;
        double half = HALF_LENGTH;
        shape.paint(Finish.of(0.11, 0.07, 0.04))
                .beside((x, z) -> -9)
                .lathe(0.19, -half, 0.2, -0.6 * half, 0.175, 0, 0.18, 0.5 * half, 0.16, half);
        shape.rod(new Vector3f(0, 0.3f, 0), new Vector3f(0.3f, 0.55f, 0.3f), 0.04);
        shape.paint(Finish.of(0.5, 0.36, 0.2)).lathe(0, -half, 0.19, -half).lathe(0.16, half, 0, half);
    }

    @Override
    public void draw(WaterSurface sea, Painter painter) {
        int steps = way.size() - 1;
        double step = water.time() / STEP_SECONDS + firstStep;
        step -= steps * Math.floor(step / steps);
        Vector2d middle = at(step);
        // It swings slowly about the line of its way.
        Vector2d half = at(step + 25).sub(at(step - 25)).normalize(HALF_LENGTH);
        double swing = 0.5 * Math.sin(0.012 * step + firstStep);
        half.set(half.x - swing * half.y, half.y + swing * half.x).normalize(HALF_LENGTH);
        Vector3d front = afloat(middle.x + half.x, middle.y + half.y);
        Vector3d back = afloat(middle.x - half.x, middle.y - half.y);
        double sunk = Math.max(0, 1 - Math.min(step, steps - step) * STEP_SECONDS / SINKING_SECONDS);
        double y = (front.y + back.y + water.height(middle.x, middle.y)) / 3 + 0.02 - 2 * sunk * sunk;
        Quaterniond turn = new Quaterniond().rotationTo(new Vector3d(0, 1, 0), front.sub(back));
        painter.draw(shape, new Matrix4d().translation(middle.x, y, middle.y).rotate(turn));
    }

    private Vector3d afloat(double x, double z) {
        return new Vector3d(x, water.height(x, z), z);
    }

    private Vector2d at(double step) {
        double inside = Math.max(0, Math.min(way.size() - 1.001, step));
        return way.get((int) inside).lerp(way.get((int) inside + 1), inside % 1, new Vector2d());
    }
}
