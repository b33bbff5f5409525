package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.Flotsam;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.Floater;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.spectrum.SeaState;
import java.util.List;
import java.util.Random;
import org.joml.Quaterniond;

final class FlotsamScene implements Scene {
    private static final int COUNT = 1000;
    private static final int CONTAINERS = 6;

    /** Radians. Turning by it again and again spreads points evenly, and keeps them apart. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    @Override
    public String name() {
        return "flotsam";
    }

    @Override
    public String description() {
        return "1,000 floating bodies, all stepped by one batched query";
    }

    @Override
    public void build(World world) {
        world.setSea(Sea.fft(SeaState.wind(10)
                .withFetch(50_000)
                .towardDegrees(70)
                .withChoppiness(1.4)
                .withSeed(3)));
        world.setSun(345, 25).setShadows(0, 22, 30);
        Finish red = Finish.of(0.5, 0.04, 0.02);
        Finish blue = Finish.of(0.02, 0.11, 0.38);
        Finish yellow = Finish.of(0.8, 0.45, 0.02);
        List<Floater> containers = List.of(Flotsam.container(red), Flotsam.container(blue), Flotsam.container(yellow));
        List<Floater> cargo = List.of(
                Flotsam.crate(1, 0.3, 1),
                Flotsam.crate(0.75, 0.4, 0.7),
                Flotsam.crate(1.2, 0.22, 1.2),
                Flotsam.drum(red, 0.35),
                Flotsam.drum(blue, 0.25),
                Flotsam.beam(),
                Flotsam.ball(Finish.of(0.9, 0.17, 0.01)),
                Flotsam.ball(yellow));
        Fleet fleet = new Fleet(7);
        Random random = new Random(2);
        for (int i = 0; i < COUNT; i++) {
            // A spiral, with a clearing round each container.
            boolean container = i < CONTAINERS;
            double radius = container ? 15 * Math.sqrt(i + 0.3) : 1.75 * Math.sqrt(i) + random.nextDouble(-0.6, 0.6);
            double angle = GOLDEN_ANGLE * i + random.nextDouble(-0.7, 0.7) / (radius + 1);
            double x = radius * Math.cos(angle);
            double z = radius * Math.sin(angle);
            if (!container && isNearContainer(x, z)) {
                x = random.nextDouble(-70, 70);
                z = random.nextDouble(-90, -58);
            }
            Floater kind = container ? containers.get(i % 3) : cargo.get(random.nextInt(cargo.size()));
            fleet.add(
                    kind, x, z, new Quaterniond().rotateY(random.nextDouble(7)).rotateX(container ? 0 : 1.5));
        }
        world.setFleet(fleet);
        world.camera().at(3, 6.5, 46).toward(268, -12);
    }

    private static boolean isNearContainer(double x, double z) {
        for (int i = 0; i < CONTAINERS; i++) {
            double radius = 15 * Math.sqrt(i + 0.3);
            if (Math.hypot(x - radius * Math.cos(GOLDEN_ANGLE * i), z - radius * Math.sin(GOLDEN_ANGLE * i)) < 5) {
                return true;
            }
        }
        return false;
    }
}
