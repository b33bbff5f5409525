package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Role;

/** How high, steep and curved the waves can be: what tells a search for a point when to stop. */
final class Bounds {
    /** Half the millimetre that is promised; the rest is for rounding and for the tails of {@link Sum#likely}. */
    private static final double TOLERANCE_METRES = 5e-4;

    private static final double TOLERANCE_OF_HEIGHT = 1e-3;

    private final Derivatives gain = new Derivatives();
    private final Derivatives jitter = new Derivatives();
    private final Derivatives lift = new Derivatives();
    private final Derivatives shift = new Derivatives();
    private final Derivatives noise = new Derivatives();
    private final Derivatives surf = new Derivatives();

    /** A sum of sinusoids, known by their amplitudes. */
    private static final class Sum {
        private double worst;
        private double variance;

        void add(double amplitude) {
            worst += amplitude;
            variance += amplitude * amplitude / 2;
        }

        /** For so many that the worst never comes: a normal variable passes this once in ten billion tries. */
        void addRandom(double deviation) {
            worst += 6.5 * deviation;
            variance += deviation * deviation;
        }

        /** Four standard deviations, where that is less than the worst. */
        double likely() {
            return Math.min(worst, 4 * Math.sqrt(variance));
        }

        void clear() {
            worst = 0;
            variance = 0;
        }
    }

    private static final class Derivatives {
        private final Sum size = new Sum();
        private final Sum slope = new Sum();
        private final Sum curvature = new Sum();

        void add(double amplitude, double wavenumber) {
            size.add(amplitude);
            slope.add(amplitude * wavenumber);
            curvature.add(amplitude * wavenumber * wavenumber);
        }

        void add(FftWaves sea, double scale) {
            size.addRandom(scale * sea.significantHeight() / 4);
            slope.addRandom(scale * sea.slope());
            curvature.addRandom(scale * sea.curvature());
        }

        void clear() {
            size.clear();
            slope.clear();
            curvature.clear();
        }
    }

    void clear() {
        gain.clear();
        jitter.clear();
        lift.clear();
        shift.clear();
        noise.clear();
        surf.clear();
    }

    void add(Role role, double wavenumber, double amplitude, double sideways) {
        if (role == Role.NOISE) {
            noise.add(amplitude, wavenumber);
        } else if (role == Role.SHORE) {
            surf.add(amplitude, 2 * wavenumber);
        } else {
            (role == Role.WAVE ? lift : gain).add(amplitude, wavenumber);
            (role == Role.WAVE ? shift : jitter).add(sideways, wavenumber);
        }
    }

    void add(FftWaves sea, double weight) {
        lift.add(sea, weight);
        shift.add(sea, weight * sea.easedChoppiness());
    }

    double verticalReach() {
        return (1 + gain.size.worst) * lift.size.worst + noise.size.worst + surf.size.worst;
    }

    double sidewaysReach() {
        return (1 + gain.size.worst) * shift.size.worst + surfReach();
    }

    double likelySideways() {
        return (1 + gain.size.likely()) * shift.size.likely() + surfReach();
    }

    double significantHeight() {
        return 4 * Math.sqrt(lift.size.variance + noise.size.variance);
    }

    /** Squared metres: the longest step that the tangent plane follows within tolerance, where the water is level. */
    double squaredLastStep(double moreCurvature) {
        return 2
                * Math.min(TOLERANCE_METRES, TOLERANCE_OF_HEIGHT * significantHeight())
                / (curvature() + moreCurvature);
    }

    /** What the surf and the bed add to the curvature, on a bed with this many metres between its texels. */
    double shallowsCurvature(double spacing) {
        double swash = Math.sqrt(surfWavenumber() / Shoaling.SWASH_DEPTH);
        return noiseCurvature() + 2 * swash + 4 * surf.slope.worst + 1 / spacing;
    }

    private double surfWavenumber() {
        return surf.size.worst > 0 ? surf.slope.worst / surf.size.worst : 0;
    }

    private double surfReach() {
        return surf.size.worst > 0 ? ShoreWaves.reach(surf.size.worst, surfWavenumber()) : 0;
    }

    double noiseSlope() {
        return noise.slope.likely();
    }

    double noiseCurvature() {
        return noise.curvature.likely();
    }

    /** Of the shaped waves' displacement, by the rest position, in 1/m. */
    double curvature() {
        return Math.max(shapedCurvature(lift), shapedCurvature(shift));
    }

    /** Of the height by the world position. Water is most squeezed at a crest and most tilted a quarter wave from it. */
    double worldSlope() {

        double squeeze = shapedSlope(shift);
        double open = shapedSlope(lift) / Math.sqrt(Math.max(1.0 / 16, 1 - squeeze * squeeze))
                + noiseSlope() / Math.max(0.25, 1 - squeeze);
        // A breaker's face is as steep as 1, but only where the other waves have given way to it.
        return surf.size.worst > 0 ? Math.sqrt(open * open + 1) : open;
    }

    private double shapedSlope(Derivatives wave) {
        return (1 + gain.size.likely()) * wave.slope.likely() * (1 + jitter.slope.likely())
                + gain.slope.likely() * wave.size.likely();
    }

    /** The chain and product rules on G·F(p + W). */
    private double shapedCurvature(Derivatives wave) {
        double stretch = 1 + jitter.slope.likely();
        double warped = wave.curvature.likely() * stretch * stretch + wave.slope.likely() * jitter.curvature.likely();
        return (1 + gain.size.likely()) * warped
                + 2 * gain.slope.likely() * wave.slope.likely() * stretch
                + gain.curvature.likely() * wave.size.likely();
    }
}
