package dev.trochoid.water.demo.world;

import dev.trochoid.water.weather.Drainage;
import dev.trochoid.water.weather.Rain;

/** Rain that pours, stops, dries and starts again, the same at the same time on the clock, unless it is held. */
public final class Shower {
    /** Pairs of seconds and intensity. The cycle ends as it starts. */
    private static final double[] SCRIPT = {0, 1, 14, 1, 20, 0, 70, 0, 74, 0.2, 88, 1, 100, 1};

    private static final double CYCLE = SCRIPT[SCRIPT.length - 2];
    private static final double STEP = 0.1;

    private final Rain rain = new Rain()
            .setDrainage(
                    Drainage.standard().withWetting(5, 40).withPuddles(12, 52).withPuddleLimit(0.45));
    private double windSpeed;
    private double windDegrees;
    private boolean held;
    private boolean started;

    /** Stops the script, and keeps the rain at an intensity from 0 to 1. */
    public Shower hold(double intensity) {
        rain.setIntensity(intensity);
        held = true;
        return this;
    }

    /** Hands the intensity back to the script. */
    public void release() {
        held = false;
    }

    public Shower setWind(double speed, double degrees) {
        rain.setWind(speed, degrees);
        windSpeed = speed;
        windDegrees = degrees;
        return this;
    }

    /** After a jump it plays one whole cycle, which brings the ground to where the script has it. */
    void setTime(double seconds) {
        if (!started || seconds < rain.time() || seconds > rain.time() + CYCLE) {
            rain.update(seconds - CYCLE).setWetness(0).setPuddleLevel(0).setRunoff(0);
            started = true;
        }
        while (rain.time() < seconds) {
            double next = Math.min(seconds, rain.time() + STEP);
            rain.setIntensity(held ? rain.intensity() : scripted(next)).update(next);
        }
    }

    private static double scripted(double seconds) {
        double time = seconds - CYCLE * Math.floor(seconds / CYCLE);
        int i = 2;
        while (SCRIPT[i] < time && i + 2 < SCRIPT.length) {
            i += 2;
        }
        return SCRIPT[i - 1] + (SCRIPT[i + 1] - SCRIPT[i - 1]) * (time - SCRIPT[i - 2]) / (SCRIPT[i] - SCRIPT[i - 2]);
    }

    public Rain rain() {
        return rain;
    }

    public boolean isHeld() {
        return held;
    }

    public double windSpeed() {
        return windSpeed;
    }

    public double windDegrees() {
        return windDegrees;
    }
}
