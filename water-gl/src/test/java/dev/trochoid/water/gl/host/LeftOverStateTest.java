package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.SceneProbe;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LeftOverStateTest {
    private static final TargetFormat FORMAT =
            TargetFormat.DISPLAY.withDepth(GL_DEPTH24_STENCIL8).withSamples(4);

    @ParameterizedTest
    @EnumSource
    void allStateIsKeptAndNoneChangesThePicture(Api api) {
        try (Host host = new Host(api);
                OffscreenTarget target = host.target(FORMAT)) {
            try (WaterRenderer clean = Host.renderer(Host.surface(Host.OCEAN))) {
                host.drawFrame(clean, host.view());
            }
            Picture expected = target.read();
            host.drawScene();
            GlState state = new GlState(host);
            Litter.everywhere(host);

            List<WaterRenderer> made = new ArrayList<>();
            state.assertKeptBy(() -> made.add(Host.renderer(Host.surface(Host.OCEAN))));
            WaterRenderer renderer = made.get(0);
            renderer.setTiming(true);
            SceneProbe.addTo(renderer);
            WaterView view = host.view();
            state.assertKeptBy(() -> renderer.renderSky(view));
            state.assertKeptBy(() -> renderer.render(view));
            WaterView broken =
                    new WaterView().setCamera(Host.VIEW, Host.PROJECTION).setSky(Sky.cubeMap(987_654));
            state.assertKeptBy(() -> assertThrows(IllegalArgumentException.class, () -> renderer.render(broken)));
            state.assertKeptBy(renderer::close);

            Litter.allowReading(host);
            Host.assertAlike(expected, target.read(), 0);
        }
    }

    @Test
    void theSnapshotSeesWhatAPlainCallOverwritesInOtherDrawBuffers() {
        try (Host host = new Host(Api.CORE)) {
            GlState state = new GlState(host);
            host.gl.glEnablei(GL_BLEND, 3);
            assertThrows(AssertionError.class, () -> state.assertKeptBy(() -> host.gl.glDisable(GL_BLEND)));
        }
    }
}
