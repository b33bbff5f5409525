package dev.trochoid.water.gl;

import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.gl.pass.Disturbances;
import dev.trochoid.water.math.Check;
import java.util.Objects;

/**
 * What disturbs one water: hulls, obstacles and splashes. Their waves, foam and spray are simulated on the GPU in a
 * square window before each camera. They are for the eye alone: no query and no floating body feels them. Methods make no
 * GL call; use them on the thread that renders. Places are world metres within ±10¹¹.
 */
public final class Wakes {
    private static final String PLACE_CURE = "give world metres";

    private final Disturbances disturbances;

    Wakes(Disturbances disturbances) {
        this.disturbances = disturbances;
    }

    /**
     * Adds a hull, which does nothing until it has a pose. Hulls that are equal are drawn together. At most 4,096 hulls
     * and obstacles, of at most 20,000 triangles each: a rough shape makes the same wake.
     */
    public WakeMaker addHull(Hull hull) {
        return new WakeMaker(disturbances.add(Objects.requireNonNull(hull, "hull"), false));
    }

    /** As {@link #addHull}, for a rock, a pile or a wall: waves bounce off where it passes through the surface. */
    public WakeMaker addObstacle(Hull hull) {
        return new WakeMaker(disturbances.add(Objects.requireNonNull(hull, "hull"), true));
    }

    /**
     * Makes a crater at the surface's present time, with foam and spray, from which rings spread. The last 1,024 splashes
     * and drops are kept until they are simulated.
     *
     * @param radius from 0.001 to 100 m: about that of what fell in
     * @param depth from 0 to the radius, in metres
     */
    public void splash(double x, double z, double radius, double depth) {
        checkPlace(x, z);
        Check.range("radius", radius, 0.001, 100, "give metres");
        Check.range("depth", depth, 0, radius, "a crater is no deeper than its radius; half of it is a hard splash");
        disturbances.splash(x, z, radius, depth, true);
    }

    /** Makes the smallest rings that the window can hold, without foam: a drip, an oar's tip or a rising fish. */
    public void drop(double x, double z) {
        checkPlace(x, z);
        double radius = disturbances.size() / 320;
        disturbances.splash(x, z, radius, 0.3 * radius, false);
    }

    /**
     * The side of the window, from 4 to 4,000 m; 128 by default, which suits boats of 3 to 20 m. It has 256 cells a side
     * at low quality, 512 at medium and 1,024 at high. A change starts the simulation afresh.
     */
    public Wakes setSize(double metres) {
        disturbances.setSize(
                Check.range("size", metres, 4, 4000, "give about 16 lengths of the boat, or a pool's width"));
        return this;
    }

    /** Metres. */
    public double size() {
        return disturbances.size();
    }

    /**
     * The most time that one render simulates, from 0.1 to 16 s; 0.5 by default. With more, a new view, or one that has
     * jumped in place or time, replays the recorded poses and shows a whole wake at once, in one slow frame.
     */
    public Wakes setCatchUp(double seconds) {
        disturbances.setCatchUp(Check.range("catch-up", seconds, 0.1, 16, "give seconds"));
        return this;
    }

    /** Notes every hull's pose at the surface's time. Each render does so: call it only for ticks that are not drawn. */
    public void record() {
        disturbances.record();
    }

    private static void checkPlace(double x, double z) {
        Check.range("x", x, -WakeMaker.FARTHEST, WakeMaker.FARTHEST, PLACE_CURE);
        Check.range("z", z, -WakeMaker.FARTHEST, WakeMaker.FARTHEST, PLACE_CURE);
    }
}
