package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.weather.Rain;
import org.junit.jupiter.api.Test;

class RainStateTest {
    /** On ES, where a depth texture can be filtered only as it is compared. */
    @Test
    void rainKeepsTheHostsStateAndIgnoresIt() {
        try (Host host = new Host(Api.ES);
                OffscreenTarget shelterMap = host.target(TargetFormat.DISPLAY.withTextures());
                OffscreenTarget target = host.target(TargetFormat.DISPLAY);
                WaterRenderer renderer = Host.renderer(Host.surface(Water.of(Waves.of())))) {
            shelterMap.clear(0, 0, 0, 1);
            target.bind();
            WaterView view = host.view();
            view.scene().setAll(false);
            view.rain().set(new Rain().setIntensity(1)).setShelter(new Shelter(64, 128), shelterMap.depthName());
            host.drawScene();
            renderer.render(view);
            Picture ringsAlone = target.read();
            renderer.renderRain(view);
            Picture expected = target.read();
            assertTrue(expected.worstDifference(ringsAlone) > 0.02, "streaks");

            host.drawScene();
            GlState state = new GlState(host);
            Litter.everywhere(host);
            state.assertKeptBy(() -> renderer.render(view));
            state.assertKeptBy(() -> renderer.renderRain(view));
            Litter.allowReading(host);
            Host.assertAlike(expected, target.read(), 0);
        }
    }
}
