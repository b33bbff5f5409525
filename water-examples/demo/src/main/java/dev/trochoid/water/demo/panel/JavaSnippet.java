package dev.trochoid.water.demo.panel;

import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Quality;
import java.util.Locale;
import org.joml.Vector3f;

/** Writes a world's settings as statements that need only a {@code renderer} and a {@code view}. */
final class JavaSnippet {
    private JavaSnippet() {}

    static String of(World world, Quality quality) {
        Vector3f sun = world.sun().direction(new Vector3f());
        return String.format(
                Locale.ROOT,
                """
                Waves waves = %s;
                WaterSurface surface = new WaterSurface(Water.of(waves));
                WaterMaterial material = %s;
                renderer.add(surface, material);
                renderer.setQuality(Quality.%s);
                Sky sky = %s;
                Vector3f towardSun = new Vector3f(%.4ff, %.4ff, %.4ff);
                view.setSky(sky).setSun(towardSun, new Daylight().set(sky, towardSun).colour()).setExposure(%s);
                """,
                world.chop() == null ? world.sea() : world.chop(),
                world.material(),
                quality,
                world.sky(),
                sun.x,
                sun.y,
                sun.z,
                Range.text(world.exposure()));
    }
}
