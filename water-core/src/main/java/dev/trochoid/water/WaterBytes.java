package dev.trochoid.water;

import dev.trochoid.water.bytes.PlaceBytes;
import dev.trochoid.water.bytes.WaveBytes;
import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.wave.blend.TimelineBytes;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** A water as bytes: a mark, the format's number, the whole length, the description, and a CRC-32 of all before it. */
final class WaterBytes {
    /** Room for the largest seabed and the largest flow map together. */
    static final int MOST_BYTES = 128 << 20;

    private static final int MARK = 'T' << 24 | 'R' << 16 | 'C' << 8 | 'H';
    private static final int FORMAT = 1;
    private static final int HEADER_BYTES = 3 * Integer.BYTES;
    private static final int FRAME_BYTES = HEADER_BYTES + Integer.BYTES;

    private WaterBytes() {}

    static byte[] write(Water water) {
        ByteWriter out = new ByteWriter().integer(MARK).integer(FORMAT).integer(0);
        try {
            writeDescription(water, out);
            byte[] bytes = out.integer(0).toArray();
            Check.range("the number of bytes", bytes.length, 0, MOST_BYTES, "use coarser grids, or fewer spectra");
            ByteBuffer frame = ByteBuffer.wrap(bytes).putInt(HEADER_BYTES - Integer.BYTES, bytes.length);
            return frame.putInt(bytes.length - Integer.BYTES, checksum(bytes)).array();
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException("The water is too large to write, as " + e.getMessage(), e);
        }
    }

    static Water read(byte[] bytes) {
        Check.range("bytes.length", bytes.length, FRAME_BYTES, MOST_BYTES, "give all that toBytes wrote, and no more");
        ByteBuffer frame = ByteBuffer.wrap(bytes);
        if (frame.getInt() != MARK) {
            throw new IllegalArgumentException("The bytes must begin with \"TRCH\": give what Water.toBytes wrote");
        }
        Check.range("the format", frame.getInt(), 1, FORMAT, "update Trochoid to read what a newer one wrote");
        int length = frame.getInt();
        if (length != bytes.length) {
            String fault = bytes.length < length ? "they are cut short" : "something follows them";
            throw Check.refusal("bytes.length", bytes.length, length + ", as their header says", fault);
        }
        if (frame.getInt(length - Integer.BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("The bytes are corrupt, as their checksum is wrong: fetch them again");
        }
        try {
            return readDescription(new ByteReader(frame.limit(length - Integer.BYTES)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("The bytes describe no water, as " + e.getMessage(), e);
        }
    }

    private static void writeDescription(Water water, ByteWriter out) {
        timelineBytes().write(water.timeline(), out);
        River river = water.river();
        out.flag(river != null);
        if (river != null) {
            PlaceBytes.write(river, out);
        } else {
            PlaceBytes.write(water.outline(), out);
        }
        PlaceBytes.write(water.current(), out.numbers(water.level(), water.density()));
        Seabed seabed = water.seabed();
        out.flag(seabed != null);
        if (seabed != null) {
            PlaceBytes.write(seabed, out);
        }
    }

    private static Water readDescription(ByteReader in) {
        Water water = Water.of(timelineBytes().read(in));
        water = in.flag() ? water.withRiver(PlaceBytes.readRiver(in)) : water.withOutline(PlaceBytes.readOutline(in));
        water = water.withLevel(in.number()).withDensity(in.number()).withCurrent(PlaceBytes.readCurrent(in));
        water = in.flag() ? water.withSeabed(PlaceBytes.readSeabed(in)) : water;
        in.end();
        return water;
    }

    private static TimelineBytes timelineBytes() {
        return new TimelineBytes(WaveBytes::write, WaveBytes::read);
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
