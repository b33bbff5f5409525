package dev.trochoid.water.weather;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.FastSine;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The rain that falls now, and the water that it has left on things.
 *
 * <pre>{@code
 * Rain rain = new Rain().setIntensity(0.7).setWind(3, 90);
 * rain.update(seconds); // once a tick
 * }</pre>
 *
 * <p>Each level moves at a steady rate and stops on its goal, so the frame rate changes nothing and things end exactly
 * dry. A change counts from the last update. No method allocates. It is for one thread at a time.
 */
public final class Rain {
    /** How fast drops fall, in m/s: the terminal speed of one about 3 mm across. */
    public static final double FALL_SPEED = 8;

    /** The latest time in seconds, and the earliest negated. A double still holds it to 0.1 ms. */
    private static final double MAX_SECONDS = 1e12;

    /** Water runs down walls for about this long after a downpour. */
    private static final double RUNOFF_SECONDS = 10;

    private static final String SHARE = "give a share, where 1 is all";

    private Drainage drainage = Drainage.standard();
    private double seconds;
    private double intensity;
    private double windX;
    private double windZ;
    private double driftX;
    private double driftZ;
    private double wetness;
    private double puddleLevel;
    private double runoff;

    /** Dry, calm weather at time 0. */
    public Rain() {}

    /** Sets how hard it rains, from 0 to 1: 0.1 is drizzle, 0.5 steady rain and 1 a downpour. Default 0. */
    public Rain setIntensity(double share) {
        intensity = Check.range("intensity", share, 0, 1, "give 0 for no rain and 1 for a downpour");
        return this;
    }

    /**
     * Sets the wind near the ground, which slants the rain and ruffles puddles. Default none.
     *
     * @param speed m/s, from 0 to 1,000
     * @param degrees where it blows to: 0 is +X, 90 is +Z
     */
    public Rain setWind(double speed, double degrees) {
        Check.range("speed", speed, 0, 1000, "give metres a second");
        float turns = (float) FastSine.reduce(Check.degrees("degrees", degrees) / 360);
        windX = speed * FastSine.cos(turns);
        windZ = speed * FastSine.sin(turns);
        return this;
    }

    /** Sets the wind from its velocity, of up to 1,000 m/s, such as {@code surface.wind(dest)}. Its Y is ignored. */
    public Rain setWind(Vector3fc velocity) {
        double x = velocity.x();
        double z = velocity.z();
        Check.range("the wind's speed", Math.sqrt(x * x + z * z), 0, 1000, "give metres a second");
        windX = x;
        windZ = z;
        return this;
    }

    /** Sets how fast things wet and dry. Default {@link Drainage#standard()}. */
    public Rain setDrainage(Drainage drainage) {
        this.drainage = Objects.requireNonNull(drainage, "drainage");
        return this;
    }

    /** Sets the {@link #wetness} at once, from 0, the default, to 1, as for a loaded game. It moves on from there. */
    public Rain setWetness(double share) {
        wetness = Check.range("wetness", share, 0, 1, SHARE);
        return this;
    }

    /** Sets the {@link #puddleLevel} at once, from 0, the default, to 1. It moves on from there. */
    public Rain setPuddleLevel(double share) {
        puddleLevel = Check.range("puddleLevel", share, 0, 1, SHARE);
        return this;
    }

    /** Sets the {@link #runoff} at once, from 0, the default, to 1. It moves on from there. */
    public Rain setRunoff(double share) {
        runoff = Check.range("runoff", share, 0, 1, SHARE);
        return this;
    }

    /**
     * Moves to an absolute time, within ±10¹² seconds. Over a jump forward the present weather is taken to have held
     * throughout; a jump back leaves things as wet as they are.
     */
    public Rain update(double time) {
        double elapsed =
                Check.range("time", time, -MAX_SECONDS, MAX_SECONDS, "give the game's clock in seconds") - seconds;
        seconds = time;
        driftX += windX * elapsed;
        driftZ += windZ * elapsed;
        if (elapsed > 0) {
            // Even drizzle soaks things in the end, but the faintest does not outpace the air.
            double soaked = Math.min(1, 10 * intensity);
            double poured = intensity * elapsed;
            wetness = approach(wetness, soaked, poured / drainage.soakSeconds(), elapsed / drainage.drySeconds());
            puddleLevel = approach(
                    puddleLevel,
                    drainage.puddleLimit() * intensity,
                    drainage.puddleLimit() * poured / drainage.fillSeconds(),
                    Math.max(drainage.puddleLimit(), 0.1) * elapsed / drainage.drainSeconds());
            runoff = approach(runoff, intensity, poured / drainage.soakSeconds(), elapsed / RUNOFF_SECONDS);
        }
        return this;
    }

    private static double approach(double value, double goal, double rise, double fall) {
        return value < goal ? Math.min(goal, value + rise) : Math.max(goal, value - fall);
    }

    /** The time of the last update, in seconds. */
    public double time() {
        return seconds;
    }

    /** How hard it rains, from 0 to 1. */
    public double intensity() {
        return intensity;
    }

    /** How wet things in the open are, from 0 to 1. */
    public double wetness() {
        return wetness;
    }

    /** The share of level, open ground that puddles cover, from 0 to 1. */
    public double puddleLevel() {
        return puddleLevel;
    }

    /** How much water runs down walls, from 0 to 1. It trails the intensity by some seconds. */
    public double runoff() {
        return runoff;
    }

    /** Whether no rain falls and none is left on anything. */
    public boolean isDry() {
        return intensity == 0 && wetness == 0 && puddleLevel == 0 && runoff == 0;
    }

    /** How fast things wet and dry. */
    public Drainage drainage() {
        return drainage;
    }

    /** The wind's speed in m/s. */
    public double windSpeed() {
        return Math.sqrt(windX * windX + windZ * windZ);
    }

    /** Writes the velocity of the drops, in m/s, and returns {@code dest}. */
    public Vector3f velocity(Vector3f dest) {
        return dest.set(windX, -FALL_SPEED, windZ);
    }

    /** Metres that the wind has carried the air along X. Patterns that move by it do not jump when the wind turns. */
    public double driftX() {
        return driftX;
    }

    /** As {@link #driftX}, along Z. */
    public double driftZ() {
        return driftZ;
    }
}
