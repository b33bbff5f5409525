package dev.trochoid.water.demo;

import dev.trochoid.water.demo.scene.Scene;
import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.spectrum.SeaState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes the manual's pictures: every scene, and a row for each main parameter of the material and the sky. */
final class Gallery {
    private static final WaterMaterial OCEAN = WaterMaterial.ocean();

    /** A row's pictures are this many times smaller than a scene's. */
    private static final int SHRINK = 4;

    private final Demo demo;
    private final Path folder;
    private final int width;
    private final int height;

    /** A plain sea under the sun, with one thing changed. */
    private record Sample(Consumer<World> change) implements Scene {
        @Override
        public String name() {
            return "sample";
        }

        @Override
        public String description() {
            return "One step of a parameter";
        }

        @Override
        public void build(World world) {
            world.setSea(sea(7)).setSun(270, 25).camera().at(0, 3, 0).toward(270, -12);
            change.accept(world);
        }
    }

    Gallery(Demo demo, Path folder, int width, int height) {
        this.demo = demo;
        this.folder = folder;
        this.width = width;
        this.height = height;
    }

    void write() {
        for (Scene scene : Scenes.ALL) {
            demo.stage().show(scene);
            demo.save(width, height, folder.resolve(scene.name() + ".jpg"));
        }
        writeMaterials();
        writeSkies();
    }

    private void writeMaterials() {
        List<WaterMaterial> presets = List.of(
                WaterMaterial.tropical(), OCEAN, WaterMaterial.coastal(), WaterMaterial.lake(), WaterMaterial.muddy());
        row("presets", presets, Gallery::frontLit);
        row(
                "absorption",
                List.of(0.01, 0.028, 0.1, 0.3, 1.0),
                (world, blue) -> frontLit(world, OCEAN.withAbsorption(0.36, 0.07, blue)));
        row(
                "scattering",
                List.of(0.0, 0.05, 0.15, 0.5, 2.0),
                (world, all) -> frontLit(world, OCEAN.withScattering(all, all, all)));
        row("crest-glow", List.of(0.0, 0.5, 1.0, 2.0, 4.0), (world, glow) -> {
            world.setMaterial(OCEAN.withCrestGlow(glow)).setSea(sea(11)).setSun(255, 6);
            world.camera().at(0, 1.9, 0).toward(270, -5);
        });
        row("roughness", List.of(0.0, 0.02, 0.05, 0.1, 0.25), (world, slope) -> world.setMaterial(
                        OCEAN.withRoughness(slope))
                .setSea(Sea.fft(SeaState.ofHeight(0.12, 2))));
        row(
                "glitter",
                List.of(0.0, 0.1, 0.25, 0.5, 1.0),
                (world, scale) -> world.setMaterial(OCEAN.withGlitter(scale)));
        row("foam", List.of(0.0, 0.5, 1.0, 2.0, 4.0), (world, amount) -> {
            frontLit(world.setSea(sea(17)), OCEAN.withFoamAmount(amount));
            world.camera().at(0, 12, 0);
        });
    }

    private void writeSkies() {
        row(
                "clouds",
                List.of(0.0, 0.35, 0.6, 0.8, 1.0),
                (world, cover) ->
                        level(world.setSky(Sky.fair().withCloudCover(cover)).setSun(250, 18)));
        row(
                "sun",
                List.of(45.0, 10.0, 2.0, -2.0, -18.0),
                (world, elevation) -> level(world.setSun(elevation < -5 ? 80 : 260, elevation)));
    }

    private <T> void row(String name, List<T> values, BiConsumer<World, T> change) {
        List<Picture> pictures = new ArrayList<>();
        for (T value : values) {
            demo.stage().show(new Sample(world -> change.accept(world, value)));
            pictures.add(demo.capture(Math.max(1, width / SHRINK), Math.max(1, height / SHRINK)));
        }
        Demo.save(Picture.sideBySide(pictures), folder.resolve("sweep-" + name + ".jpg"));
    }

    private static Sea sea(double windSpeed) {
        return Sea.fft(SeaState.wind(windSpeed)
                .withFetch(50_000)
                .towardDegrees(80)
                .withChoppiness(2)
                .withSeed(3));
    }

    private static void frontLit(World world, WaterMaterial material) {
        world.setMaterial(material).setSun(160, 45).camera().toward(270, -18);
    }

    private static void level(World world) {
        world.camera().toward(270, 3);
    }
}
