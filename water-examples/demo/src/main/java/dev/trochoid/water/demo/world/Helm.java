package dev.trochoid.water.demo.world;

/** What the keys ask of a world's boat. */
public final class Helm {
    private double throttle;
    private double wheel;
    private boolean taken;

    /** Each from −1 to 1: astern to ahead, and port to starboard. The first touch takes over from the autopilot. */
    public void set(double newThrottle, double newWheel) {
        throttle = newThrottle;
        wheel = newWheel;
        taken |= newThrottle != 0 || newWheel != 0;
    }

    public double throttle() {
        return throttle;
    }

    public double wheel() {
        return wheel;
    }

    public boolean isTaken() {
        return taken;
    }
}
