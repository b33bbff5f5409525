package dev.trochoid.water.buoyancy;

/**
 * Puts the water's forces into a body's equations of motion: first those of each wet face or ball, then those of the
 * hull as a whole. Pressure, drag and friction follow Kerner's boat model; slamming is von Kármán's.
 */
final class Loads {
    /** M/s added to every speed in a drag: square-law drag alone would never bring a body to rest. */
    private static final double CREEP = 0.1;

    /** Kinematic, in m²/s. */
    private static final double VISCOSITY = 1.19e-6;

    /** The friction line has a pole at 100, and means nothing in laminar flow. */
    private static final double LEAST_REYNOLDS = 1e4;

    /** M/s, times the damping ratio: a round hull makes no waves as it turns, but should still stop. */
    private static final double SPIN_DAMPING = 0.1;

    /** A flat face takes up its added mass while it sinks by this share of that water's thickness. */
    private static final double CUSHION = 0.25;

    private static final double LOG10_OF_2 = 0.3010299956639812;

    final Motion motion = new Motion();
    final Vec up = new Vec();
    final Vec spin = new Vec();

    private final Moments wetted = new Moments();
    private final Moments point = new Moments();

    /** The motion through the water, summed over the wetted area. */
    private final Vec passage = new Vec();

    private final Linear speed = new Linear();
    private final Linear guessedLift = new Linear();
    private final Vec speedMoment = new Vec();
    private final Vec passing = new Vec();
    private final Vec scratch = new Vec();
    private Hydrodynamics model = Hydrodynamics.DEFAULT;
    private double density;
    private double gravity;
    private double dt;
    private double perDt;
    private double heaveAddedMass;
    private double wettedBefore;

    /** The caller sets {@link #up} and {@link #spin}. */
    void begin(Hydrodynamics hydrodynamics, double waterDensity, double waterGravity, double step) {
        model = hydrodynamics;
        density = waterDensity;
        gravity = waterGravity;
        dt = step;
        perDt = step > 0 ? 1 / step : 0;
        heaveAddedMass = 0;
        wettedBefore = 0;
        motion.clear();
        wetted.zero();
        passage.zero();
    }

    /** Everything here acts along the normal, and is linear over the face, so its integrals are exact. {@code upward} is the normal's part along {@link #up}. */
    void addFace(Face face, double upward, WetPolygon wet, LocalWater water) {
        Vec normal = face.normal;
        Moments area = wet.area;
        double perArea = 1 / area.size;
        double ofCentre = water.motion.dot(normal);
        double flux = speed.setSpeed(ofCentre, spin, normal).integral(area);
        speed.moment(area, speedMoment);
        double advance = flux * perArea;
        double meanSquare = Math.abs(ofCentre * flux + speed.gradient.dot(speedMoment)) * perArea;
        double along = Math.abs(water.squaredSpeed - ofCentre * ofCentre);
        double felt = CREEP + Math.sqrt(meanSquare + model.lift() * model.lift() * along);
        double resistance = 0.5 * density * felt * (advance > 0 ? model.pressureDrag() : model.suctionDrag());
        double weight = density * gravity;
        double pressure = weight * water.head.integral(area);
        // Air comes in before suction outweighs the water's own pressure.
        if (-flux * resistance > Math.abs(pressure)) {
            resistance = Math.abs(pressure) / -flux;
        }

        double entrained = density * face.entrained;
        double addedMass = model.addedMass() * entrained;
        // A face that turns into its path must set its water moving, or that would be energy from nowhere.
        double turningIn = positive(-speed.gradient.dot(water.motion) * advance);
        resistance += addedMass * turningIn / (meanSquare + CREEP * CREEP);
        double cushion = CUSHION * face.entrained;
        if (wet.shallowest < cushion || wet.shallowestBefore < cushion) {
            double share = immersedShare(wet.deepest, wet.shallowest, cushion);
            double gained = positive(share - immersedShare(wet.deepestBefore, wet.shallowestBefore, cushion));
            double wholeFace = face.area.size * perArea;
            resistance += model.slamming() * entrained * gained * wholeFace * perDt;
            addedMass *= atMostOne(share * wholeFace) * alreadyMoving(gained / share);
        }

        double carried = addedMass * water.acceleration.dot(normal);
        motion.force.addScaled(carried * area.size - resistance * flux - pressure, normal);
        water.head
                .moment(area, scratch)
                .scale(-weight)
                .addScaled(carried, area.first)
                .addScaled(-resistance, speedMoment);
        motion.torque.addCross(scratch, normal);
        motion.addAlong(addedMass + dt * resistance, area, normal);
        heaveAddedMass += addedMass * area.size * upward * upward;
        wetted.addScaled(1, area);
    }

    /** Pressure on a ball passes through its centre. The cap is the height of its wet part. */
    void addBall(Vec centre, double radius, double cap, double depthOfCentre, LocalWater water) {
        passing.setCross(spin, centre).add(water.motion);
        double displaced = density * Displacement.capVolume(radius, cap);
        double earlierCap = Math.max(0, Math.min(cap, depthOfCentre + radius - water.sunk.at(centre)));
        double wetting = 1 - Displacement.capVolume(radius, earlierCap) / Displacement.capVolume(radius, cap);
        double slam = 0.5 * model.slamming() * displaced * wetting;
        double frontal = Math.PI * radius * cap / 2;
        double dragCoefficient = (model.pressureDrag() + model.suctionDrag()) / 2;
        double resistance = 0.5 * density * dragCoefficient * frontal * (CREEP + passing.length()) + slam * perDt;
        double addedMass = 0.5 * model.addedMass() * displaced * alreadyMoving(wetting);
        Vec force = scratch.set(up)
                .scale(displaced * gravity)
                .addScaled(displaced + addedMass, water.acceleration)
                .addScaled(-resistance, passing);
        motion.force.add(force);
        motion.torque.addCross(centre, force);
        point.zero().addPoint(1, centre);
        motion.addAllRound(addedMass + dt * resistance, point);
        heaveAddedMass += addedMass;
        double skin = 2 * Math.PI * radius * cap;
        wetted.addScaled(skin, point);
        wetted.second.addDiagonal(skin * radius * radius / 3);
    }

    /** After the faces or balls of one patch. */
    void endPatch(LocalWater water) {
        passage.addScaled(wetted.size - wettedBefore, water.motion);
        wettedBefore = wetted.size;
    }

    boolean isWet() {
        return wetted.size > 0;
    }

    /**
     * After every face and ball, if any was wet.
     *
     * @param guessedRise how far above the coasting pose they were taken
     * @param guessedTurn and how far turned from it, in radians
     */
    void addHull(RigidBody body, Displacement displaced, double guessedRise, Vec guessedTurn) {
        passage.scale(1 / wetted.size);
        addFriction(body.hull.length);
        double weight = density * gravity;
        guessedLift.setSpeed(guessedRise, guessedTurn, up);
        Moments waterplane = displaced.waterplane;
        if (waterplane.size > 1e-9 * wetted.size) {
            double critical = 2 * Math.sqrt(weight * (body.mass + heaveAddedMass) / waterplane.size);
            double resistance = model.damping() * critical;
            speed.setSpeed(passage.dot(up), spin, up).atCentre *= -resistance;
            speed.atCentre += weight * guessedRise;
            speed.gradient.scale(-resistance).addScaled(weight, guessedLift.gradient);
            push(1, speed, waterplane, up);
            motion.addAlong(dt * (resistance + dt * weight), waterplane, up);
        }
        // Under water nothing is stiff, but the lift must not outlast the rise to the surface.
        if (displaced.volume > displaced.deepest * waterplane.size && displaced.volume > 0) {
            double missing = displaced.volume / displaced.deepest - waterplane.size;
            point.zero().addPoint(1, scratch.set(displaced.moment).scale(1 / displaced.volume));
            motion.addAlong(dt * dt * weight * missing, point, up);
            push(weight * missing, guessedLift, point, up);
        }
        // Ballast below the centre of buoyancy is a spring too.
        double spring = weight * displaced.moment.dot(up);
        if (spring > 0) {
            double righting = dt * dt * spring;
            motion.turning.addDiagonal(righting).addSquare(-righting, up);
            motion.torque.addScaled(spring, guessedTurn).addScaled(-spring * guessedTurn.dot(up), up);
        }
    }

    private void push(double factor, Linear pressure, Moments region, Vec direction) {
        motion.force.addScaled(factor * pressure.integral(region), direction);
        motion.torque.addCross(pressure.moment(region, scratch).scale(factor), direction);
    }

    /** Water that is slammed in this step is not yet added mass, or it would count twice. */
    private double alreadyMoving(double wetting) {
        return positive(1 - model.slamming() * wetting);
    }

    private void addFriction(double length) {
        Symmetric second = wetted.second;
        double turning = spin.dot(spin) * (second.xx + second.yy + second.zz) - second.form(spin);
        double felt = CREEP + Math.sqrt(passage.dot(passage) + Math.abs(turning) / wetted.size);
        double resistance = 0.5 * density * model.skinFriction() * frictionLine(felt * (length / VISCOSITY)) * felt;
        double spinResistance = density * model.damping() * SPIN_DAMPING;
        motion.force.addScaled(-resistance, scratch.setCross(spin, wetted.first).addScaled(wetted.size, passage));
        motion.torque.addScaled(-resistance, scratch.setCross(wetted.first, passage));
        second.transform(scratch.set(spin)).addScaled(-(second.xx + second.yy + second.zz), spin);
        motion.torque.addScaled(resistance + spinResistance, scratch);
        motion.addAllRound(dt * resistance, wetted);
        motion.turning.addInertia(dt * spinResistance, second);
    }

    /** ITTC 1957: 0.075 / (log₁₀ Re − 2)². */
    static double frictionLine(double reynolds) {
        double limited = reynolds > LEAST_REYNOLDS ? reynolds : LEAST_REYNOLDS;
        int exponent = Math.getExponent(limited);
        double fraction = limited * Double.longBitsToDouble((long) (Double.MAX_EXPONENT - exponent) << 52) - 1;
        // A parabola through the octave is within 0.008 of log₂.
        double decades = LOG10_OF_2 * (exponent + fraction * (1.3466 - 0.3466 * fraction)) - 2;
        return 0.075 / (decades * decades);
    }

    /** About how much of its water a face has taken up, from the depths of its corners. */
    private static double immersedShare(double deepest, double shallowest, double cushion) {
        return atMostOne(positive(deepest) / (deepest - shallowest + cushion));
    }

    /** Math.max must order NaN and the zeros, which makes it several times as slow. */
    private static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    private static double atMostOne(double value) {
        return value < 1 ? value : 1;
    }
}
