package dev.trochoid.water.wave;

/**
 * The waves too short to move the surface. Gravity-wave spectra and buoys say nothing of them, so they carry on from
 * where the spectrum stops and steepen toward the shortest, until the whole sea has Cox and Munk's mean square slope
 * or they are as steep as ripples get.
 */
final class FftRipples {
    /** Ripples keep this share of the wind's slope even on a sea that is steep enough without them. */
    private static final double LEAST_SHARE = 0.25;

    /** Mean square slope in each e-fold of wavenumber. Any more, and a gale looks like sandpaper and hides its waves. */
    private static final double SATURATION = 0.006;

    /** Makes slopes along the wind 1.5 times as strong, in variance, as those across it. */
    private static final double ELONGATION = 0.4;

    private final double firstWavenumber;
    private final double firstSlope;
    private final double slopeRise;
    private final double windX;
    private final double windZ;

    /**
     * For wavenumbers between two limits, after longer waves with mean square slope {@code longerSlope}, of which
     * {@code lastSlope} lies in each e-fold of wavenumber at their short end.
     */
    FftRipples(Wind wind, double firstWavenumber, double lastWavenumber, double longerSlope, double lastSlope) {
        double whole = coxMunkSlopeVariance(wind.speed());
        double span = StrictMath.log(lastWavenumber / firstWavenumber);
        double wanted = Math.min(Math.max(whole - longerSlope, LEAST_SHARE * whole), SATURATION * span);
        this.firstWavenumber = firstWavenumber;
        firstSlope = span > 0 ? Math.min(lastSlope, wanted / span) : 0;
        slopeRise = span > 0 ? 2 * (wanted - firstSlope * span) / (span * span) : 0;
        windX = StrictMath.cos(Math.toRadians(wind.degrees()));
        windZ = StrictMath.sin(Math.toRadians(wind.degrees()));
    }

    /** Their fit, with its constant term faded out below 1 m/s so that a calm is a mirror. */
    private static double coxMunkSlopeVariance(double windSpeed) {
        return 0.003 * Math.min(1, windSpeed) + 0.00512 * windSpeed;
    }

    /** The mean square slope between two wavenumbers. */
    double slopeVariance(double from, double to) {
        return to > from ? StrictMath.log(to / from) * slopePerFold(Math.sqrt(from * to)) : 0;
    }

    /** The height variance, in square metres, for each unit area of the plane of wave vectors. */
    double density(double wavenumberX, double wavenumberZ) {
        double squared = wavenumberX * wavenumberX + wavenumberZ * wavenumberZ;
        double wavenumber = Math.sqrt(squared);
        double downwind = (wavenumberX * windX + wavenumberZ * windZ) / wavenumber;
        double spreading = (1 + downwind) * (1 + ELONGATION * (2 * downwind * downwind - 1)) / (2 * Math.PI);
        return Math.max(0, slopePerFold(wavenumber) * spreading) / (squared * squared);
    }

    private double slopePerFold(double wavenumber) {
        return firstSlope + slopeRise * StrictMath.log(wavenumber / firstWavenumber);
    }
}
