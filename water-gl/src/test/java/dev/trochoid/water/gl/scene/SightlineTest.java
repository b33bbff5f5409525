package dev.trochoid.water.gl.scene;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.Sightline;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SightlineTest {
    private final WaterSurface flat = new WaterSurface(Water.of(Waves.of()));
    private final Sightline line = new Sightline();

    /** Looks along -Z, with the near plane 1 m off. */
    private static WaterView from(float height, boolean reversed) {
        Matrix4f projection = new Matrix4f().perspective(1.5f, 1, reversed ? 100 : 1, reversed ? 1 : 100);
        return new WaterView().setCamera(new Matrix4f().translation(0, -height, 0), projection);
    }

    private boolean isFogged() {
        return line.surfaceHeight() > -1000;
    }

    @Test
    void onlyWhatSharesTheWaterWithTheLensIsFogged() {
        assertFalse(line.set(from(3, false), flat, 0, 1, -10).isBeyondSurface() || isFogged());
        assertTrue(line.set(from(3, false), flat, 0, -1, -10).isBeyondSurface() && !isFogged());
        assertTrue(line.set(from(-3, false), flat, 0, 1, -10).isBeyondSurface() && !isFogged());
        assertFalse(line.set(from(-3, false), flat, 0, -1, -10).isBeyondSurface());
        assertEquals(3, line.surfaceHeight(), 1e-5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHalfSunkLensIsJudgedWhereTheLineCrossesIt(boolean reversed) {
        // From 0.1 m up, a line to 10 m off dips under the water within 1 m if it ends below -0.9 m.
        WaterView view = from(0.1f, reversed);
        assertTrue(line.set(view, flat, 0, -0.85, -10).isBeyondSurface());
        assertFalse(line.set(view, flat, 0, -0.95, -10).isBeyondSurface());
        assertEquals(0.001, line.surfaceHeight(), 1e-6, "just over the eye, so that the whole line is fogged");
    }

    @Test
    void aDiverInACrestFogsWhatLiesUnderATrough() {
        WaterSurface swell = new WaterSurface(Water.of(
                SineWave.ofLength(20).withAmplitude(1).towardDegrees(270).withPhase(0.4 * Math.PI)));
        swell.update(0);
        assertEquals(-1, swell.height(0, -11), 1e-3);
        assertFalse(line.set(from(0.5f, false), swell, 0, -2, -11).isBeyondSurface());
        assertEquals(0.5, line.surfaceHeight(), 1e-3);
    }

    @Test
    void parallelRaysEachHaveTheirOwnLens() {
        WaterView view = new WaterView().setCamera(new Matrix4f(), new Matrix4f().ortho(-5, 5, -5, 5, 1, 100));
        assertFalse(line.set(view, flat, 0, 2, -10).isBeyondSurface() || isFogged());
        assertFalse(line.set(view, flat, 0, -2, -10).isBeyondSurface());
        assertEquals(0, line.surfaceHeight(), 1e-5);
    }

    @Test
    void outsideAnOutlineThereIsNoWaterAndTheOriginCounts() {
        WaterSurface pond = new WaterSurface(flat.water().withOutline(Outline.rectangle(1e6, 0, 50, 50)));
        WaterView view = from(-3, false);
        assertFalse(line.set(view, pond, 0, -1, -10).isBeyondSurface() || isFogged());
        assertFalse(line.set(view.setOrigin(1e6, 1, 0), pond, 1e6, -1, -10).isBeyondSurface());
        assertEquals(2, line.surfaceHeight(), 1e-5);
    }
}
