package dev.trochoid.water.demo.panel;

import dev.trochoid.water.demo.world.Bearing;
import dev.trochoid.water.demo.world.Chop;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.Shower;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.Rgb;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The rows that change a world's waves, material and light. */
final class WorldRows {
    private static final List<Integer> GERSTNER_COUNTS = List.of(0, 16, 64, 128, 256);

    private static final List<Map.Entry<String, WaterMaterial>> PRESETS = List.of(
            Map.entry("tropical", WaterMaterial.tropical()),
            Map.entry("ocean", WaterMaterial.ocean()),
            Map.entry("coastal", WaterMaterial.coastal()),
            Map.entry("lake", WaterMaterial.lake()),
            Map.entry("muddy", WaterMaterial.muddy()),
            Map.entry("stylized", WaterMaterial.stylized()));

    private WorldRows() {}

    static void waves(Form form, World world) {
        Chop chop = world.chop();
        if (chop != null) {
            StyleRows.chop(form, world, chop);
            return;
        }
        Sea sea = world.sea();
        SeaState state = sea.state();
        Consumer<SeaState> set = next -> world.setSea(new Sea(next, sea.gerstnerCount()));
        form.choice(
                "Made of",
                synthesis(sea.gerstnerCount()),
                GERSTNER_COUNTS,
                WorldRows::synthesis,
                count -> world.setSea(new Sea(state, count)));
        form.slider("Beaufort", state.beaufortNumber(), new Range(0, 12, 0.1), v -> set.accept(state.withBeaufort(v)));
        form.slider("Wind toward", state.wind().degrees(), Range.DIRECTION, v -> set.accept(state.towardDegrees(v)));
        form.slider("Choppiness", state.choppiness(), new Range(0, 2, 0.05), v -> set.accept(state.withChoppiness(v)));
        swell(form, state.swell(), next -> set.accept(state.withSwell(next)));
        form.reading("Significant height", Range.text(state.significantHeight()) + " m");
        form.reading("Peak wavelength", Range.text(state.peakWavelength()) + " m");
    }

    private static void swell(Form form, Swell swell, Consumer<Swell> set) {
        double height = swell.significantHeight();
        double period = swell.peakPeriod();
        form.slider(
                "Swell height, m",
                height,
                new Range(0, 8, 0.1),
                v -> set.accept(Swell.of(v, period).towardDegrees(swell.degrees())));
        form.slider(
                "Swell period, s",
                period,
                new Range(5, 20, 0.5),
                v -> set.accept(Swell.of(height, v).towardDegrees(swell.degrees())));
        form.slider("Swell toward", swell.degrees(), Range.DIRECTION, v -> set.accept(swell.towardDegrees(v)));
    }

    private static String synthesis(int gerstnerCount) {
        return gerstnerCount == 0 ? "FFT cascades" : gerstnerCount + " Gerstner waves";
    }

    static void material(Form form, World world) {
        WaterMaterial now = world.material();
        String preset = PRESETS.stream()
                .filter(entry -> entry.getValue().equals(now))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("your own");
        form.choice("Preset", preset, PRESETS, Map.Entry::getKey, entry -> world.setMaterial(entry.getValue()));
        Stylized style = now.style();
        if (style != null) {
            StyleRows.material(form, world, style);
            return;
        }
        channels(
                form,
                "Absorbs",
                now.absorption(),
                v -> world.setMaterial(now.withAbsorption(v.red(), v.green(), v.blue())));
        channels(
                form,
                "Scatters",
                now.scattering(),
                v -> world.setMaterial(now.withScattering(v.red(), v.green(), v.blue())));
        Range scale = new Range(0, 4, 0.05);
        form.slider(
                "Roughness", now.roughness(), new Range(0, 0.3, 0.005), v -> world.setMaterial(now.withRoughness(v)));
        form.slider("Crest glow", now.crestGlow(), scale, v -> world.setMaterial(now.withCrestGlow(v)));
        form.slider("Foam", now.foamAmount(), scale, v -> world.setMaterial(now.withFoamAmount(v)));
        form.slider("Spray", now.sprayAmount(), scale, v -> world.setMaterial(now.withSprayAmount(v)));
    }

    private static void channels(Form form, String verb, Rgb now, Consumer<Rgb> set) {
        Range perMetre = Range.ratios(0.005, 10);
        form.slider(verb + " red", now.red(), perMetre, v -> set.accept(new Rgb(v, now.green(), now.blue())));
        form.slider(verb + " green", now.green(), perMetre, v -> set.accept(new Rgb(now.red(), v, now.blue())));
        form.slider(verb + " blue", now.blue(), perMetre, v -> set.accept(new Rgb(now.red(), now.green(), v)));
    }

    static void rain(Form form, Shower shower) {
        double speed = shower.windSpeed();
        form.slider("Intensity", shower.rain().intensity(), new Range(0, 1, 0.01), shower::hold);
        form.slider("Wind, m/s", speed, new Range(0, 20, 0.1), v -> shower.setWind(v, shower.windDegrees()));
        form.slider("Blows toward", shower.windDegrees(), Range.DIRECTION, v -> shower.setWind(speed, v));
        form.reading("Wetness", Range.text(shower.rain().wetness()));
        form.reading("Puddle level", Range.text(shower.rain().puddleLevel()));
        if (shower.isHeld()) {
            form.button("Let showers come and go", shower::release);
        }
    }

    static void light(Form form, World world) {
        Bearing sun = world.sun();
        Sky sky = world.sky();
        form.slider("Sun height", sun.elevation(), new Range(-20, 90, 0.5), v -> world.setSun(sun.degrees(), v));
        form.slider("Sun toward", sun.degrees(), Range.DIRECTION, v -> world.setSun(v, sun.elevation()));
        form.slider("Clouds", sky.cloudCover(), new Range(0, 1, 0.01), v -> world.setSky(sky.withCloudCover(v)));
        form.slider(
                "Visibility, km",
                sky.visibility() / 1000,
                Range.ratios(0.2, 200),
                v -> world.setSky(sky.withVisibility(1000 * v)));
        form.slider("Exposure", world.exposure(), Range.ratios(0.1, 10), world::setExposure);
    }
}
