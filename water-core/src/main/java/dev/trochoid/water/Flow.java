package dev.trochoid.water;

import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.wave.kernel.Batch;
import dev.trochoid.water.wave.kernel.Batch.Question;
import org.joml.Vector3f;

/** One thread's workspace for adding a water's river and current to what the waves alone answered. */
final class Flow {

    final RiverSample place = new RiverSample();
    private final Vector3f current = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f motion = new Vector3f();

    // At the last point: the river's surface over the water's level, and what is left there of the waves.
    private double rise;
    private double slopeX;
    private double slopeZ;
    private double share;
    private double sharePerRise;
    private double currentX;
    private double currentY;
    private double currentZ;

    /** A river's banks hold it, so its water is displaced only upward: by its height. */
    static Question asked(Question question, Water water) {
        return question == Question.DISPLACEMENT && water.river() != null ? Question.HEIGHT : question;
    }

    /** Amends a slot of a batch that has run what was {@link #asked} in place of the question. */
    void amend(Moment moment, Question question, Batch batch, int slot) {
        boolean moves = question == Question.SAMPLE || question == Question.VELOCITY;
        if (!moves && moment.water.river() == null) {
            return;
        }
        visit(moment, batch.x(slot), batch.z(slot));
        double wave = batch.height(slot);
        float height = (float) (rise + share * wave);
        batch.setHeight(slot, height);
        if (question == Question.DISPLACEMENT) {
            batch.setMotion(slot, 0 * height, height, 0 * height);
        } else if (question == Question.SAMPLE) {
            batch.normal(slot, normal);
            double tilt = (1 + sharePerRise * wave) * normal.y;
            batch.setNormal(slot, (float) (share * normal.x - tilt * slopeX), normal.y, (float)
                    (share * normal.z - tilt * slopeZ));
        }
        if (moves) {
            batch.motion(slot, motion);
            batch.setMotion(slot, (float) (share * motion.x + currentX), (float) (share * motion.y + currentY), (float)
                    (share * motion.z + currentZ));
        }
    }

    /** Amends a sounding that the waves have answered. */
    void amend(Moment moment, Sounding at) {
        Water water = moment.water;
        visit(moment, at.x(), at.z());
        double wave = at.height() - water.level();
        double height = water.level() + rise + share * wave;
        double beyondHydrostatic = at.head() - Math.max(0, at.height() - at.y());
        double tilt = 1 + sharePerRise * wave;
        at.setSurface(height, share * at.slopeX() + tilt * slopeX, share * at.slopeZ() + tilt * slopeZ)
                .setHead(Math.max(0, Math.max(0, height - at.y()) + share * beyondHydrostatic))
                .setVelocity(
                        share * at.velocityX() + currentX,
                        share * at.velocityY() + currentY,
                        share * at.velocityZ() + currentZ)
                .setAcceleration(
                        share * at.accelerationX() - at.gravity() * slopeX,
                        share * at.accelerationY(),
                        share * at.accelerationZ() - at.gravity() * slopeZ);
    }

    double rise(River river, double x, double z) {
        return river.sample(x, z, place).rise();
    }

    float depth(River river, double x, double z) {
        return river.sample(x, z, place).distance() > 0 ? 0 : (float) place.depth();
    }

    private void visit(Moment moment, double x, double z) {
        Water water = moment.water;
        water.current().velocity(x, z, moment.waves.seconds(), current);
        currentX = current.x;
        currentZ = current.z;
        rise = slopeX = slopeZ = sharePerRise = 0;
        share = 1;
        River river = water.river();
        if (river != null) {
            river.sample(x, z, place);
            rise = place.rise();
            slopeX = place.slopeX();
            slopeZ = place.slopeZ();
            currentX += place.currentX();
            currentZ += place.currentZ();
            // The twin of waterRiverWaveShare.
            double climb = RiverGrid.WAVE_CLIMB * moment.waves.significantHeight() + 1e-6;
            double t = Math.max(0, Math.min(1, rise / climb));
            share = 1 - t * t * (3 - 2 * t);
            sharePerRise = -6 * t * (1 - t) / climb;
        }
        currentY = currentX * slopeX + currentZ * slopeZ;
    }
}
