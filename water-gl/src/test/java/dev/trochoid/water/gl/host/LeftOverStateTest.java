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
import org.junit.jupiter.params.provider.CsvSource;

class LeftOverStateTest {
    /** A single sample and a camera above the waves take the compute path. */
    @ParameterizedTest
    @CsvSource({"CORE, 0, false", "COMPATIBILITY, 4, true", "ES, 4, true"})
    void allStateIsKeptAndNoneChangesThePicture(Api api, int samples, boolean diving) {
        TargetFormat format =
                TargetFormat.DISPLAY.withDepth(GL_DEPTH24_STENCIL8).withSamples(samples);
        try (Host host = new Host(api);
                OffscreenTarget target = host.target(format)) {
            Picture expected;
            try (Voyage clean = start(diving)) {
                clean.drawScene(host);
                clean.drawWater();
                expected = target.read();
                clean.drawScene(host);
            }

            GlState state = new GlState(host);
            Litter.everywhere(host);
            List<Voyage> made = new ArrayList<>();
            state.assertKeptBy(() -> made.add(start(diving)));
            WaterRenderer renderer = made.get(0).renderer.setTiming(true);
            WaterView view = made.get(0).view;
            SceneProbe.addTo(renderer);
            state.assertKeptBy(() -> renderer.renderSky(view));
            state.assertKeptBy(() -> renderer.render(view));
            state.assertKeptBy(() -> renderer.renderRain(view));

            WaterView broken =
                    new WaterView().setCamera(Host.VIEW, Host.PROJECTION).setSky(Sky.cubeMap(987_654));
            state.assertKeptBy(() -> assertThrows(IllegalArgumentException.class, () -> renderer.render(broken)));
            state.assertKeptBy(renderer::close);

            Litter.allowReading(host);
            Host.assertAlike(expected, target.read(), 0);
        }
    }

    private static Voyage start(boolean diving) {
        return diving ? new Voyage().dive() : new Voyage().inTheOpen();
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
