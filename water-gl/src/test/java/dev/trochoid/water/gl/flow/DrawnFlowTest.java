package dev.trochoid.water.gl.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.model.NearLevel;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.FlowMap;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverPoint;
import dev.trochoid.water.place.Rock;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Looks straight down on flowing water, 1,000 km out and a month in. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DrawnFlowTest {
    private static final double FAR = 1e6;
    private static final double MONTH = 30 * 86_400;
    private static final int SIDE = 128;
    private static final float HIGHEST = 16;
    private static final float DEPTH_RANGE = 32;

    private static final Water FLAT = Water.of(Waves.of());
    private static final River RIVER = River.of(
                    20,
                    List.of(
                            RiverPoint.at(FAR, 5, 0, 12),
                            RiverPoint.at(FAR + 50, 4.9, 10, 12),
                            RiverPoint.at(FAR + 100, 4.8, 0, 10),
                            RiverPoint.at(FAR + 150, 0.2, 0, 10),
                            RiverPoint.at(FAR + 180, 0, 0, 16),
                            RiverPoint.at(FAR + 220, 0, 0, 20)))
            .withRocks(List.of(new Rock(FAR + 80, 4, 1)));

    private final HeadlessContext context = HeadlessContext.open();
    private final OffscreenTarget target = new OffscreenTarget(context, SIDE, SIDE, TargetFormat.FLOAT);
    private final WaterRenderer renderer = WaterRenderer.create();
    private final WaterView view = new WaterView();

    /** A square of some metres a side about a point. */
    record Spot(Water water, double x, double z, double size, DebugView shown) {}

    List<Spot> spots() {
        float[] eddy = {0, -2, 0, 2, 1, -2, 1, 2};
        return List.of(
                new Spot(FLAT.withRiver(RIVER), FAR + 30, 8, 4, DebugView.NORMALS),
                new Spot(FLAT.withRiver(RIVER), FAR + 65, 9, 4, DebugView.NORMALS),
                new Spot(FLAT.withRiver(RIVER), FAR + 125, -1, 3, DebugView.FOAM),
                new Spot(FLAT.withCurrent(Current.uniform(3, 200)), FAR, 0, 6, DebugView.NORMALS),
                new Spot(
                        FLAT.withCurrent(Current.uniform(2, 0).withBlend(2, 90, MONTH - 30, 60)),
                        FAR,
                        0,
                        4,
                        DebugView.NORMALS),
                new Spot(
                        FLAT.withCurrent(FlowMap.ofGrid(eddy, 2, 2, 100).withCorner(FAR - 80, -50)),
                        FAR,
                        0,
                        4,
                        DebugView.NORMALS));
    }

    @ParameterizedTest
    @MethodSource("spots")
    void thePatternMovesWithTheQueriedCurrent(Spot spot) {
        WaterSurface surface = new WaterSurface(spot.water);
        for (double time = MONTH; time < MONTH + 1.5; time += 0.55) {
            surface.update(time);
            Vector3fc current =
                    surface.sample(spot.x, spot.z, new WaterSample()).velocity();
            Vector2d queried = new Vector2d(current.x(), current.z());
            double pixel = spot.size / SIDE;
            double seconds = 7 * pixel / queried.length();
            Vector2d drawn = shift(look(spot, time), look(spot, time + seconds)).mul(pixel / seconds);
            assertEquals(0, drawn.distance(queried), 0.1 * queried.length(), drawn + " against " + queried);
        }
    }

    @Test
    void ripplesNeitherPulseNorStretchNorRepeat() {
        Spot spot = new Spot(FLAT.withCurrent(Current.uniform(2, 0)), FAR, 0, 8, DebugView.NORMALS);
        List<Double> contrasts = new ArrayList<>();
        for (double time = MONTH; time < MONTH + 1.6; time += 0.2) {
            Picture picture = look(spot, time);
            contrasts.add(Math.sqrt(covariance(picture, picture, 0, 0)));
        }
        double mean =
                contrasts.stream().mapToDouble(contrast -> contrast).average().orElseThrow();
        contrasts.forEach(contrast -> assertEquals(mean, contrast, 0.05 * mean));

        Picture sheared = look(new Spot(FLAT.withRiver(RIVER), FAR + 50, 13, 4, DebugView.NORMALS), MONTH);
        assertEquals(1, (1 - correlation(sheared, 1, 0)) / (1 - correlation(sheared, 0, 1)), 0.3);

        // A quarter of a metre a pixel, so that lags reach past the largest tile.
        Picture wide = look(new Spot(spot.water, FAR, 0, 32, DebugView.NORMALS), MONTH);
        double worst = 0;
        for (int lag = 8; lag < 56; lag++) {
            worst = Math.max(worst, Math.max(correlation(wide, lag, 0), correlation(wide, 0, lag)));
        }
        assertTrue(worst < 0.25, "correlation " + worst);
    }

    @Test
    void rapidsAreDrawnAtTheQueriedHeight() {
        assertEquals(0, worstHeightError(new Spot(FLAT.withRiver(RIVER), FAR + 125, -1, 6, DebugView.NORMALS)), 0.005);
        assertEquals(0, worstHeightError(new Spot(FLAT.withRiver(RIVER), FAR + 80, 4, 6, DebugView.NORMALS)), 0.005);
    }

    @Test
    void theMouthFadesIntoTheSeaWhicheverWasAddedFirst() {
        Water sea = Water.of(SeaState.beaufort(3).asGerstner(16));
        Spot mouth = new Spot(sea.withRiver(RIVER), FAR + 210, 0, 16, DebugView.NONE);
        WaterSurface behind = new WaterSurface(sea);
        behind.update(MONTH);
        WaterHandle handle = renderer.add(behind, WaterMaterial.ocean());
        Picture seaAlone = draw(mouth, FAR + 213);
        handle.remove();
        WaterSurface river = new WaterSurface(mouth.water);
        river.update(MONTH);
        List<WaterHandle> both =
                List.of(renderer.add(river, WaterMaterial.muddy()), renderer.add(behind, WaterMaterial.ocean()));
        Picture joined = draw(mouth, FAR + 213);
        both.forEach(WaterHandle::remove);

        double last = joined.crop(0, 0, 4, SIDE).meanDifference(seaAlone.crop(0, 0, 4, SIDE));
        double first = last;
        for (int x = 4; x < SIDE; x += 4) {
            double difference = joined.crop(x, 0, 4, SIDE).meanDifference(seaAlone.crop(x, 0, 4, SIDE));
            assertEquals(last, difference, 0.3 * first, "at column " + x);
            last = difference;
        }
        assertTrue(first > 0.01 && last == 0, first + " falls to " + last);
        double error = worstHeightError(new Spot(mouth.water, FAR + 172, 0, 6, DebugView.NORMALS));
        // Depth is brought forward here on purpose, and the cells are too wide for the shortest waves.
        assertEquals(0, error, RiverGrid.PRECEDENCE + 0.1 * sea.waves().significantHeight());
    }

    @Test
    void aStylisedRiverIsPaintedLikeItsSeaAndKeepsAPatternOnItsRapids() {
        WaterMaterial painted = WaterMaterial.stylized(Stylized.standard());
        Spot mouth = new Spot(FLAT.withRiver(RIVER), FAR + 210, 0, 16, DebugView.NONE);
        WaterHandle sea = renderer.add(new WaterSurface(FLAT), painted);
        Picture seaAlone = draw(mouth, FAR + 213);
        WaterHandle river = renderer.add(new WaterSurface(mouth.water), painted);
        Picture joined = draw(mouth, FAR + 213);
        Picture rapids = draw(new Spot(mouth.water, FAR + 125, -1, 6, DebugView.NONE), FAR + 125);
        sea.remove();
        river.remove();
        assertEquals(0, joined.meanDifference(seaAlone), 0.02);
        assertTrue(covariance(rapids, rapids, 0, 0) > 0.05, "rapids are of one colour");
    }

    @Test
    void passesThatNeedAPlaneGetTheLevelOfTheReachUnderTheCamera() {
        WaterView near = new WaterView()
                .setOrigin(FAR + 50, 0, 10)
                .setCamera(new Matrix4f(), new Matrix4f().setPerspective(1, 1, 0.1f, 100));
        assertEquals(4.9, new NearLevel().of(FLAT.withRiver(RIVER), near.camera()), 1e-3);
        assertEquals(2, new NearLevel().of(FLAT.withLevel(2), near.camera()));
    }

    private double worstHeightError(Spot spot) {
        look(spot, MONTH);
        float[] depths = target.readDepth();
        WaterSurface surface = new WaterSurface(spot.water);
        surface.update(MONTH);
        double worst = 0;
        for (int i = 0; i < depths.length; i += 7) {
            int row = i / SIDE;
            double x = spot.x + ((i % SIDE + 0.5) / SIDE - 0.5) * spot.size;
            double z = spot.z - ((row + 0.5) / SIDE - 0.5) * spot.size;
            worst = Math.max(worst, Math.abs(HIGHEST - DEPTH_RANGE * depths[i] - surface.height(x, z)));
        }
        return worst;
    }

    private Picture look(Spot spot, double seconds) {
        WaterSurface surface = new WaterSurface(spot.water);
        surface.update(seconds);
        WaterHandle handle = renderer.add(surface, WaterMaterial.ocean());
        Picture picture = draw(spot, spot.x);
        handle.remove();
        return picture;
    }

    /** X runs to the right, and Z down the picture. */
    private Picture draw(Spot spot, double x) {
        float size = (float) spot.size;
        view.setOrigin(x, HIGHEST, spot.z).setDebugView(spot.shown);
        view.setCamera(
                new Matrix4f().rotationX((float) Math.PI / 2),
                new Matrix4f().setOrthoSymmetric(size, size, 0, DEPTH_RANGE));
        target.clear(0, 0, 0, 1);
        renderer.setQuality(Quality.LOW);
        renderer.render(view);
        return target.read();
    }

    /** The pixels along X and Z by which the second picture is the first one moved, from the peak of their covariance. */
    private static Vector2d shift(Picture before, Picture after) {
        int bestX = 0;
        int bestY = 0;
        double best = 0;
        for (int x = -10; x <= 10; x++) {
            for (int y = -10; y <= 10; y++) {
                double found = covariance(before, after, x, y);
                if (found > best) {
                    best = found;
                    bestX = x;
                    bestY = y;
                }
            }
        }
        return new Vector2d(
                bestX
                        + vertex(
                                covariance(before, after, bestX - 1, bestY),
                                best,
                                covariance(before, after, bestX + 1, bestY)),
                -bestY
                        - vertex(
                                covariance(before, after, bestX, bestY - 1),
                                best,
                                covariance(before, after, bestX, bestY + 1)));
    }

    private static double vertex(double before, double at, double after) {
        return 0.5 * (before - after) / (before - 2 * at + after);
    }

    private static double correlation(Picture picture, int x, int y) {
        return covariance(picture, picture, x, y) / covariance(picture, picture, 0, 0);
    }

    /** Of red and blue, each less its neighbours, which leaves out what stands still: slopes and patches of foam. */
    private static double covariance(Picture first, Picture second, int shiftX, int shiftY) {
        double sum = 0;
        int count = 0;
        for (int y = 14; y < SIDE - Math.max(14, shiftY + 2); y += 2) {
            for (int x = 14; x < SIDE - Math.max(14, shiftX + 2); x += 2) {
                for (int channel = 0; channel < 3; channel += 2) {
                    sum += detail(first, x, y, channel) * detail(second, x + shiftX, y + shiftY, channel);
                }
                count++;
            }
        }
        return sum / count;
    }

    private static double detail(Picture picture, int x, int y, int channel) {
        return 4 * picture.get(x, y, channel)
                - picture.get(x - 2, y, channel)
                - picture.get(x + 2, y, channel)
                - picture.get(x, y - 2, channel)
                - picture.get(x, y + 2, channel);
    }

    @AfterAll
    void close() {
        renderer.close();
        target.close();
        context.close();
    }
}
