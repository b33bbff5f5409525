package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How strongly the water resists a body's motion through it. Pressure itself has no setting. Immutable. */
public final class Hydrodynamics {
    /** Suits anything from a ball to a ship. */
    public static final Hydrodynamics DEFAULT = new Hydrodynamics(1, 0.15, 0.7, 0.35, 0.2, 1, 1);

    /** Pressure alone. */
    public static final Hydrodynamics NONE = new Hydrodynamics(0, 0, 0, 0, 0, 0, 0);

    private final double addedMass;
    private final double damping;
    private final double pressureDrag;
    private final double suctionDrag;
    private final double lift;
    private final double skinFriction;
    private final double slamming;

    private Hydrodynamics(
            double addedMass,
            double damping,
            double pressureDrag,
            double suctionDrag,
            double lift,
            double skinFriction,
            double slamming) {
        this.addedMass = addedMass;
        this.damping = damping;
        this.pressureDrag = pressureDrag;
        this.suctionDrag = suctionDrag;
        this.lift = lift;
        this.skinFriction = skinFriction;
        this.slamming = slamming;
    }

    /** The water that must be accelerated with the hull, against theory: from 0 to 10; 1 by default. */
    public Hydrodynamics withAddedMass(double scale) {
        double value = Check.range("addedMass", scale, 0, 10, "1 is theory, 0 is off");
        return new Hydrodynamics(value, damping, pressureDrag, suctionDrag, lift, skinFriction, slamming);
    }

    /**
     * How fast bobbing and rocking die away, as a share of critical damping in heave: from 0 to 10; 0.15 by default.
     * It stands for the waves that the hull makes.
     */
    public Hydrodynamics withDamping(double ratio) {
        double value = Check.range("damping", ratio, 0, 10, "0 is off, and at 1 a body settles without bobbing");
        return new Hydrodynamics(addedMass, value, pressureDrag, suctionDrag, lift, skinFriction, slamming);
    }

    /** The drag coefficient of a face that advances square on: from 0 to 100; 0.7 by default. */
    public Hydrodynamics withPressureDrag(double coefficient) {
        double value = Check.range("pressureDrag", coefficient, 0, 100, "a cube has 0.7");
        return new Hydrodynamics(addedMass, damping, value, suctionDrag, lift, skinFriction, slamming);
    }

    /**
     * The same for a face that retreats, until air reaches it, as behind a transom: from 0 to 100; 0.35 by default.
     */
    public Hydrodynamics withSuctionDrag(double coefficient) {
        double value = Check.range("suctionDrag", coefficient, 0, 100, "a cube has 0.35");
        return new Hydrodynamics(addedMass, damping, pressureDrag, value, lift, skinFriction, slamming);
    }

    /**
     * How much the speed along a face adds to the pressure on it: from 0 to 1; 0.2 by default. A planing hull or a
     * keel wants about 1, and a ship that should coast far about 0.05.
     */
    public Hydrodynamics withLift(double share) {
        double value = Check.range("lift", share, 0, 1, "a planing hull has about 1");
        return new Hydrodynamics(addedMass, damping, pressureDrag, suctionDrag, value, skinFriction, slamming);
    }

    /** Friction against the ITTC 1957 line of a smooth hull: from 0 to 100; 1 by default. */
    public Hydrodynamics withSkinFriction(double scale) {
        double value = Check.range("skinFriction", scale, 0, 100, "1 is a smooth hull");
        return new Hydrodynamics(addedMass, damping, pressureDrag, suctionDrag, lift, value, slamming);
    }

    /** The blow on entering the water, against von Kármán's momentum theory: from 0 to 10; 1 by default. */
    public Hydrodynamics withSlamming(double scale) {
        double value = Check.range("slamming", scale, 0, 10, "1 is theory, 0 is off");
        return new Hydrodynamics(addedMass, damping, pressureDrag, suctionDrag, lift, skinFriction, value);
    }

    /** See {@link #withAddedMass}. */
    public double addedMass() {
        return addedMass;
    }

    /** See {@link #withDamping}. */
    public double damping() {
        return damping;
    }

    /** See {@link #withPressureDrag}. */
    public double pressureDrag() {
        return pressureDrag;
    }

    /** See {@link #withSuctionDrag}. */
    public double suctionDrag() {
        return suctionDrag;
    }

    /** See {@link #withLift}. */
    public double lift() {
        return lift;
    }

    /** See {@link #withSkinFriction}. */
    public double skinFriction() {
        return skinFriction;
    }

    /** See {@link #withSlamming}. */
    public double slamming() {
        return slamming;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hydrodynamics that
                && addedMass == that.addedMass
                && damping == that.damping
                && pressureDrag == that.pressureDrag
                && suctionDrag == that.suctionDrag
                && lift == that.lift
                && skinFriction == that.skinFriction
                && slamming == that.slamming;
    }

    @Override
    public int hashCode() {
        return Objects.hash(addedMass, damping, pressureDrag, suctionDrag, lift, skinFriction, slamming);
    }

    @Override
    public String toString() {
        return "Hydrodynamics[addedMass=" + addedMass + ", damping=" + damping + ", pressureDrag=" + pressureDrag
                + ", suctionDrag=" + suctionDrag + ", lift=" + lift + ", skinFriction=" + skinFriction + ", slamming="
                + slamming + "]";
    }
}
