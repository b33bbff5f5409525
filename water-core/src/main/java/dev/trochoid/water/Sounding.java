package dev.trochoid.water;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.Seabed;
import org.jspecify.annotations.Nullable;

/**
 * A place, and what a body there feels of the water. Make one and reuse it: a {@link WaterQuery} reads the place and
 * sets the rest, which nothing checks. For a place above the surface, pressure and motion are those at the surface.
 */
public final class Sounding {
    private double x;
    private double y;
    private double z;
    private double radius;
    private @Nullable Seabed seabed;
    private double density;
    private double gravity;
    private double height;
    private double slopeX;
    private double slopeZ;
    private double head;
    private double velocityX;
    private double velocityY;
    private double velocityZ;
    private double accelerationX;
    private double accelerationY;
    private double accelerationZ;

    /** At the origin, and not yet answered. */
    public Sounding() {}

    /**
     * Names the place, in world metres.
     *
     * @param radius the waves are averaged over a level disc of this radius; from 0, a point, to 1,000,000 m
     */
    public Sounding setPlace(double x, double y, double z, double radius) {
        this.radius = Check.range("radius", radius, 0, 1e6, "give metres; 0 is a point");
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    /** Begins an answer, as still water with its surface at a world Y. Density is in kg/m³ and gravity in m/s². */
    public Sounding setStill(double level, double density, double gravity) {
        seabed = null;
        this.density = density;
        this.gravity = gravity;
        return setSurface(level, 0, 0)
                .setHead(Math.max(0, level - y))
                .setVelocity(0, 0, 0)
                .setAcceleration(0, 0, 0);
    }

    /** Answers that there is no water here. Bodies still fall, so gravity is needed. */
    public Sounding setDry(double gravity) {
        return setStill(y, 0, gravity);
    }

    /** The world Y of the surface over the place, and its rise a metre along X and along Z. */
    public Sounding setSurface(double height, double slopeX, double slopeZ) {
        this.height = height;
        this.slopeX = slopeX;
        this.slopeZ = slopeZ;
        return this;
    }

    /** The pressure above the air's, as metres of still water. */
    public Sounding setHead(double metres) {
        head = metres;
        return this;
    }

    /** Of the water, in m/s: waves and current together. */
    public Sounding setVelocity(double x, double y, double z) {
        velocityX = x;
        velocityY = y;
        velocityZ = z;
        return this;
    }

    /** What pressure and gravity together give the water, in m/s². Under a steady slope it is −gravity × slope. */
    public Sounding setAcceleration(double x, double y, double z) {
        accelerationX = x;
        accelerationY = y;
        accelerationZ = z;
        return this;
    }

    /** The ground that a floating body can run onto, wet or dry; {@link #setStill} and {@link #setDry} take it away. */
    public Sounding setSeabed(@Nullable Seabed ground) {
        seabed = ground;
        return this;
    }

    /** Null if there is none. */
    public @Nullable Seabed seabed() {
        return seabed;
    }

    /** Whether water lies at, over or under the place. If not, only {@link #gravity} and {@link #seabed} have a meaning. */
    public boolean hasWater() {
        return density > 0;
    }

    /** Of the place, in world metres. */
    public double x() {
        return x;
    }

    /** Of the place, in world metres. */
    public double y() {
        return y;
    }

    /** Of the place, in world metres. */
    public double z() {
        return z;
    }

    /** Metres over which the waves are averaged. */
    public double radius() {
        return radius;
    }

    /** kg/m³; 0 where there is no water. */
    public double density() {
        return density;
    }

    /** m/s². */
    public double gravity() {
        return gravity;
    }

    /** The world Y of the surface over the place. */
    public double height() {
        return height;
    }

    /** The surface's rise for each metre along X. */
    public double slopeX() {
        return slopeX;
    }

    /** The surface's rise for each metre along Z. */
    public double slopeZ() {
        return slopeZ;
    }

    /** The pressure above the air's, as metres of still water. */
    public double head() {
        return head;
    }

    /** Of the water along X, in m/s. */
    public double velocityX() {
        return velocityX;
    }

    /** Of the water along Y, in m/s. */
    public double velocityY() {
        return velocityY;
    }

    /** Of the water along Z, in m/s. */
    public double velocityZ() {
        return velocityZ;
    }

    /** Of the water along X, in m/s². */
    public double accelerationX() {
        return accelerationX;
    }

    /** Of the water along Y, in m/s². */
    public double accelerationY() {
        return accelerationY;
    }

    /** Of the water along Z, in m/s². */
    public double accelerationZ() {
        return accelerationZ;
    }
}
