package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.BuoyModel;
import dev.trochoid.water.demo.prop.Flotsam;
import dev.trochoid.water.demo.prop.Launch;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.Floater;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;
import java.util.List;
import java.util.Random;
import org.joml.Quaterniond;

final class BoatScene implements Scene {
    @Override
    public String name() {
        return "boat";
    }

    @Override
    public String description() {
        return "A launch and its wake among crates and buoys: W A S D drive it";
    }

    @Override
    public void build(World world) {
        Swell swell = Swell.of(0.35, 6).towardDegrees(150);
        world.setSea(Sea.fft(SeaState.wind(3.5)
                .withFetch(3000)
                .towardDegrees(110)
                .withSwell(swell)
                .withSeed(4)));
        world.setSun(50, 30);
        Fleet fleet = new Fleet(12);
        fleet.moor(fleet.add(Flotsam.mark(BuoyModel.port()), -24, -19, new Quaterniond()));
        fleet.moor(fleet.add(Flotsam.mark(BuoyModel.starboard()), -30, 9, new Quaterniond()));
        List<Floater> cargo = List.of(
                Flotsam.crate(1, 0.3, 1), Flotsam.crate(0.8, 0.2, 0.8), Flotsam.drum(Finish.of(0.55, 0.05, 0.02), 0.3));
        Random random = new Random(5);
        for (int i = 0; i < 36; i++) {
            Quaterniond turn = new Quaterniond().rotateY(i).rotateX(1.5);
            fleet.add(cargo.get(i % 3), random.nextDouble(-35, 45), random.nextDouble(-40, 25), turn);
        }
        world.setFleet(fleet.add(new Launch(world, fleet, -38, -17, 42)));
        world.camera().at(-19, 5, 5).toward(333, -12);
    }
}
