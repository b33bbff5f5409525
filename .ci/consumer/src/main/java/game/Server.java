package game;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.wave.SineWave;
import java.util.Set;

/** Uses the queries and the parts, which need no LWJGL. */
public final class Server {
    public static void main(String[] arguments) {
        WaterSurface surface = new WaterSurface(Water.of(SineWave.ofLength(20).withAmplitude(0.5)));
        surface.update(0);
        float crest = surface.height(5, 0);
        if (Math.abs(crest - 0.5) > 1e-3 || !Glsl.chunks(UniformStyle.PLAIN, Set.of(), "waves.glsl").contains("waterMotion")) {
            throw new AssertionError("The crest is at " + crest + ", or the GLSL is missing");
        }
        System.out.println("Queried the sea and joined GLSL without LWJGL");
    }
}
