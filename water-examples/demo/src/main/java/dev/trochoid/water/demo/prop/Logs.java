package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.Floater;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.place.Rock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Logs that a river carries to its mouth, from where they return to its source. The library floats them; being fended
 * off rocks and banks is the host's part.
 */
public final class Logs implements Fleet.Crew {
    private static final double HALF_LENGTH = 1.2;
    private static final double RADIUS = 0.18;
    private static final double DENSITY_RATIO = 0.55;
    private static final double LEAD_IN_SECONDS = 3;

    /** Metres a second squared for each metre by which a log is too near a rock or bank. */
    private static final double STIFFNESS = 14;

    private static final double BANK_CLEARANCE = 1;

    /** The share of the river's length past which logs would only gather. */
    private static final double SLACK_WATER = 0.87;

    private final River river;
    private final List<FloatingBody> bodies = new ArrayList<>();
    private final RiverSample place = new RiverSample();
    private final Vector3d point = new Vector3d();
    private final Vector3d push = new Vector3d();

    private Logs(River river) {
        this.river = river;
    }

    /** A fleet of some logs, spread along the river of a water. */
    public static Fleet on(WaterSurface water, int count) {
        Logs logs = new Logs(Objects.requireNonNull(water.water().river()));
        Fleet fleet = new Fleet(LEAD_IN_SECONDS).on(water).add(logs);
        Floater log = Floater.of(shape(), Hull.capsule(RADIUS, 2 * HALF_LENGTH), DENSITY_RATIO);
        for (int i = 0; i < count; i++) {
            RiverSample start = logs.placeOf(i, SLACK_WATER * (i + 0.4) / count);
            Quaterniond lying =
                    new Quaterniond().rotationY(0.6 * Math.sin(2.4 * i)).rotateX(Math.PI / 2);
            logs.bodies.add(fleet.add(log, start.x(), start.z(), lying).body());
        }
        return fleet;
    }

    /** In a log's own lane, at a share of the river's length. */
    private RiverSample placeOf(int log, double share) {
        int lane = (int) ((0.3 + 0.4 * (0.618 * log % 1)) * river.grid().laneCount());
        return river.grid().node((int) (share * river.grid().ribCount()), lane, place);
    }

    private static Shape shape() {
        double half = HALF_LENGTH;
        Shape shape =
                new Shape(Substance.WOOD).paint(Finish.of(0.09, 0.06, 0.04)).beside((x, z) -> -9);
        shape.lathe(0.19, -half, 0.2, -0.6 * half, 0.175, 0, 0.18, 0.5 * half, 0.16, half);
        shape.rod(new Vector3f(0, 0.3f, 0), new Vector3f(0.3f, 0.55f, 0.3f), 0.04);
        return shape.paint(Finish.of(0.5, 0.36, 0.2))
                .lathe(0, -half, 0.19, -half)
                .lathe(0.16, half, 0, half);
    }

    @Override
    public void work(World world, double dt, boolean live) {
        for (int i = 0; i < bodies.size(); i++) {
            FloatingBody body = bodies.get(i);
            if (river.sample(body.position().x(), body.position().z(), place).along() > SLACK_WATER * river.length()) {
                placeOf(i, 0.12);
                body.setPose(point.set(place.x(), place.level(), place.z()), body.orientation());
            }
            for (int part = -2; part <= 2; part++) {
                body.toWorld(point.set(0, part * HALF_LENGTH / 2, 0), point);
                body.addForceAt(overlap().mul(STIFFNESS * body.mass()), point);
            }
        }
    }

    /** The way, in metres, that would take {@link #point} clear of the banks and rocks. */
    private Vector3d overlap() {
        river.sample(point.x, point.z, place);
        double aground = place.distance() + BANK_CLEARANCE - (1 - Math.abs(place.across())) * place.width() / 2;
        push.zero();
        if (aground > 0) {
            // The grid's middle lane is the nearest place that is sure to be deep.
            int rib = (int)
                    Math.round(place.along() / river.length() * (river.grid().ribCount() - 1));
            river.grid().node(rib, river.grid().laneCount() / 2, place);
            push.set(place.x() - point.x, 0, place.z() - point.z).normalize(Math.min(aground, BANK_CLEARANCE));
        }
        for (Rock rock : river.rocks()) {
            double x = point.x - rock.x();
            double z = point.z - rock.z();
            double inside = Math.max(0, (1.2 * rock.radius() + RADIUS) / (Math.hypot(x, z) + 0.01) - 1);
            push.add(inside * x, 0, inside * z);
        }
        return push;
    }
}
