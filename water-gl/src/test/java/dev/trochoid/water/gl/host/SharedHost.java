package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.SceneProbe;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class of tests on desktop GL and on ES, with one context and one renderer for each: compiling is slow. */
@ParameterizedClass
@EnumSource(names = {"CORE", "ES"})
abstract class SharedHost {
    static Host host;
    static HostGl gl;
    static WaterSurface surface;
    static WaterRenderer renderer;
    static SceneProbe probe;
    /** The usual frame in the usual target. */
    static Picture usual;

    @Parameter
    Api api;

    @BeforeParameterizedClassInvocation
    static void open(Api api) {
        host = new Host(api);
        gl = host.gl;
        surface = Host.surface(Host.SEA);
        renderer = Host.renderer(surface);
        usual = host.picture(renderer, TargetFormat.DISPLAY);
        probe = SceneProbe.addTo(renderer);
    }

    @AfterEach
    void theDriverHasNoComplaint() {
        surface.set(Host.SEA);
        probe.aim(0.5, 0.2);
        host.assertQuiet();
    }

    @AfterParameterizedClassInvocation
    static void close() {
        renderer.close();
        host.close();
    }

    /**
     * Draws the usual scene into the bound target and checks what passes are given of it.
     * The sky serves for that, and costs a software driver far less to compile for each format than the water.
     */
    static void assertSceneIsSeen(WaterView view) {
        host.drawScene();
        renderer.renderSky(view);
        assertArrayEquals(new float[] {1, 1, 0}, new float[] {probe.colour.x, probe.colour.y, probe.colour.z}, 0.004f);
        // A resolved depth is that of one sample, up to half a pixel (7 cm of floor here) off the centre.
        assertEquals(Host.FLOOR, probe.position.y, gl.glGetInteger(GL_SAMPLES) > 0 ? 0.07 : 0.02);
    }
}
