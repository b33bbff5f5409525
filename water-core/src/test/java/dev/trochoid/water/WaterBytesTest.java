package dev.trochoid.water;

import static dev.trochoid.water.Seas.MONTH;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.FlowMap;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverPoint;
import dev.trochoid.water.place.Rock;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Spectrum;
import dev.trochoid.water.spectrum.Spreading;
import dev.trochoid.water.spectrum.Swell;
import dev.trochoid.water.wave.DirectionalSpectrum;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SeaWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.Wind;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WaterBytesTest {
    private static final Waves BY_HAND = Waves.of(
            SineWave.ofLength(20)
                    .withAmplitude(0.5)
                    .towardDegrees(90)
                    .withPhase(1)
                    .withSpeedScale(2)
                    .withDepth(9),
            GerstnerWave.ofLength(60).withSteepness(0.25).towardDegrees(-30),
            NoiseWaves.ofSize(8)
                    .withOctaves(2)
                    .withJitter(1)
                    .withModulation(0.3)
                    .withSeed(-7),
            SeaWaves.of(List.of(SineWave.ofLength(5))).withChoppiness(2).withWind(new Wind(4, 10)));

    private static final List<Waves> WAVES = List.of(
            BY_HAND,
            SeaState.beaufort(5.5).withFetch(9e4).withSeed(3).asFft(),
            SeaState.wind(9)
                    .withSpectrum(Spectrum.PHILLIPS)
                    .withDepth(12)
                    .withChoppiness(2)
                    .asFft(),
            Waves.of(
                    SeaState.ofHeight(1, 6)
                            .withWindSpeed(3)
                            .withSpreading(Spreading.HASSELMANN)
                            .withSwell(Swell.of(1, 13).towardDegrees(200))
                            .asFft(),
                    SeaState.measured(new double[] {0.1, 0.2, 0.4}, new double[] {0, 2, 0.1})
                            .withSpreading(Spreading.ofDegrees(25))
                            .towardDegrees(45)
                            .asFft()),
            Waves.of(),
            SeaState.beaufort(7).asGerstner(16));

    private static final Water LAKE = Water.of(BY_HAND)
            .withLevel(-3)
            .withDensity(1000)
            .withGravity(3.7)
            .withOutline(Outline.rectangle(0, 0, 300, 200, 20)
                    .withHoles(List.of(Outline.circle(50, 0, 5), Outline.polygon(-9, 0, -20, 4, -15, 9))))
            .withCurrent(Current.uniform(1, 30).withBlend(2, 200, 5, 10))
            .withSeabed(Seabed.ofGrid(new float[] {-9, -6, -2, -12, -7, 1}, 3, 2, 40)
                    .withCorner(-30, -20));

    private static final Water STREAM = Water.of(WAVES.get(1))
            .withBlend(WAVES.get(0), 0, 10)
            .withBlend(WAVES.get(2), 4, 10)
            .withBlend(WAVES.get(3), 12, 6)
            .withoutBlendsBefore(5)
            .withRiver(River.of(
                            6,
                            List.of(
                                    RiverPoint.at(-40, 2, 0, 6),
                                    RiverPoint.at(30, 1, 4, 8).withDepth(2)))
                    .withRoughness(0.05)
                    .withRocks(List.of(new Rock(-5, 2, 0.5))))
            .withLevel(7)
            .withCurrent(FlowMap.ofGrid(new float[] {1, 0, 0, 1, -1, 0, 0.5f, 0.5f}, 2, 2, 30)
                    .withCorner(1, 2));

    @Test
    void everyKindOfWaveAndPlaceComesBackWithTheSameBits() {
        for (Waves waves : WAVES) {
            assertRoundTrip(Water.of(waves), MONTH);
        }
        assertRoundTrip(LAKE, 8);
        assertRoundTrip(STREAM, 5.5, 13, 40);
        assertRoundTrip(Water.of(BY_HAND).withOutline(Outline.everywhere().withHole(Outline.circle(1, 2, 3))), 0);
        assertRoundTrip(Water.of(BY_HAND).withOutline(Outline.circle(1, 2, 300)), 0);
    }

    @Test
    void aClientThatJoinsAtAnyPointOfAnyHistoryAgreesFromThenOn() {
        Random random = new Random(1);
        for (int history = 0; history < 6; history++) {
            Water server = Water.of(WAVES.get(history));
            Water client = Water.fromBytes(server.toBytes());
            double now = MONTH;
            for (int change = 0; change < 12; change++) {
                now += 4 * random.nextDouble();
                Waves goal = WAVES.get(random.nextInt(WAVES.size()));
                double duration = random.nextInt(5) * 2.5;
                server = server.withBlend(goal, now, duration);
                assertEquals(server, client.withBlend(goal, now, duration));
                server = random.nextInt(3) == 0 ? server.withoutBlendsBefore(now) : server;
                server = random.nextInt(9) == 0 ? server.withGravity(5 + change) : server;
                client = Water.fromBytes(server.toBytes());
            }
            assertRoundTrip(server, now, now + 1, now + 20);
        }
    }

    @Test
    void theStoredSamplesOfFormatOneAreStillReadAndWritten() throws IOException {
        assertEquals(LAKE, Water.fromBytes(sample("lake")));
        assertArrayEquals(sample("lake"), LAKE.toBytes());
        // This one holds what forgotten blends left, which a later version may work out otherwise.
        Water stream = Water.fromBytes(sample("stream"));
        assertArrayEquals(sample("stream"), stream.toBytes());
        assertEquals(
                List.of(STREAM.waves(), STREAM.river(), STREAM.current(), STREAM.level()),
                List.of(stream.waves(), stream.river(), stream.current(), stream.level()));
    }

    @Test
    void everyTruncationAndEveryFlippedBitIsRefused() {
        byte[] bytes = LAKE.toBytes();
        for (int i = 0; i < bytes.length; i++) {
            assertRefused(Arrays.copyOf(bytes, i), i < 16 ? "bytes.length" : "cut short");
            byte[] flipped = bytes.clone();
            flipped[i] ^= (byte) (1 << i % 8);
            assertRefused(flipped, i < 4 ? "TRCH" : i < 8 ? "format" : i < 12 ? "header" : "checksum");
        }
        assertRefused(Arrays.copyOf(bytes, bytes.length + 1), "something follows");
        assertRefused(sealed(ByteBuffer.wrap(bytes).putInt(4, 2).array()), "update Trochoid");
        assertRefused(new byte[WaterBytes.MOST_BYTES + 1], "bytes.length");
    }

    /** A sender that is broken, not a channel: the checksum is right. */
    @Test
    void anyOtherDamageGivesARefusalOrAWaterWithFiniteAnswers() {
        Random random = new Random(2);
        double[] odd = {Double.NaN, Double.POSITIVE_INFINITY, -1, 0, 1e300, Double.MIN_VALUE};
        WaterSurface surface = new WaterSurface(Water.of(Waves.of()));
        int refused = 0;
        int tries = Integer.getInteger("tries", 500);
        for (int i = 0; i < tries; i++) {
            ByteBuffer bytes = ByteBuffer.wrap((i % 4 == 0 ? STREAM : LAKE).toBytes());
            int at = 12 + random.nextInt(bytes.capacity() - 24);
            switch (random.nextInt(3)) {
                case 0 -> bytes.put(at, (byte) random.nextInt());
                case 1 -> bytes.putInt(at, random.nextBoolean() ? Integer.MAX_VALUE : -1);
                default -> bytes.putDouble(at, odd[random.nextInt(odd.length)]);
            }
            Water water;
            try {
                water = Water.fromBytes(sealed(bytes.array()));
            } catch (IllegalArgumentException refusal) {
                refused++;
                continue;
            }
            surface.set(water);
            surface.update(5.5);
            WaterSample sample = surface.sample(3, 2, new WaterSample());
            assertTrue(Float.isFinite(sample.height()) && sample.velocity().isFinite(), "try " + i + " at " + at);
        }
        assertTrue(refused > tries / 4 && refused < tries, refused + " were refused");
    }

    @Test
    void whatCouldNotBeReadIsNotWritten() {
        Water many = Water.of(Waves.of());
        for (int i = 0; i < 1025; i++) {
            many = many.withBlend(SineWave.ofLength(10 + i % 2), i, 0.5);
        }
        assertTrue(assertThrows(IllegalStateException.class, many::toBytes)
                .getMessage()
                .contains("withoutBlendsBefore"));
        assertRoundTrip(many.withoutBlendsBefore(1000), 1010.2);

        Waves heavy = Waves.of(Collections.nCopies(2048, NoiseWaves.ofSize(8).withJitter(0.001)));
        Water laborious = Water.of(heavy);
        for (int i = 0; i < 8; i++) {
            laborious = laborious.withBlend(heavy, i, 0);
        }
        assertThrows(IllegalStateException.class, laborious::toBytes);

        SeaState sea = SeaState.wind(5);
        DirectionalSpectrum own = (DirectionalSpectrum) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DirectionalSpectrum.class},
                (proxy, method, arguments) -> method.invoke(sea, arguments));
        assertThrows(IllegalStateException.class, Water.of(FftWaves.of(own))::toBytes);
    }

    private static void assertRoundTrip(Water water, double... times) {
        Water copy = Water.fromBytes(water.toBytes());
        assertEquals(water, copy);
        assertEquals(water.hashCode(), copy.hashCode());
        assertArrayEquals(water.toBytes(), copy.toBytes());
        WaterSurface original = new WaterSurface(water);
        WaterSurface read = new WaterSurface(copy);
        for (double seconds : times) {
            original.update(seconds);
            read.update(seconds);
            for (double x = -35; x < 35; x += 7.3) {
                assertArrayEquals(
                        Fingerprint.floats(original.sample(x, 2, new WaterSample())),
                        Fingerprint.floats(read.sample(x, 2, new WaterSample())));
            }
        }
    }

    private static void assertRefused(byte[] bytes, String words) {
        String message = assertThrows(IllegalArgumentException.class, () -> Water.fromBytes(bytes))
                .getMessage();
        assertTrue(message.contains(words), message);
    }

    private static byte[] sealed(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - 4, (int) crc.getValue())
                .array();
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream in = WaterBytesTest.class.getResourceAsStream("format-1-" + name + ".hex")) {
            return HexFormat.of().parseHex(new String(in.readAllBytes(), US_ASCII).replaceAll("\\s", ""));
        }
    }
}
