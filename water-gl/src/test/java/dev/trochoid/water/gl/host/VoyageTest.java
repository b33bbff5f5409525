package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.SceneProbe;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Foam, wakes and the rest have a history, which must not depend on the host's origin or on other cameras. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class VoyageTest {
    private final Host host = new Host(Api.CORE);
    private final OffscreenTarget target = host.target(TargetFormat.DISPLAY);
    private final Picture undisturbed = secondFrame(voyage -> {});

    @AfterAll
    void close() {
        target.close();
        host.close();
    }

    private Picture secondFrame(Consumer<Voyage> between) {
        try (Voyage voyage = new Voyage().inTheOpen()) {
            return secondFrame(voyage, between);
        }
    }

    private Picture secondFrame(Voyage voyage, Consumer<Voyage> between) {
        // The wake is then older than any replay, and would be lost with its field.
        voyage.drawWater();
        voyage.wakes.setCatchUp(0.1).splash(-2, 6, 1, 0.5);
        voyage.sailTo(Host.SECONDS + 0.1);
        between.accept(voyage);
        return draw(voyage);
    }

    private Picture draw(Voyage voyage) {
        voyage.drawScene(host);
        voyage.drawWater();
        return target.read();
    }

    @Test
    void shiftingTheOriginTenKilometresBetweenFramesKeepsWavesFoamRipplesAndCaustics() {
        Matrix4f camera = new Matrix4f().rotateX((float) Math.atan2(3, 12)).translate(10_000, -4, -12);
        try (Voyage voyage = new Voyage().inTheOpen()) {
            Picture shifted = secondFrame(
                    voyage, same -> same.view.setOrigin(10_000, 0, 0).setCamera(camera, Host.PROJECTION));
            Host.assertAlike(undisturbed, shifted, 0.05);

            voyage.wakes.setSize(65);
            Picture wakeless = draw(voyage);
            assertTrue(255 * shifted.meanDifference(wakeless) > 0.25, "a lost wake would show");
            voyage.view.scene().set(Effect.CAUSTICS, false);
            assertTrue(255 * wakeless.meanDifference(draw(voyage)) > 0.25, "and so would other caustics");
        }
    }

    @Test
    void aCameraFiveKilometresOffChangesNeitherThePictureNorTheHeightsAndSharesTheSimulation() {
        Picture shared = secondFrame(voyage -> {
            SceneProbe probe = SceneProbe.addTo(voyage.renderer);
            WaterView other = new WaterView().setSky(Sky.clear()).setCamera(new Matrix4f(), Host.PROJECTION);
            float height = voyage.surface.height(2, 4);
            for (double metres : new double[] {5000, 1}) {
                voyage.renderer.render(other.setOrigin(2 + metres, 3, 4));
                assertEquals(height, voyage.surface.height(2, 4));
            }
            assertEquals(1, probe.simulations);
        });
        Host.assertAlike(undisturbed, shared, 0);
    }
}
