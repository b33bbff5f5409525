package dev.trochoid.water.spectrum;

/** The shapes that spreading takes at one frequency: 1 straight ahead, and narrower as the sharpness grows. */
enum Lobe {
    /** sech²(βθ), with β the sharpness. */
    SECH_SQUARED {
        @Override
        double at(double sharpness, double angle) {
            return SECH2.at(sharpness * angle);
        }

        @Override
        double area(double sharpness) {
            return 2 * StrictMath.tanh(Math.PI * sharpness) / sharpness;
        }

        @Override
        double reach(double sharpness) {
            return Math.PI;
        }
    },

    /** cos^2s(θ/2), with s the sharpness. */
    COSINE_POWER {
        @Override
        double at(double sharpness, double angle) {
            return DECAY.at(sharpness * angle * angle * LOG_COSINE.at(angle));
        }

        /** 2√π·Γ(s + ½)/Γ(s + 1), raised by recurrence to where the ratio's asymptotic series holds to 1e-6. */
        @Override
        double area(double sharpness) {
            double factor = 2 * Math.sqrt(Math.PI);
            double s = sharpness;
            for (; s < 8; s++) {
                factor *= (s + 1) / (s + 0.5);
            }
            return factor / Math.sqrt(s + 0.25 + 1 / (32 * s + 8));
        }

        @Override
        double reach(double sharpness) {
            return Math.min(Math.PI, 7 / Math.sqrt(sharpness));
        }
    },

    /** cos²θ ahead and nothing behind, whatever the sharpness. */
    COSINE_SQUARED {
        @Override
        double at(double sharpness, double angle) {
            return COS2.at(angle);
        }

        @Override
        double area(double sharpness) {
            return Math.PI / 2;
        }

        @Override
        double reach(double sharpness) {
            return Math.PI / 2;
        }
    };

    private static final int QUANTILE_STEPS = 32;

    private static final Curve SECH2 = new Curve(10, x -> 2 / (1 + StrictMath.cosh(2 * x)));
    private static final Curve COS2 = new Curve(Math.PI / 2, x -> (1 + StrictMath.cos(2 * x)) / 2);
    private static final Curve DECAY = new Curve(24, x -> StrictMath.exp(-x));

    /** −ln cos²(θ/2), over θ² so that the table stays exact for the narrowest lobes. */
    private static final Curve LOG_COSINE =
            new Curve(Math.PI, x -> x == 0 ? 0.25 : -2 * StrictMath.log(StrictMath.cos(x / 2)) / (x * x));

    /** The lobe's height at {@code angle} radians, 0 to π, off its axis. */
    abstract double at(double sharpness, double angle);

    /** The integral of {@link #at} round the circle. */
    abstract double area(double sharpness);

    /** The angle beyond which the lobe holds next to nothing. */
    abstract double reach(double sharpness);

    /** The angle, from −π to π, below which {@code share} of the lobe lies. */
    double quantile(double sharpness, double share) {
        double left = Math.abs(share - 0.5) * area(sharpness);
        double step = reach(sharpness) / QUANTILE_STEPS;
        double angle = 0;
        for (int i = 0; i < QUANTILE_STEPS && left > 0; i++) {
            double slice = step * at(sharpness, angle + step / 2);
            angle += slice > left ? step * left / slice : step;
            left -= slice;
        }
        return Math.copySign(angle, share - 0.5);
    }
}
