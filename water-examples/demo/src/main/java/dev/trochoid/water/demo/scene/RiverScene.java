package dev.trochoid.water.demo.scene;

import dev.trochoid.water.Water;
import dev.trochoid.water.demo.prop.Firs;
import dev.trochoid.water.demo.prop.Ground;
import dev.trochoid.water.demo.prop.Logs;
import dev.trochoid.water.demo.prop.Meadow;
import dev.trochoid.water.demo.prop.Rocks;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.place.Rock;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import java.util.Random;

final class RiverScene implements Scene {
    private static final WaterMaterial MELTWATER =
            WaterMaterial.ocean().withAbsorption(0.75, 0.3, 0.36).withScattering(0.2, 0.28, 0.28);
    private static final int LOGS = 14;

    @Override
    public String name() {
        return "river";
    }

    @Override
    public String description() {
        return "From a mountain lake through rapids to the sea, with logs adrift";
    }

    @Override
    public void build(World world) {
        Valley valley = new Valley();
        Seabed seabed = Ground.seabed(0, 40, 200, valley::height);
        world.setPlace(water -> water.withSeabed(seabed));
        world.setSea(Sea.fft(SeaState.beaufort(2).towardDegrees(250))).setMaterial(WaterMaterial.coastal());
        Water lake = Water.of(SeaState.wind(2.5).withFetch(300).asFft());
        world.add(lake.withLevel(Valley.LAKE_LEVEL).withOutline(Valley.LAKE), MELTWATER);
        world.setFleet(Logs.on(world.add(valley.river, MELTWATER), LOGS));
        world.add(valley.ground())
                .add(boulders(valley).shape())
                .add(forest(valley).shape())
                .add(meadow(valley).shape());
        world.setSky(Sky.fair().withVisibility(14_000)).setSun(165, 36).setShadows(0, -40, 75);
        world.camera().at(0.2, 3.6, -11).toward(260, -8);
    }

    private static Rocks boulders(Valley valley) {
        Rocks rocks = new Rocks(valley::height, 3);
        rocks.shape().beside(Valley::waterLevel);
        RiverSample place = new RiverSample();
        for (Rock rock : valley.river.rocks()) {
            rocks.add(rock.x(), valley.river.sample(rock.x(), rock.z(), place).level() - 0.1, rock.z(), rock.radius());
        }
        RiverGrid grid = valley.river.grid();
        Random random = new Random(4);
        for (int i = 0; i < 260; i++) {
            grid.node(random.nextInt(grid.ribCount()), i % 2 * grid.laneCount(), place);
            rocks.add(
                    place.x() + 0.7 * random.nextGaussian(), place.z(), 0.15 + 0.6 * Math.pow(random.nextDouble(), 3));
        }
        return rocks;
    }

    private static Meadow meadow(Valley valley) {
        Meadow meadow = new Meadow(7);
        Random random = new Random(8);
        for (int i = 0; i < 26_000; i++) {
            double z = -20 + 11 * random.nextGaussian();
            double x = Valley.middle(z) + 11 * random.nextGaussian();
            double y = valley.height(x, z);
            double lush = Ground.hills(x, z, 4);
            if (y > Valley.waterLevel(x, z) + 0.45 - 0.25 * lush && lush > random.nextDouble(-0.9, 0.3)) {
                meadow.add(x, y, z, random.nextDouble(0.16, 0.3) * (1 + 0.6 * lush));
            }
        }
        return meadow;
    }

    private static Firs forest(Valley valley) {
        Firs firs = new Firs(5);
        Random random = new Random(6);
        for (int i = 0; i < 1500; i++) {
            double z = -10 - 300 * random.nextDouble() * random.nextDouble() - 20 * random.nextDouble();
            double x = (30 - 0.35 * z) * random.nextGaussian();
            double y = valley.height(x, z);
            if (y > Valley.waterLevel(x, z) + 1.5
                    && Math.abs(x) > 15
                    && valley.fromBank(x, z) > 6
                    && Ground.hills(x, z, 45) > -0.15) {
                firs.add(x, y, z, random.nextDouble(4.5, 10), z > -60 ? 7 : 2);
            }
        }
        return firs;
    }
}
