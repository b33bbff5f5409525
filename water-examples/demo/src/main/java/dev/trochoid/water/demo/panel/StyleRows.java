package dev.trochoid.water.demo.panel;

import dev.trochoid.water.demo.world.Chop;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.Blending;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.StylizedCaustics;
import dev.trochoid.water.gl.material.WaterMaterial;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The rows for waves that are set by eye, and for the stylised material. */
final class StyleRows {
    private static final Range SHARE = new Range(0, 1, 0.01);

    private StyleRows() {}

    static void chop(Form form, World world, Chop now) {
        double height = now.height();
        double frequency = now.frequency();
        double speed = now.speed();
        double degrees = now.degrees();
        form.slider(
                "Height, m", height, new Range(0, 3, 0.05), v -> world.setChop(new Chop(v, frequency, speed, degrees)));
        form.slider(
                "Frequency /100 m",
                frequency,
                Range.ratios(1, 50),
                v -> world.setChop(new Chop(height, v, speed, degrees)));
        form.slider("Speed", speed, new Range(0, 3, 0.05), v -> world.setChop(new Chop(height, frequency, v, degrees)));
        form.slider("Direction", degrees, Range.DIRECTION, v -> world.setChop(new Chop(height, frequency, speed, v)));
    }

    static void material(Form form, World world, Stylized now) {
        Consumer<Stylized> set = next -> world.setMaterial(WaterMaterial.stylized(next));
        StylizedCaustics caustics = now.caustics();
        form.choice(
                "Blending",
                name(now.blending()),
                List.of(Blending.values()),
                StyleRows::name,
                v -> set.accept(now.withBlending(v)));
        form.slider("Opacity", now.opacity(), SHARE, v -> set.accept(now.withOpacity(v)));
        form.slider(
                "Fresnel power", now.fresnelPower(), Range.ratios(0.2, 10), v -> set.accept(now.withFresnelPower(v)));
        form.slider("Crest foam", now.crestFoam(), SHARE, v -> set.accept(now.withCrestFoam(v)));
        form.slider("Edge foam, m", now.edgeFoam(), new Range(0, 2, 0.05), v -> set.accept(now.withEdgeFoam(v)));
        form.slider(
                "Caustics", caustics.strength(), SHARE, v -> set.accept(now.withCaustics(caustics.withStrength(v))));
    }

    private static String name(Blending blending) {
        return blending.name().toLowerCase(Locale.ROOT);
    }
}
